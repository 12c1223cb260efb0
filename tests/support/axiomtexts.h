#pragma once

#include "model/base/strings.h"
#include "model/mapping/structure.h"
#include "model/syntax/functional/spelling.h"

#include <QStringList>

namespace axiomat::test {

/// Those of the axioms that the ontology lacks. They are in functional syntax, with the prefixes of knownNamespaces.
inline QStringList missingAxioms(const Ontology& ontology, QStringList wanted)
{
    Prefixes prefixes;
    for (const KnownNamespace& known : knownNamespaces)
        prefixes.emplace(known.prefix, known.iri);
    Spelling spelling(ontology.terms(), prefixes);
    for (const Axiom& axiom : structureOf(ontology, {}).axioms) {
        std::string text;
        spelling.appendFunctional(text, axiom);
        wanted.removeAll(toQString(text));
    }
    return wanted;
}

} // namespace axiomat::test

#pragma once

#include "model/base/progress.h"
#include "model/owl/expression.h"

#include <map>
#include <span>

namespace axiomat {

/// An import-free document in functional syntax that Konclude can parse, whatever the ontology's IRIs look like.
struct KoncludeInput {
    std::string text;
    /// What was left out, because it is outside OWL 2 DL or beyond Konclude, and what Konclude uses only in part.
    std::map<Construct, int> gaps;
};

KoncludeInput koncludeInput(const Terms& terms, std::span<const TermId> classes, std::span<const Axiom* const> axioms,
                            const Progress& progress);

/// The class that has this IRI in such a document.
TermId classOfKoncludeIri(QStringView iri);

} // namespace axiomat

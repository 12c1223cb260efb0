#include "widgets/entity/statements.h"

#include "model/owl/concepts.h"
#include "widgets/entity/conceptsections.h"

#include <set>

namespace axiomat {
namespace {

/// Tells axioms apart without the kinds of their entities, which only an import may declare.
std::vector<TermId> outlineOf(const Axiom& axiom)
{
    std::vector<TermId> outline{static_cast<TermId>(axiom.construct)};
    forEachLeaf(axiom, [&](const Expression& part) { outline.push_back(part.term); });
    return outline;
}

} // namespace

std::vector<Statement> statementsAbout(const Ontology& ontology, TermId entity)
{
    std::set<std::vector<TermId>> own;
    if (!ontology.context().imports.empty()) {
        for (const Axiom& axiom : Ontology(ontology.own()).axiomsAbout(entity))
            own.insert(outlineOf(axiom));
    }
    std::vector<Statement> statements;
    const bool hasConceptSections = isConcept(ontology, entity);
    for (Axiom& axiom : ontology.axiomsAbout(entity)) {
        if (hasConceptSections && isConceptLink(ontology.terms(), axiom))
            continue;
        const bool isOwn = !own.empty() && own.contains(outlineOf(axiom));
        statements.push_back({std::move(axiom), isOwn});
    }
    return statements;
}

} // namespace axiomat

#include "model/editing/editsummary.h"

#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/mapping/axiomreader.h"
#include "model/mapping/forms.h"
#include "model/review/decision.h"
#include "model/review/reviewterms.h"

#include <set>

namespace axiomat {
namespace {

/// The logical axioms come first. What only records a decision is left out.
std::vector<Axiom> axiomsHeadedBy(const Graph& graph, const std::vector<Triple>& triples)
{
    const Terms& terms = graph.terms();
    AxiomReader reader(graph);
    std::vector<Axiom> axioms;
    for (const Triple& triple : triples) {
        if (isReviewTerm(terms, triple.subject) || isReviewTerm(terms, triple.predicate))
            continue;
        if (std::optional<Axiom> axiom = reader.bareAxiom(triple))
            axioms.push_back(std::move(*axiom));
    }
    std::ranges::sort(axioms, [&](const Axiom& a, const Axiom& b) { return std::is_lt(compare(terms, a, b)); });
    return axioms;
}

} // namespace

EditSummary summaryOf(const Ontology& before, const ChangeSet& change)
{
    return {axiomsHeadedBy(before.graph(), change.removed),
            axiomsHeadedBy(before.applied(change)->graph(), change.added), decisionsReopenedBy(before, change)};
}

int decisionsReopenedBy(const Ontology& before, const ChangeSet& change)
{
    const OntologyPtr after = before.applied(change);
    std::set<TermId> reopened;
    for (const Triple& triple : change.removed) {
        if (triple.predicate == "axm:proposal"_term && !isDecided(*after, before.terms().string(triple.object)))
            reopened.insert(triple.object);
    }
    return static_cast<int>(reopened.size());
}

TermId entityMadeBy(const ChangeSet& change)
{
    for (const Triple& triple : change.added) {
        if (triple.predicate == "rdf:type"_term &&
            forms::find(forms::declarations, &forms::Form::term, triple.object) &&
            std::ranges::binary_search(change.added, std::pair(triple.subject, "rdfs:label"_term), {},
                                       [](const Triple& added) { return std::pair(added.subject, added.predicate); }))
            return triple.subject;
    }
    return noTerm;
}

void checkCanBeSaved(const OntologyFile& file, const ChangeSet& change)
{
    const auto isInSource = [&](const Triple& triple) {
        return file.ontology->own().contains(triple) && (!file.companion->ontology->own().contains(triple) ||
                                                         std::ranges::binary_search(file.repeatedDeclarations, triple));
    };
    if (file.companion && std::ranges::any_of(change.removed, isInSource))
        throw Error(Tr::tr("%1 files are only read, so what this one states cannot be changed. Save it in another "
                           "syntax first.")
                        .arg(infoOf(file.syntax).name));
}

} // namespace axiomat

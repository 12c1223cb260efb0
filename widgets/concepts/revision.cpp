#include "widgets/concepts/revision.h"

#include "learners/concepts/extension.h"
#include "model/base/error.h"
#include "model/review/conceptjson.h"

#include <QSet>

namespace axiomat {
namespace {

QStringList amongMembers(QStringList iris, const ConceptDraft& draft)
{
    const QStringList& listed = isOfClasses(draft) ? draft.classes : draft.individuals;
    const QSet<QString> members(listed.begin(), listed.end());
    iris.removeIf([&](const QString& iri) { return !members.contains(iri); });
    return iris;
}

Proposal redefined(const ConceptProposer& proposer, const Population& population, ConceptDraft found, Proposal proposal,
                   const Expression& definition)
{
    Terms& terms = population.data.ontology->terms();
    const ConceptDraft current = conceptIn(proposal);
    found.classifies = current.classifies;
    found.dropped = current.dropped;
    if (canonical(terms, definition) == canonical(terms, definitionOf(terms, found))) {
        found.dropped = amongMembers(found.dropped, found);
        return proposer.revised(std::move(proposal), found);
    }
    QStringList members;
    for (const Individual member : membersOf(population.data, definition)) {
        if (terms.isIri(population.data.individuals[member]))
            members << population.iriOf(member);
    }
    setConcept(proposal, found);
    return proposer.redefined(std::move(proposal), definition, members);
}

} // namespace

ConceptRevision reviseConcept(const Population& population, const Proposal& found, Proposal proposal,
                              const ConceptEdits& edits)
{
    ConceptRevision revision{std::move(proposal)};
    if (edits.isEmpty())
        return revision;
    const ConceptProposer proposer(*population.source.snapshot, population.data.ontology);
    Proposal& revised = revision.proposal;
    try {
        if (edits.label)
            revised = proposer.renamed(revised, *edits.label);
    } catch (const Error& error) {
        revision.refused.label = edits.label;
        revision.nameProblem = error.text();
    }
    try {
        if (edits.definition) {
            const ParsedLine parsed = population.parser.parse(*edits.definition, Sort::ClassExpression);
            if (!parsed.expression) {
                revision.errorPosition = parsed.errorPosition;
                throw Error(parsed.error);
            }
            revised = redefined(proposer, population, conceptIn(found), revised, *parsed.expression);
        }
    } catch (const Error& error) {
        revision.refused.definition = edits.definition;
        revision.definitionProblem = error.text();
    }
    try {
        if (edits.dropped || edits.classifies) {
            ConceptDraft draft = conceptIn(revised);
            if (edits.dropped)
                draft.dropped = amongMembers(*edits.dropped, draft);
            draft.classifies = edits.classifies.value_or(draft.classifies);
            revised = proposer.revised(revised, draft);
        }
    } catch (const Error& error) {
        revision.memberProblem = error.text();
    }
    return revision;
}

} // namespace axiomat

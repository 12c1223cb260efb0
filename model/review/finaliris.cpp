#include "model/review/finaliris.h"

#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/review/decision.h"
#include "model/review/wholes.h"
#include "model/syntax/functional.h"

#include <QHash>

namespace axiomat {
namespace {

using enum Construct;

struct NewEntity {
    Expression entity;
    TermId label;
};

/// Those that the axioms both declare and label.
std::vector<NewEntity> newEntitiesIn(const std::vector<Axiom>& axioms)
{
    std::vector<NewEntity> entities;
    for (const Axiom& axiom : axioms) {
        if (!axiom.is(AnnotationAssertion) || axiom[0].term != "rdfs:label"_term)
            continue;
        for (const Construct kind : {Class, ObjectProperty}) {
            if (std::ranges::count(axioms, make(Declaration, leaf(kind, axiom[1].term))) > 0)
                entities.push_back({leaf(kind, axiom[1].term), axiom[2].term});
        }
    }
    return entities;
}

TermId entityLabelled(const Ontology& ontology, const NewEntity& wanted)
{
    for (const TermId known : ontology.graph().subjects("rdfs:label"_term, wanted.label)) {
        if (ontology.kindOf(known) == wanted.entity.construct && !ontology.isDeprecated(known))
            return known;
    }
    return noTerm;
}

/// A reopened decision leaves its class behind with a name and no more, and that class may be used again.
void checkNameIsFree(const Ontology& ontology, const Proposal& proposal, const NewEntity& cls)
{
    const TermId known = entityLabelled(ontology, cls);
    const auto isLogical = [](const Axiom& axiom) { return isLogicalAxiom(axiom.construct); };
    const bool isTaken =
        known ? std::ranges::any_of(ontology.axiomsAbout(known), isLogical) : ontology.kindOf(cls.entity.term) != Iri;
    if (isTaken && !isDecided(ontology, proposal.id))
        throw Error(Tr::tr("Another class has the name or IRI of “%1” by now. Give the concept another name.")
                        .arg(proposal.subjectLabel));
}

/// Whether `known` has the range that the axioms give to a new property, if they give it one.
bool hasRangeIn(const std::vector<Axiom>& axioms, const Expression& entity, const Ontology& ontology, TermId known)
{
    return std::ranges::all_of(axioms, [&](const Axiom& axiom) {
        return !axiom.is(ObjectPropertyRange) || axiom[0] != entity ||
               ontology.graph().contains({known, "rdfs:range"_term, axiom[1].term});
    });
}

void replaceEntities(Expression& expression, const QHash<TermId, TermId>& replacements)
{
    if (isEntity(expression.construct) || expression.is(Iri))
        expression.term = replacements.value(expression.term, expression.term);
    for (Expression& operand : expression.operands)
        replaceEntities(operand, replacements);
}

} // namespace

std::vector<Axiom> withClassesMadeSince(const Ontology& ontology, std::vector<Axiom> axioms)
{
    QHash<TermId, TermId> made;
    for (const NewEntity& each : newEntitiesIn(axioms)) {
        if (const TermId known = entityLabelled(ontology, each);
            known && each.entity.is(Class) && !ontology.isClass(each.entity.term))
            made[each.entity.term] = known;
    }
    for (Axiom& axiom : axioms)
        replaceEntities(axiom, made);
    return axioms;
}

std::vector<Proposal> withFinalIris(const Ontology& ontology, std::vector<Proposal> proposals, IdRanges& ranges)
{
    checkWholesAreFree(ontology, proposals);
    Terms& terms = ontology.terms();
    QHash<TermId, TermId> finalIris;
    for (Proposal& proposal : proposals) {
        if (proposal.kind == ProposalKind::Mapping || (!ranges.exist() && proposal.kind != ProposalKind::Concept))
            continue;
        std::vector<Axiom> axioms = parseAxioms(terms, proposal.axioms);
        for (const NewEntity& each : newEntitiesIn(axioms)) {
            if (proposal.kind == ProposalKind::Concept && each.entity.is(Class))
                checkNameIsFree(ontology, proposal, each);
            if (!ranges.exist() || finalIris.contains(each.entity.term))
                continue;
            const TermId known = entityLabelled(ontology, each);
            const bool isSame =
                known && (proposal.kind != ProposalKind::Concept || hasRangeIn(axioms, each.entity, ontology, known));
            finalIris[each.entity.term] = isSame ? known : ranges.next(ontology);
        }
        if (finalIris.isEmpty())
            continue;
        proposal.axioms.clear();
        for (Axiom& axiom : axioms) {
            replaceEntities(axiom, finalIris);
            proposal.axioms << functionalText(terms, canonical(terms, std::move(axiom)));
        }
        for (QString* end : {&proposal.subject, &proposal.object}) {
            if (const TermId iri = finalIris.value(terms.findIri(*end)))
                *end = terms.string(iri);
        }
    }
    return proposals;
}

} // namespace axiomat

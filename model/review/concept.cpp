#include "model/review/concept.h"

#include "model/base/error.h"
#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/review/conceptaxioms.h"
#include "model/review/conceptjson.h"
#include "model/syntax/functional.h"

#include <QSet>

namespace axiomat {
namespace {

using enum Construct;
using Kind = ConceptDraft::Kind;

/// The entities that the axioms use and the ontology does not know, such as those of ABoxes.
std::vector<Axiom> declarationsLacking(const Ontology& ontology, const std::vector<Axiom>& axioms, TermId declared)
{
    std::vector<Axiom> declarations;
    QSet<TermId> seen{declared};
    for (const Axiom& axiom : axioms) {
        forEachLeaf(axiom, [&](const Expression& each) {
            if (!isEntity(each.construct) || ontology.terms().isReserved(each.term) || seen.contains(each.term))
                return;
            seen << each.term;
            if (ontology.kindOf(each.term) == Iri)
                declarations.push_back(make(Declaration, each));
        });
    }
    return declarations;
}

void checkMembersRemain(const Proposal& proposal, const ConceptDraft& draft)
{
    if (draft.kind == Kind::Composite && draft.dropped.contains(draft.classes.front()))
        throw Error(Tr::tr("The key of “%1” cannot be dropped.").arg(proposal.subjectLabel));
    if (!draft.dropped.isEmpty() && membersOf(draft).isEmpty())
        throw Error(Tr::tr("That would leave “%1” without a member.").arg(proposal.subjectLabel));
}

} // namespace

Expression definitionOf(Terms& terms, const ConceptDraft& draft)
{
    return parseFunctionalAxiom(terms,
                                "SubClassOf(<http://www.w3.org/2002/07/owl#Nothing> " + draft.definition + ')')[1];
}

bool isOfClasses(const ConceptDraft& draft)
{
    return draft.kind == Kind::Generalisation || draft.kind == Kind::Composite;
}

QStringList membersOf(const ConceptDraft& draft)
{
    const QSet<QString> dropped(draft.dropped.begin(), draft.dropped.end());
    QStringList members = isOfClasses(draft) ? draft.classes : draft.individuals;
    members.removeIf([&](const QString& member) { return dropped.contains(member); });
    return members;
}

bool isEquivalence(const ConceptDraft& draft)
{
    return draft.isExact && draft.kind != Kind::Composite && draft.dropped.isEmpty();
}

QString conceptId(const ConceptDraft& draft)
{
    QStringList parts = isOfClasses(draft) ? draft.classes : QStringList();
    parts.sort();
    parts << draft.definition << (draft.kind == Kind::Composite ? "composite" : "class");
    return digestOf(parts.join('\n').toUtf8()).left(16);
}

ConceptProposer::ConceptProposer(const Ontology& ontology, OntologyPtr withAboxes)
    : m_ontology(&ontology), m_withAboxes(std::move(withAboxes)), m_style(LabelStyle::of(ontology))
{
}

Proposal ConceptProposer::propose(const ClassOrTerm& name, const ConceptDraft& draft) const
{
    return revised(
        {.id = conceptId(draft), .kind = ProposalKind::Concept, .subject = name.iri, .subjectLabel = name.label},
        draft);
}

Proposal ConceptProposer::revised(Proposal proposal, const ConceptDraft& draft) const
{
    checkMembersRemain(proposal, draft);
    Terms& terms = m_ontology->terms();
    const TermId cls = terms.iri(proposal.subject);
    std::vector<Axiom> axioms =
        axiomsOfConcept(terms, cls, draft, {m_withAboxes ? *m_withAboxes : *m_ontology, proposal.id, draft});
    const std::vector<Axiom> declarations = declarationsLacking(*m_ontology, axioms, cls);
    const auto addLabel = [&](TermId entity, TermId text) {
        axioms.push_back(make(AnnotationAssertion, leaf(AnnotationProperty, "rdfs:label"_term), leaf(Iri, entity),
                              leaf(Literal, text)));
    };
    axioms.push_back(make(Declaration, namedClass(cls)));
    addLabel(cls, m_style.literalFor(terms, proposal.subjectLabel));
    for (const Axiom& declaration : declarations) {
        axioms.push_back(declaration);
        for (const auto& [property, target] : draft.parts) {
            if (terms.iri(property.iri) == declaration[0].term)
                addLabel(declaration[0].term, LabelStyle{false, m_style.language}.literalFor(terms, property.label));
        }
    }
    proposal.axioms.clear();
    for (const Axiom& axiom : axioms)
        proposal.axioms << functionalText(terms, canonical(terms, axiom));
    setConcept(proposal, draft);
    return proposal;
}

Proposal ConceptProposer::renamed(Proposal proposal, const QString& label) const
{
    proposal.subjectLabel = label.simplified();
    const Names names(*m_ontology);
    for (const TermId cls : m_ontology->classes()) {
        if (names.label(cls).compare(proposal.subjectLabel, Qt::CaseInsensitive) == 0)
            throw Error(Tr::tr("There is a class “%1” already.").arg(names.label(cls)));
    }
    proposal.subject = m_ontology->terms().string(stableIris(*m_ontology, {proposal.subjectLabel}).front());
    return revised(proposal, conceptIn(proposal));
}

Proposal ConceptProposer::redefined(Proposal proposal, const Expression& definition,
                                    const QStringList& individuals) const
{
    const Terms& terms = m_ontology->terms();
    ConceptDraft draft = conceptIn(proposal);
    // The generalised classes need not fall under another definition, and where it stands is no longer known.
    if (draft.kind == Kind::Generalisation) {
        draft.kind = Kind::Group;
        draft.classes.clear();
    }
    draft.definition = functionalText(terms, canonical(terms, definition));
    draft.isExact = true;
    draft.individuals = individuals;
    const QSet<QString> covered(individuals.begin(), individuals.end());
    draft.dropped.removeIf(
        [&](const QString& each) { return !covered.contains(each) && !draft.classes.contains(each); });
    draft.nearMisses.clear();
    draft.parents.clear();
    draft.children.clear();
    return revised(std::move(proposal), draft);
}

} // namespace axiomat

#include "learners/handover/phrasing.h"

#include "learners/concepts/conceptlearner.h"
#include "model/base/tr.h"
#include "model/review/lowstart.h"
#include "model/review/mapping.h"
#include "model/review/subclass.h"

#include <map>

namespace axiomat {
namespace {

using enum Construct;

/// A concept may have thousands of members.
constexpr std::size_t axiomsShown = 12;
constexpr qsizetype reasonsShown = 3;

OntologyPtr withAllNames(const Ontology& ontology, const std::vector<Decision>& decisions,
                         const SharedProposals& proposals)
{
    QStringList axioms;
    for (const auto& proposal : proposals) {
        if (proposal->axioms.size() > 1)
            axioms << proposal->axioms;
    }
    return withNewClasses(*withTermsOf(ontology, decisions), axioms);
}

/// A record does not say which class a concept brought, but most of its axioms are about that one.
TermId conceptOf(const std::vector<Axiom>& axioms)
{
    std::map<TermId, int> uses;
    TermId most = noTerm;
    for (const Axiom& axiom : axioms) {
        for (const Expression& operand : axiom.operands) {
            if (operand.is(Class) && ++uses[operand.term] > uses[most])
                most = operand.term;
        }
    }
    return most;
}

QString newClassSentence(const QString& label)
{
    return Tr::tr("“%1” is a new class.").arg(label);
}

} // namespace

Phrasing::Phrasing(const Ontology& ontology, const QStringList& languages, const std::vector<Decision>& decisions,
                   const SharedProposals& proposals)
    : m_ontology(withAllNames(ontology, decisions, proposals)), m_names(*m_ontology, languages)
{
}

Claim Phrasing::of(const Decision& decision) const
{
    std::optional<Mapping> mapping = decision.mapping;
    if (mapping)
        mapping->subject.label = m_names.label(m_ontology->terms().iri(mapping->subject.iri));
    Claim claim = of(decision.axioms, mapping, decision.learner == conceptLearnerId);
    if (claim.sentence.isEmpty())
        claim.sentence = Tr::tr("The axiom of this decision is damaged.");
    claim.reasons = decision.evidence.split('\n', Qt::SkipEmptyParts);
    return claim;
}

Claim Phrasing::of(const Proposal& proposal) const
{
    const bool isMapping = proposal.kind == ProposalKind::Mapping;
    Claim claim = of(proposal.axioms, isMapping ? std::optional(mappingIn(proposal)) : std::nullopt, false);
    if (proposal.kind == ProposalKind::Concept)
        claim.sentence = newClassSentence(proposal.subjectLabel);
    std::vector<const Evidence*> reasons;
    for (const Evidence& reason : proposal.evidence) {
        if (!isLowStart(reason))
            reasons.push_back(&reason);
    }
    std::ranges::stable_sort(reasons, std::greater(),
                             [](const Evidence* each) { return std::abs(each->contribution); });
    for (const Evidence* reason : reasons) {
        if (claim.reasons.size() < reasonsShown)
            claim.reasons << reason->statement;
    }
    return claim;
}

Claim Phrasing::of(const QStringList& texts, const std::optional<Mapping>& mapping, bool isConcept) const
{
    std::vector<Axiom> axioms = parseAxioms(m_ontology->terms(), texts);
    const TermId cls = isConcept ? conceptOf(axioms) : noTerm;
    std::erase_if(axioms, [](const Axiom& axiom) {
        return axiom.is(Declaration) || (axiom.is(AnnotationAssertion) && axiom[0].term == "rdfs:label"_term);
    });
    std::ranges::stable_sort(axioms, {}, [](const Axiom& axiom) {
        return std::pair(axiom.is(ClassAssertion) || axiom.is(ObjectPropertyAssertion), axiom.construct);
    });
    Claim claim{.moreAxioms = int(axioms.size() - std::min(axioms.size(), axiomsShown))};
    axioms.resize(axioms.size() - std::size_t(claim.moreAxioms));
    // The two labels of a mapping are often the same.
    const Names names = mapping ? Names(*m_ontology, {Names::shortIris}) : m_names;
    QStringList sentences;
    for (const Axiom& axiom : axioms) {
        claim.axioms.push_back(manchesterTokens(names, axiom));
        sentences << plainSentence(names, axiom);
    }
    claim.sentence = mapping ? mappingSentence(*mapping)
                     : cls   ? newClassSentence(m_names.label(cls))
                             : sentences.join(' ');
    return claim;
}

QString moreAxiomsText(const Claim& claim)
{
    return Tr::tr("and %Ln more axiom(s)", nullptr, claim.moreAxioms);
}

} // namespace axiomat

#include "model/reasoning/reasoner.h"

#include "model/base/tr.h"
#include "model/mapping/axiomreader.h"
#include "model/mapping/typing.h"
#include "model/reasoning/calculus/translation.h"
#include "model/reasoning/misreading.h"
#include "model/reasoning/readout.h"

namespace axiomat {
namespace {

using namespace calculus;
using Goals = std::vector<ConceptId>;

/// Whether a triple, as it comes or goes, changes what other triples mean.
bool reinterprets(const Triple& triple, const Graph& other)
{
    if (triple.predicate == "rdf:type"_term && other.terms().isIri(triple.subject)) {
        const bool declaresKind = triple.object == "owl:ObjectProperty"_term ||
                                  triple.object == "owl:DatatypeProperty"_term || triple.object == "rdfs:Datatype"_term;
        const bool endsAGuess = triple.object == "owl:AnnotationProperty"_term && !other.about(triple.subject).empty();
        return declaresKind || endsAGuess;
    }
    return other.terms().isBlank(triple.subject) && !isUserPredicate(other.terms(), triple.predicate) &&
           !other.about(triple.subject).empty();
}

/// The axioms among `triples` that the reasoner cares about; none if more than those has changed.
std::optional<std::vector<StatedAxiom>> axiomsAmong(const std::vector<Triple>& triples, const Graph& graph,
                                                    const Graph& other)
{
    AxiomReader reader(graph);
    std::vector<StatedAxiom> axioms;
    for (const Triple& triple : triples) {
        std::optional<Axiom> axiom = reader.bareAxiom(triple);
        if (reader.wasMalformed() || reinterprets(triple, other) || (axiom && mayChangeMisreadings(graph, *axiom)))
            return std::nullopt;
        if (axiom && (isLogicalAxiom(axiom->construct) ||
                      (axiom->is(Construct::Declaration) && (*axiom)[0].is(Construct::Class))))
            axioms.push_back({std::move(*axiom), triple});
    }
    return axioms;
}

/// The axioms that `later` has beyond `earlier`; none if it differs in more than additions.
std::optional<std::vector<StatedAxiom>> additionsSince(const Ontology& earlier, const Ontology& later)
{
    const ChangeSet change = later.graph().changesSince(earlier.graph());
    const auto removed = axiomsAmong(change.removed, earlier.graph(), later.graph());
    return removed && removed->empty() ? axiomsAmong(change.added, later.graph(), earlier.graph()) : std::nullopt;
}

Goals askAll(Concepts& concepts, std::span<const Axiom> axioms, std::vector<std::optional<Question>>& questions)
{
    Goals goals;
    questions.clear();
    for (const Axiom& axiom : axioms) {
        if (const std::optional<Question>& question = questions.emplace_back(questionFor(concepts, axiom)))
            std::ranges::transform(question->inclusions, std::back_inserter(goals),
                                   &std::pair<ConceptId, ConceptId>::first);
    }
    return goals;
}

bool isProven(const Saturation& saturation, const std::optional<Question>& question)
{
    const auto holds = [&](const auto& inclusion) {
        return saturation[inclusion.first].has(inclusion.second) || saturation[inclusion.first].isEmpty();
    };
    return saturation.isContradictory() || (question && std::ranges::all_of(question->inclusions, holds));
}

std::map<Construct, int> ignoredIn(const Saturation& saturation)
{
    std::map<Construct, int> ignored = saturation.concepts.ignored();
    if (saturation.hasConditionsOnIndividuals())
        ignored.try_emplace(Construct::ObjectHasValue, 1);
    return ignored;
}

} // namespace

template <typename Add>
Reasoner::SaturationPtr Reasoner::saturated(Add add, const Progress& progress) const
{
    if (m_saturation) {
        auto copy = std::make_shared<Saturation>(m_saturation.get());
        if (copy->saturate(Saturation::Scope::AllClasses, add(copy->concepts), progress))
            return copy;
    }
    progress.report(Tr::tr("Classifying"));
    auto fresh = std::make_shared<Saturation>();
    for (const TermId cls : m_ontology->classes())
        fresh->concepts.index(namedClass(cls), Neither);
    for (const StatedAxiom* premise : premises())
        addAxiom(fresh->concepts, premise->axiom);
    fresh->saturate(Saturation::Scope::AllClasses, add(fresh->concepts), progress);
    return fresh;
}

ReasonerPtr Reasoner::of(OntologyPtr ontology, const Progress& progress)
{
    progress.report(Tr::tr("Reading the axioms"));
    LogicalAxioms read = ontology->statedAxioms(progress);
    auto reasoner = std::make_shared<Reasoner>();
    reasoner->m_malformedAxioms = read.malformed + countMisreadings(ontology->graph(), read.axioms);
    reasoner->m_ontology = std::move(ontology);
    reasoner->m_premises = {std::make_shared<std::vector<StatedAxiom>>(std::move(read.axioms))};
    reasoner->m_saturation = reasoner->saturated([](Concepts&) { return Goals(); }, progress);
    return reasoner;
}

std::shared_ptr<Reasoner> Reasoner::extended(std::vector<StatedAxiom> axioms, const Progress& progress) const
{
    auto next = std::make_shared<Reasoner>(*this);
    next->m_origin = m_origin ? m_origin : shared_from_this();
    if (axioms.empty())
        return next;
    const auto add = [&](Concepts& concepts) {
        for (const StatedAxiom& each : axioms)
            addAxiom(concepts, each.axiom);
        return Goals();
    };
    next->m_saturation = saturated(add, progress);
    next->m_premises.push_back(std::make_shared<std::vector<StatedAxiom>>(std::move(axioms)));
    return next;
}

ReasonerPtr Reasoner::updated(OntologyPtr ontology, const Progress& progress) const
{
    for (const Reasoner* start : {this, m_origin.get()}) {
        if (auto additions = start ? additionsSince(*start->m_ontology, *ontology) : std::nullopt) {
            const std::shared_ptr<Reasoner> next = start->extended(std::move(*additions), progress);
            next->m_ontology = std::move(ontology);
            return next;
        }
    }
    return of(std::move(ontology), progress);
}

ReasonerPtr Reasoner::assuming(std::span<const Axiom> axioms, const Progress& progress) const
{
    std::vector<StatedAxiom> assumed;
    for (const Axiom& axiom : axioms)
        assumed.push_back({axiom, {}});
    return extended(std::move(assumed), progress);
}

std::vector<const StatedAxiom*> Reasoner::premises() const
{
    std::vector<const StatedAxiom*> all;
    for (const Premises& batch : m_premises) {
        for (const StatedAxiom& premise : *batch) {
            if (isLogicalAxiom(premise.axiom.construct))
                all.push_back(&premise);
        }
    }
    return all;
}

Gaps Reasoner::gaps() const
{
    return {ignoredIn(*m_saturation), m_malformedAxioms, static_cast<int>(m_ontology->context().missingImports.size())};
}

Findings Reasoner::findings() const
{
    Findings findings = faultsIn(*m_saturation, nullptr, m_ontology->terms());
    findings.gaps = gaps();
    return findings;
}

bool Reasoner::isConsistent() const
{
    return !m_saturation->isContradictory();
}

bool Reasoner::isUnsatisfiable(TermId cls) const
{
    const ConceptId* id = m_saturation->concepts.find(Shape::Class, cls);
    return id && (*id == bottom || (*m_saturation)[*id].isEmpty());
}

Consequences Reasoner::consequencesOf(std::span<const Axiom> axioms, const Progress& progress) const
{
    if (!isConsistent() || axioms.empty())
        return {{.gaps = gaps()}};
    const ReasonerPtr after = assuming(axioms, progress);
    Consequences consequences{faultsIn(*after->m_saturation, m_saturation.get(), m_ontology->terms())};
    consequences.gaps = after->gaps();
    if (!consequences.isConsistent)
        return consequences;
    // An equivalence is meant to merge classes, so only what the other axioms add to that counts.
    std::vector<Axiom> equivalences;
    std::vector<Axiom> others;
    std::ranges::partition_copy(axioms, std::back_inserter(equivalences), std::back_inserter(others),
                                [](const Axiom& axiom) { return axiom.is(Construct::EquivalentClasses); });
    consequences.merged = equivalences.empty()
                              ? newlyEquivalent(*after->m_saturation, *m_saturation, m_ontology->terms())
                              : assuming(equivalences, progress)->consequencesOf(others, progress).merged;
    return consequences;
}

std::vector<Entailment> Reasoner::entails(std::span<const Axiom> axioms, const Progress& progress) const
{
    std::vector<std::optional<Question>> questions;
    const SaturationPtr saturation =
        saturated([&](Concepts& concepts) { return askAll(concepts, axioms, questions); }, progress);
    const bool isComplete = gaps().empty() && ignoredIn(*saturation).empty();
    std::vector<Entailment> answers;
    for (const std::optional<Question>& question : questions) {
        const Entailment otherwise = isComplete && question && question->isExact ? Entailment::No : Entailment::Unknown;
        answers.push_back(isProven(*saturation, question) ? Entailment::Yes : otherwise);
    }
    return answers;
}

std::vector<Taxonomy::Edge> Reasoner::hierarchy(const Progress& progress) const
{
    return directSubsumptions(*m_saturation, progress);
}

Taxonomy Reasoner::taxonomy(const Progress& progress) const
{
    std::vector<TermId> classes = m_ontology->classes();
    std::ranges::sort(classes, {}, [&terms = m_ontology->terms()](TermId cls) { return terms.text(cls); });
    return {classes, hierarchy(progress)};
}

bool provesFrom(std::span<const Axiom* const> axioms, const Axiom& conclusion, const Progress& progress)
{
    Saturation saturation;
    for (const Axiom* axiom : axioms)
        addAxiom(saturation.concepts, *axiom);
    std::vector<std::optional<Question>> questions;
    saturation.saturate(Saturation::Scope::GoalsOnly, askAll(saturation.concepts, {&conclusion, 1}, questions),
                        progress);
    return isProven(saturation, questions.front());
}

} // namespace axiomat

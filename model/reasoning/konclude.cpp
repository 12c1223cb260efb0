#include "model/reasoning/konclude.h"

#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/reasoning/koncludeprocess.h"

#include <set>

namespace axiomat {
namespace {

using enum Construct;

/// Told which classes are unsatisfiable, the built-in reasoner puts the root causes first. It also adds what it
/// concludes from the axioms that Konclude was not given.
Findings findingsOf(const Classification& found, const Reasoner& reasoner, const Progress& progress)
{
    const Findings unordered{.unsatisfiable = found.unsatisfiable};
    Findings findings = reasoner.assuming(unordered.conclusions(), progress)->findings();
    findings.gaps.constructs = found.gaps;
    if (found.isConsistent)
        return findings;
    return {.isConsistent = false, .individuals = findings.individuals, .gaps = findings.gaps};
}

/// The edges that no others imply, in the form of Reasoner::hierarchy().
std::vector<Taxonomy::Edge> directAmong(std::span<const Taxonomy::Edge> edges, std::span<const TermId> unsatisfiable)
{
    std::set<TermId> classes;
    for (const Taxonomy::Edge& edge : edges)
        classes.insert({edge.child, edge.parent});
    for (const TermId cls : unsatisfiable)
        classes.erase(cls);
    const Taxonomy taxonomy(std::vector(classes.begin(), classes.end()), edges);
    std::vector<Taxonomy::Edge> direct;
    for (Taxonomy::Node node = 0; node < taxonomy.size(); ++node) {
        linkGroups(taxonomy.members(node), taxonomy.members(node), direct);
        for (const Taxonomy::Node parent : taxonomy.parents(node)) {
            const auto isBetween = [&](Taxonomy::Node other) {
                return other != parent && taxonomy.subsumes(parent, other);
            };
            if (std::ranges::none_of(taxonomy.parents(node), isBetween))
                linkGroups(taxonomy.members(node), taxonomy.members(parent), direct);
        }
    }
    return direct;
}

/// An axiom that contradicts the premises exactly if they entail the conclusion.
Axiom denialOf(const Axiom& conclusion, TermId unused)
{
    const auto without = [](const Expression& kept, const Expression& left) {
        return make(ObjectIntersectionOf, kept, make(ObjectComplementOf, left));
    };
    const auto somethingIs = [&](const Expression& cls) {
        return make(ClassAssertion, make(ObjectSomeValuesFrom, leaf(ObjectProperty, unused), cls),
                    leaf(AnonymousIndividual, unused));
    };
    if (conclusion.is(ClassAssertion))
        return make(ClassAssertion, make(ObjectComplementOf, conclusion[0]), conclusion[1]);
    if (conclusion.is(SubClassOf))
        return somethingIs(without(conclusion[0], conclusion[1]));
    if (!conclusion.is(EquivalentClasses))
        throw Error(Tr::tr("Konclude cannot be asked about this kind of axiom."));
    return somethingIs(without({ObjectUnionOf, noTerm, conclusion.operands, {}},
                               {ObjectIntersectionOf, noTerm, conclusion.operands, {}}));
}

} // namespace

DlCheck checkWithKonclude(const Reasoner& reasoner, std::chrono::seconds limit, const Progress& progress)
{
    progress.report(Tr::tr("Checking with Konclude"));
    const Ontology& ontology = *reasoner.ontology();
    std::vector<const Axiom*> axioms;
    for (const StatedAxiom* premise : reasoner.premises())
        axioms.push_back(&premise->axiom);
    try {
        const KoncludeInput input = koncludeInput(ontology.terms(), ontology.classes(), axioms, progress);
        Classification found = classifyWithKonclude(input, QDeadlineTimer(limit), progress);
        Findings findings = findingsOf(found, reasoner, progress);
        // Konclude now and then misses a subsumption, even a stated one.
        std::ranges::copy(reasoner.hierarchy(progress), std::back_inserter(found.hierarchy));
        std::vector<Taxonomy::Edge> hierarchy = directAmong(found.hierarchy, findings.unsatisfiable);
        return {std::move(findings), {}, std::move(hierarchy)};
    } catch (const Error& error) {
        return {.whyNotChecked = error.text()};
    }
}

Explainer::Prover koncludeProver(const std::shared_ptr<Terms>& terms, std::chrono::seconds limit)
{
    return [terms, unused = terms->newBlank(), deadline = QDeadlineTimer(limit)](
               std::span<const Axiom* const> axioms, const Axiom& conclusion, const Progress& progress) {
        // Far cheaper than a process.
        if (provesFrom(axioms, conclusion, progress))
            return true;
        const Axiom denial = denialOf(conclusion, unused);
        std::vector<const Axiom*> all(axioms.begin(), axioms.end());
        all.push_back(&denial);
        return !isConsistentToKonclude(koncludeInput(*terms, {}, all, progress), deadline, progress);
    };
}

} // namespace axiomat

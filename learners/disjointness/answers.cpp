#include "learners/disjointness/answers.h"

#include "learners/ml/calibration.h"
#include "model/annotation/gold.h"

#include <cmath>
#include <map>

namespace axiomat {

namespace {

using Node = Taxonomy::Node;

enum class Kind : std::uint64_t { Branches, Branch, Class, Family, Common, Vote };

/// Nodes stay far below 2^28.
std::uint64_t keyOf(Kind kind, std::uint64_t subject)
{
    return static_cast<std::uint64_t>(kind) << 60 | subject;
}

/// The value that gives each of `count` traits this variance, until together they would have more than `most`.
double valueOf(double variance, std::size_t count, double most)
{
    return std::sqrt(std::min(variance, most / static_cast<double>(count)));
}

std::optional<ClassPair> pairOf(const ClassFacts& facts, TermId first, TermId second)
{
    const auto left = facts.taxonomy().nodeOf(first);
    const auto right = facts.taxonomy().nodeOf(second);
    return left && right ? std::optional(ClassPair{std::min(*left, *right), std::max(*left, *right)}) : std::nullopt;
}

} // namespace

std::vector<DecidedPair> decidedPairs(const ClassFacts& facts)
{
    std::vector<DecidedPair> decided;
    for (const Decision& decision : readDecisions(facts.ontology())) {
        for (const Axiom& axiom : parseAxioms(facts.ontology().terms(), decision.axioms)) {
            if (!axiom.is(Construct::DisjointClasses) || axiom.operands.size() != 2)
                continue;
            if (const auto pair = pairOf(facts, axiom[0].term, axiom[1].term))
                decided.push_back({*pair, decision.review.verdict});
        }
    }
    return decided;
}

std::vector<AnsweredPair> answersIn(const ClassFacts& facts)
{
    std::map<ClassPair, bool> labels;
    for (const GoldPair& gold : goldSet(facts.ontology(), Question::Disjoint, Majority::Half)) {
        if (const auto pair = pairOf(facts, gold.first, gold.second))
            labels[*pair] = gold.yes;
    }
    for (const DecidedPair& decided : decidedPairs(facts)) {
        if (decided.verdict != Verdict::Unsure)
            labels[decided.pair] = decided.verdict == Verdict::Accepted;
    }
    std::vector<AnsweredPair> answers;
    for (const auto& [pair, disjoint] : labels) {
        // The model rates only pairs without a known overlap, so the others would mislead it.
        if (!facts.overlaps(pair))
            answers.push_back({pair, disjoint});
    }
    return answers;
}

// The variances were chosen by simulated answers on the training ontologies.
std::vector<Corrections::Trait> traitsOf(const Fork& fork, std::span<const double> votes)
{
    const std::vector<Node>& lefts = fork.left.nodes;
    const std::vector<Node>& rights = fork.right.nodes;
    std::vector<Corrections::Trait> traits;
    const double ofBranches = valueOf(1, lefts.size() * rights.size(), 9);
    for (const Node left : lefts) {
        for (const Node right : rights)
            traits.push_back({keyOf(Kind::Branches, ClassPair{left, right}.key()), ofBranches});
    }
    const double ofBranch = valueOf(2, lefts.size() + rights.size(), 7);
    for (const std::vector<Node>* side : {&lefts, &rights}) {
        traits.push_back({keyOf(Kind::Class, side->front()), std::sqrt(0.5)});
        for (const Node node : *side)
            traits.push_back({keyOf(Kind::Branch, node), ofBranch});
    }
    traits.push_back({keyOf(Kind::Family, fork.ancestor ? *fork.ancestor + 1 : 0), std::sqrt(3.0)});
    for (const Node node : fork.common)
        traits.push_back({keyOf(Kind::Common, node), valueOf(1.5, fork.common.size(), 4.5)});
    for (std::size_t feature = 0; feature < votes.size(); ++feature) {
        if (votes[feature] != 0)
            traits.push_back({keyOf(Kind::Vote, feature), std::sqrt(0.2) * votes[feature]});
    }
    return traits;
}

Corrections::Case caseOf(const PairClassifier& classifier, std::span<const double> values, const Fork& fork,
                         bool disjoint)
{
    const std::vector<double> votes = classifier.votes(values);
    return {traitsOf(fork, votes), classifier.logOdds(votes), disjoint};
}

double correctedConfidence(const PairClassifier& classifier, const Corrections& corrections,
                           std::span<const double> values, const std::function<Fork()>& fork)
{
    const std::vector<double> votes = classifier.votes(values);
    const double shift = corrections.isEmpty() ? 0 : corrections.shift(traitsOf(fork(), votes));
    return Sigmoid().probability(classifier.logOdds(votes) + shift);
}

} // namespace axiomat

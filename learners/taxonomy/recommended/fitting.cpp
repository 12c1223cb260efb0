#include "learners/taxonomy/recommended/fitting.h"

#include <algorithm>
#include <cmath>
#include <random>

namespace axiomat::isa {

namespace {

using Choices = std::vector<ChoiceModel::Choice>;

/// Taxonomies differ so much in their habits that the weights must stay near the presumed ones.
constexpr double ridge = 60;

/// A large taxonomy counts only a little more than a small one.
double weightOf(const Lesson& lesson)
{
    return std::pow(400 / static_cast<double>(lesson.clues->names().size()), 0.8);
}

void addChoices(const Lesson& lesson, const Company* company, Choices& choices)
{
    for (TermIndex child = 0; child < lesson.clues->names().size(); ++child) {
        if (child == lesson.clues->set().root)
            continue;
        const ParentOptions options(*lesson.clues, company, child, {});
        ChoiceModel::Choice& choice = choices.emplace_back(ChoiceModel::Choice{.weight = weightOf(lesson)});
        for (const Values& values : options.values)
            choice.options.insert(choice.options.end(), values.begin(), values.end());
        for (const TermIndex parent : options.parents)
            choice.isRight.push_back(std::ranges::binary_search(lesson.gold, IsAEdge{child, parent}));
    }
}

/// For each edge an ancestor of its child, and by turns the reverse of that, another edge's parent and another's child.
void addPairs(const Lesson& lesson, Choices& choices)
{
    std::mt19937 random(lesson.gold.size());
    Upward upward(lesson.clues->names().size(), lesson.gold);
    const auto add = [&](IsAEdge edge) {
        if (edge.child == edge.parent || edge.parent == lesson.clues->set().root)
            return;
        choices.push_back(choiceOf(lesson.clues->valuesOf(edge), upward.leadsUp(edge.child, edge.parent)));
        choices.back().weight = weightOf(lesson);
    };
    for (const IsAEdge edge : lesson.gold) {
        const std::vector<TermIndex> above = upward.closure(edge.parent);
        const TermIndex drawn = above[random() % above.size()];
        const TermIndex ancestor = drawn == lesson.clues->set().root ? edge.parent : drawn;
        const IsAEdge other = lesson.gold[random() % lesson.gold.size()];
        add({edge.child, ancestor});
        add(std::array<IsAEdge, 3>{
            {{ancestor, edge.child}, {edge.child, other.parent}, {edge.child, other.child}}}[random() % 3]);
    }
}

} // namespace

Weights fitWeights(std::span<const Lesson> lessons, const Progress& progress)
{
    const auto fit = [&](const auto& add) {
        Choices choices;
        for (const Lesson& lesson : lessons)
            add(lesson, choices);
        ChoiceModel model = ChoiceModel::train(choices, presumedWeights(), ridge, progress);
        model.calibrate(choices);
        return model;
    };
    Weights weights;
    weights.alone = fit([](const Lesson& lesson, Choices& choices) { addChoices(lesson, nullptr, choices); });
    weights.inCompany = fit([&](const Lesson& lesson, Choices& choices) {
        const Company company(*lesson.clues, firstBeliefs(*lesson.clues, weights.alone, {}, progress));
        addChoices(lesson, &company, choices);
    });
    // A term's own edges are no part of its company, so each can be placed among all the others.
    weights.placing = fit([](const Lesson& lesson, Choices& choices) {
        const Company company(*lesson.clues, certainBeliefs(lesson.clues->names().size(), lesson.gold));
        addChoices(lesson, &company, choices);
    });
    weights.ancestor = fit(addPairs);
    return weights;
}

} // namespace axiomat::isa

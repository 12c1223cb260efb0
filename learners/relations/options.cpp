#include "learners/relations/options.h"

#include "learners/core/commonparameters.h"
#include "model/base/tr.h"

namespace axiomat::relations {

namespace {

using Kind = Parameter::Kind;

/// Annotators mark only what a text states outright, so the model's confidence understates how often pairs are related.
constexpr double defaultMinConfidence = 0.25;

/// With the values of the paper's section 4.2.
std::vector<Parameter> ruleParameters()
{
    return {{.id = "min-support",
             .label = Tr::tr("Least support"),
             .help = Tr::tr("The paper’s method: the share of all passages that must have a rule’s classes."),
             .kind = Kind::Number,
             .defaultValue = 0.01,
             .maximum = 1,
             .advanced = true},
            {.id = "measure",
             .label = Tr::tr("Measure"),
             .help = Tr::tr("The paper’s method: what makes a rule interesting."),
             .kind = Kind::Choice,
             .defaultValue = "lift",
             .choices = {{"lift", Tr::tr("Lift")}, {"confidence", Tr::tr("Rule confidence")}},
             .advanced = true},
            {.id = "min-lift",
             .label = Tr::tr("Least lift"),
             .help = Tr::tr("The paper’s method: the threshold when the measure is lift."),
             .kind = Kind::Number,
             .defaultValue = 1.01,
             .maximum = 1'000'000,
             .advanced = true},
            {.id = "min-rule-confidence",
             .label = Tr::tr("Least rule confidence"),
             .help = Tr::tr("The paper’s method: the threshold when the measure is confidence."),
             .kind = Kind::Number,
             .defaultValue = 0.1,
             .maximum = 1,
             .advanced = true},
            {.id = "max-itemset",
             .label = Tr::tr("Largest itemset"),
             .help = Tr::tr("The paper’s method: the most classes in one rule."),
             .kind = Kind::Integer,
             .defaultValue = qlonglong{0},
             .maximum = 20,
             .emptyText = Tr::tr("No limit"),
             .advanced = true}};
}

} // namespace

std::vector<Parameter> parameters()
{
    std::vector<Parameter> all{
        corpusParameter(),
        {.id = "min-count",
         .label = Tr::tr("Least count"),
         .help = Tr::tr("Propose only classes that are named together in this many passages."),
         .kind = Kind::Integer,
         .defaultValue = qlonglong{1},
         .minimum = 1,
         .maximum = 1'000'000},
        {.id = "include-related",
         .label = Tr::tr("Include related pairs"),
         .help = Tr::tr("Also propose pairs that a restriction, or a domain and range, relates already."),
         .kind = Kind::Flag,
         .defaultValue = false,
         .advanced = true}};
    std::ranges::move(commonParameters(defaultMinConfidence), std::back_inserter(all));
    std::ranges::move(ruleParameters(), std::back_inserter(all));
    all.push_back(modelParameter());
    return all;
}

RuleOptions ruleOptionsOf(const Arguments& arguments)
{
    const bool byLift = arguments["measure"].toString() == "lift";
    return {arguments["min-support"].toDouble(), static_cast<std::size_t>(arguments["max-itemset"].toLongLong()),
            byLift ? RuleMeasure::Lift : RuleMeasure::Confidence,
            arguments[byLift ? "min-lift" : "min-rule-confidence"].toDouble()};
}

Selection selectionOf(const Arguments& arguments)
{
    return {static_cast<std::size_t>(limitOf(arguments) > 0 ? limitOf(arguments) : maxProposals),
            minConfidenceOf(arguments), arguments["min-count"].toLongLong()};
}

bool includesRelated(const Arguments& arguments)
{
    return arguments["include-related"].toBool();
}

} // namespace axiomat::relations

#include "learners/core/commonparameters.h"

#include "model/base/tr.h"

#include <limits>

namespace axiomat {

using Kind = Parameter::Kind;

std::vector<Parameter> commonParameters(double defaultMinConfidence)
{
    return {{.id = "limit",
             .label = Tr::tr("Most proposals"),
             .help = Tr::tr("Keep only this many of the best proposals."),
             .kind = Kind::Integer,
             .defaultValue = qlonglong{200},
             .maximum = maxProposals,
             .emptyText = Tr::tr("No limit")},
            {.id = "min-confidence",
             .label = Tr::tr("Least confidence"),
             .help = Tr::tr("Propose nothing with a lower confidence."),
             .kind = Kind::Number,
             .defaultValue = defaultMinConfidence,
             .maximum = 1},
            methodParameter(),
            {.id = "seed",
             .label = Tr::tr("Seed"),
             .help = Tr::tr("Fixes the random choices of a learner that makes any."),
             .kind = Kind::Integer,
             .defaultValue = qlonglong{1},
             .maximum = std::numeric_limits<int>::max(),
             .advanced = true}};
}

Parameter methodParameter()
{
    return {.id = "method",
            .label = Tr::tr("Method"),
            .help = Tr::tr("The method that measures best, or that of the paper behind the learner."),
            .kind = Kind::Choice,
            .defaultValue = "default",
            .choices = {{"default", Tr::tr("Recommended")}, {"paper", Tr::tr("As in the paper")}},
            .advanced = true};
}

qint64 limitOf(const Arguments& arguments)
{
    return arguments["limit"].toLongLong();
}

double minConfidenceOf(const Arguments& arguments)
{
    return arguments["min-confidence"].toDouble();
}

bool wantsPaperMethod(const Arguments& arguments)
{
    return arguments["method"].toString() == "paper";
}

} // namespace axiomat

#include "learners/core/commonparameters.h"
#include "learners/taxonomy/paper/paper.h"
#include "learners/taxonomy/paper/restrictions.h"
#include "learners/taxonomy/recommended/recommended.h"
#include "learners/taxonomy/taxonomylearner.h"
#include "model/base/tr.h"

namespace axiomat {

namespace {

std::unique_ptr<IsAMethod> chosenMethod(const TermSet& terms, CorpusPtr corpus, const Arguments& arguments,
                                        const Progress& progress)
{
    if (wantsPaperMethod(arguments))
        return paperMethod(terms, std::move(corpus), arguments, progress);
    for (const Parameter& each : Restrictions::parameters()) {
        if (arguments.value(each.id, each.defaultValue).toString() != each.defaultValue.toString())
            throw Error(Tr::tr("“%1” restricts only the paper’s method. Choose that method, or lift the restriction.")
                            .arg(each.label));
    }
    return recommendedMethod(terms, std::move(corpus), arguments, progress);
}

std::vector<Parameter> parametersOfBoth()
{
    std::vector<Parameter> parameters = recommendedParameters();
    std::ranges::copy(paperParameters(), std::back_inserter(parameters));
    return parameters;
}

} // namespace

const Learner& taxonomyLearner()
{
    static const TaxonomyLearner learner({chosenMethod, parametersOfBoth, &taxonomyTrainer()});
    return learner;
}

} // namespace axiomat

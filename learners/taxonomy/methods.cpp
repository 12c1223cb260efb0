#include "learners/core/commonparameters.h"
#include "learners/taxonomy/paper/paper.h"
#include "learners/taxonomy/recommended/recommended.h"
#include "learners/taxonomy/taxonomylearner.h"

namespace axiomat {

namespace {

std::unique_ptr<IsAMethod> chosenMethod(const TermSet& terms, CorpusPtr corpus, const Arguments& arguments,
                                        const Progress& progress)
{
    return (wantsPaperMethod(arguments) ? paperMethod : recommendedMethod)(terms, std::move(corpus), arguments,
                                                                           progress);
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

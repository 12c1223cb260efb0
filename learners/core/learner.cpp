#include "learners/core/learner.h"

#include "learners/core/sourceinput.h"
#include "model/base/tr.h"
#include "model/review/settled.h"

namespace axiomat {

RunResult Learner::runOn(const OntologyPtr& ontology, const Arguments& arguments, const QSet<QString>& decided,
                         const RunContext& context) const
{
    const ReasonerPtr reasoner = context.earlier ? context.earlier->updated(ontology, context.progress)
                                                 : Reasoner::of(ontology, context.progress);
    RunResult result = run(*reasoner, arguments, decided, context);
    if (!reasoner->isConsistent())
        result.diagnostics.push_back(
            {Tr::tr("The ontology is inconsistent, so it cannot be told what it entails already.")});
    std::vector<QStringList> axioms;
    std::ranges::transform(result.proposals, std::back_inserter(axioms), &Proposal::axioms);
    const std::vector<bool> isSettled = settledAmong(*reasoner, axioms, context.progress);
    std::vector<Proposal> open;
    for (std::size_t index = 0; index < isSettled.size(); ++index) {
        if (!isSettled[index])
            open.push_back(std::move(result.proposals[index]));
    }
    result.proposals = std::move(open);
    return result;
}

QStringList Learner::searchTerms(const OntologyPtr& ontology, const Arguments& arguments,
                                 const RunContext& context) const
{
    const Names names(*ontology, context.languages);
    const QString branch = arguments["branch"].toString();
    return labelsFromTheTop(Names(*ontology),
                            branch.isEmpty() || branch == "owl:Thing" ? noTerm : names.findClass(branch));
}

} // namespace axiomat

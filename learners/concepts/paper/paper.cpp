#include "learners/concepts/paper/paper.h"

#include "learners/concepts/paper/operators.h"
#include "model/base/tr.h"

#include <algorithm>

namespace axiomat {

namespace {

Parameter threshold(const QString& id, const QString& label, const QString& help, double defaultValue)
{
    return {.id = id,
            .label = label,
            .help = help,
            .kind = Parameter::Kind::Number,
            .defaultValue = defaultValue,
            .maximum = 1,
            .advanced = true};
}

} // namespace

std::vector<Parameter> paperConceptParameters()
{
    return {
        {.id = "clusters",
         .label = Tr::tr("Clusters"),
         .help = Tr::tr("The paper's method: how many clusters of individuals to make."),
         .kind = Parameter::Kind::Integer,
         .defaultValue = qlonglong{0},
         .maximum = 100,
         .emptyText = Tr::tr("By cross-validation"),
         .advanced = true},
        threshold("split-share", Tr::tr("Least share of a subclass"),
                  Tr::tr("The paper's method: specialise a class only by what this share of its members have."), 0.1),
        threshold("similarity", Tr::tr("Similarity to generalise"),
                  Tr::tr("The paper's method: generalise classes that are more similar than this."), 0.8),
        threshold("co-occurrence", Tr::tr("Share to add a property"),
                  Tr::tr("The paper's method: extend a class by a property that this share of its members have."), 0.8),
        threshold("lacking", Tr::tr("Share to drop a property"),
                  Tr::tr("The paper's method: drop a property that more than this share of the members lack."), 0.3)};
}

std::vector<FoundConcept> paperConcepts(const InstanceData& data, const Arguments& arguments, const Progress& progress)
{
    using namespace boemie;
    const Survey survey(data,
                        {.similarity = arguments["similarity"].toDouble(),
                         .cooccurrence = arguments["co-occurrence"].toDouble(),
                         .lacking = arguments["lacking"].toDouble(),
                         .share = arguments["split-share"].toDouble()},
                        {.clusters = arguments["clusters"].toInt(), .seed = arguments["seed"].toUInt()}, progress);
    progress.report(Tr::tr("Clustering the individuals"));
    std::vector<FoundConcept> found = filterClusters(survey, clusterByEm(survey.vectors, survey.em, progress));
    std::ranges::move(generalise(survey), std::back_inserter(found));
    for (std::uint32_t type = 0; type < data.classes.size(); ++type) {
        progress.report(Tr::tr("Examining the classes"), shareOf(type, data.classes.size()));
        for (const auto apply : {specialiseByContext, specialiseByValues, extendByContext, reduceByProperty})
            std::ranges::move(apply(survey, type), std::back_inserter(found));
    }
    std::ranges::stable_sort(found, std::greater{}, &FoundConcept::confidence);
    return found;
}

} // namespace axiomat

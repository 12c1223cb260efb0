#include "widgets/corpus/missingclasses.h"

#include "learners/corpus/mentioncounts.h"

namespace axiomat {

std::vector<MissingClass> classesMissingFrom(const Corpus& corpus, const Names& names, const Progress& progress)
{
    const MentionCounts counts = countMentions(corpus, ClassMatcher(names.ontology(), progress), progress);
    std::vector<MissingClass> missing;
    for (const TermId cls : unmentionedClasses(names.ontology(), counts))
        missing.push_back({cls, names.label(cls)});
    std::ranges::stable_sort(missing, [](const MissingClass& left, const MissingClass& right) {
        return left.label.compare(right.label, Qt::CaseInsensitive) < 0;
    });
    return missing;
}

} // namespace axiomat

#include "widgets/corpus/missingclasses.h"

#include "learners/corpus/mentioncounts.h"
#include "model/browsing/labelorder.h"

namespace axiomat {

std::vector<MissingClass> classesMissingFrom(const Corpus& corpus, const Names& names, const Progress& progress)
{
    const MentionCounts counts = countMentions(corpus, ClassMatcher(names.ontology(), progress), progress);
    std::vector<MissingClass> missing;
    for (const TermId cls : sortedByLabel(names, unmentionedClasses(names.ontology(), counts)))
        missing.push_back({cls, names.label(cls)});
    return missing;
}

} // namespace axiomat

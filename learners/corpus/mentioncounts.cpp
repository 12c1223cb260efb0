#include "learners/corpus/mentioncounts.h"

#include "model/base/tr.h"

#include <algorithm>
#include <mutex>

namespace axiomat {

MentionCounts countMentions(const Corpus& corpus, const ClassMatcher& matcher, const Progress& progress)
{
    MentionCounts counts;
    std::mutex mutex;
    const auto count = [&](std::size_t, const CorpusText& text) {
        std::unordered_map<TermId, qint64> inDocument;
        for (const TextSpan sentence : text.sentences) {
            for (const Mention& mention : matcher.mentionsIn(sentence.in(text.text)))
                ++inDocument[mention.cls];
        }
        const std::scoped_lock lock(mutex);
        for (const auto& [cls, mentions] : inDocument) {
            ++counts[cls].documents;
            counts[cls].mentions += mentions;
        }
    };
    corpus.forEachText(count, Tr::tr("Finding the classes in the documents"), progress);
    return counts;
}

std::vector<TermId> unmentionedClasses(const Ontology& ontology, const MentionCounts& counts)
{
    std::vector<TermId> classes = ontology.classes();
    std::erase_if(classes, [&](TermId cls) { return counts.contains(cls) || ontology.isDeprecated(cls); });
    std::ranges::sort(classes, {}, [&](TermId cls) { return ontology.terms().text(cls); });
    return classes;
}

} // namespace axiomat

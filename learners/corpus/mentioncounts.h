#pragma once

#include "learners/corpus/corpus.h"
#include "learners/text/matcher.h"

#include <unordered_map>

namespace axiomat {

struct MentionCount {
    qint64 documents = 0;
    qint64 mentions = 0;
};

/// By class. One that occurs nowhere has no entry.
using MentionCounts = std::unordered_map<TermId, MentionCount>;

MentionCounts countMentions(const Corpus& corpus, const ClassMatcher& matcher, const Progress& progress);

/// The classes that occur nowhere, without the deprecated ones; sorted by IRI.
std::vector<TermId> unmentionedClasses(const Ontology& ontology, const MentionCounts& counts);

} // namespace axiomat

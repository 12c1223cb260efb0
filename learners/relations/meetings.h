#pragma once

#include "learners/relations/mentionindex.h"

namespace axiomat {

/// The most telling way in which one window names two concepts. It points into the index.
struct Meeting {
    const MentionIndex::Window* window = nullptr;
    const MentionIndex::Sighting* earlier = nullptr;
    const MentionIndex::Sighting* later = nullptr;
    const Link* link = nullptr; ///< null if no words link them

    bool isInOneSentence() const { return earlier->sentence == later->sentence; }
    bool isListed() const { return earlier->group == later->group; }
    /// In bytes.
    double distance() const { return later->span.begin - earlier->span.end; }
    /// Higher for what shows a relation more plainly.
    double clarity() const;
};

/// Two concepts, and one meeting for each window that has both.
struct MetPair {
    ItemPair concepts;
    std::vector<Meeting> meetings;
};

/// A name that two concepts share is no meeting of them.
MetPair meetingsOf(const MentionIndex& index, ItemPair concepts);

/// Visits each pair that meets and of which neither is above the other, on all cores and in no set order. Only the
/// pairs of one concept a core are in memory at a time.
void forEachMetPair(const MentionIndex& index, const std::function<void(const MetPair&)>& visit,
                    const Progress& progress);

/// Over windows.
Contingency contingencyOf(const MentionIndex& index, const MetPair& pair);

bool isTaxonomic(const Taxonomy& taxonomy, ItemPair concepts);

} // namespace axiomat

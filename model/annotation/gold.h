#pragma once

#include "model/annotation/annotation.h"

namespace axiomat {

/// How many of a pair's votes, those for "unknown" included, must agree (Völker et al. 2007, section 3.2).
enum class Majority { Half, All };

struct GoldPair {
    TermId first;
    TermId second;
    bool yes;

    bool operator==(const GoldPair&) const = default;
};

/// All that was said on one pair.
struct PairVotes {
    TermId first = noTerm;
    TermId second = noTerm;
    std::vector<PairAnnotation> votes; ///< by annotator
    std::optional<PairAnnotation> ruling;

    int count(Answer answer) const;
    /// Whether the votes are not all the same, with or without a ruling.
    bool isDisputed() const;
    /// The ruling if there is one, else what the majority says. Unknown for a tie, or fewer than `minVotes` votes.
    Answer outcome(Majority majority, int minVotes = 1) const;
};

/// Every pair with a vote or a ruling, in the order of the IRIs.
std::vector<PairVotes> votesByPair(const Ontology& ontology, Question question);
/// The disputed ones: those without a ruling first, and among them the most evenly split.
std::vector<PairVotes> disagreements(const Ontology& ontology, Question question);

/// The pairs whose outcome is yes or no, in the order of the IRIs.
std::vector<GoldPair> goldSet(const Ontology& ontology, Question question, Majority majority, int minVotes = 1);

} // namespace axiomat

#include "model/annotation/gold.h"

namespace axiomat {

int PairVotes::count(Answer answer) const
{
    return static_cast<int>(std::ranges::count(votes, answer, &PairAnnotation::answer));
}

bool PairVotes::isDisputed() const
{
    return !votes.empty() && count(votes.front().answer) < std::ssize(votes);
}

Answer PairVotes::outcome(Majority majority, int minVotes) const
{
    if (ruling)
        return ruling->answer;
    const int yes = count(Answer::Yes);
    const int no = count(Answer::No);
    const auto needed = majority == Majority::All ? std::ssize(votes) : (std::ssize(votes) + 1) / 2;
    if (yes == no || std::max(yes, no) < needed || std::ssize(votes) < minVotes)
        return Answer::Unknown;
    return yes > no ? Answer::Yes : Answer::No;
}

std::vector<PairVotes> votesByPair(const Ontology& ontology, Question question)
{
    std::vector<PairVotes> pairs;
    for (PairAnnotation& each : readAnnotations(ontology, question)) {
        if (pairs.empty() || pairs.back().first != each.first || pairs.back().second != each.second)
            pairs.push_back({each.first, each.second});
        if (each.isRuling)
            pairs.back().ruling = std::move(each);
        else
            pairs.back().votes.push_back(std::move(each));
    }
    return pairs;
}

std::vector<PairVotes> disagreements(const Ontology& ontology, Question question)
{
    std::vector<PairVotes> pairs = votesByPair(ontology, question);
    std::erase_if(pairs, [](const PairVotes& pair) { return !pair.isDisputed(); });
    std::ranges::stable_sort(pairs, {}, [](const PairVotes& pair) {
        const double lead = std::abs(pair.count(Answer::Yes) - pair.count(Answer::No));
        return std::pair(pair.ruling.has_value(), lead / static_cast<double>(pair.votes.size()));
    });
    return pairs;
}

std::vector<GoldPair> goldSet(const Ontology& ontology, Question question, Majority majority, int minVotes)
{
    std::vector<GoldPair> gold;
    for (const PairVotes& pair : votesByPair(ontology, question)) {
        if (const Answer outcome = pair.outcome(majority, minVotes); outcome != Answer::Unknown)
            gold.push_back({pair.first, pair.second, outcome == Answer::Yes});
    }
    return gold;
}

} // namespace axiomat

#include "learners/relations/windows.h"

#include <algorithm>

namespace axiomat {

namespace {

/// Joins each run that has one concept with the next, if that has one too or, with `wantsSeveral`, more.
void mergePass(std::vector<SentenceRun>& runs, bool wantsSeveral)
{
    std::vector<SentenceRun> merged;
    for (std::size_t index = 0; index < runs.size(); ++index) {
        SentenceRun run = std::move(runs[index]);
        if (index + 1 < runs.size() && run.concepts.size() == 1) {
            const SentenceRun& next = runs[index + 1];
            if ((run.end == next.first || next.end == run.first) && (next.concepts.size() > 1) == wantsSeveral) {
                Itemset concepts;
                std::ranges::set_union(run.concepts, next.concepts, std::back_inserter(concepts));
                run = {std::min(run.first, next.first), std::max(run.end, next.end), std::move(concepts)};
                ++index;
            }
        }
        merged.push_back(std::move(run));
    }
    runs = std::move(merged);
}

} // namespace

std::vector<SentenceRun> mergeSentences(std::span<const Itemset> sentences)
{
    std::vector<SentenceRun> runs;
    for (std::size_t index = 0; index < sentences.size(); ++index) {
        if (!sentences[index].empty())
            runs.push_back({index, index + 1, sentences[index]});
    }
    mergePass(runs, false);
    mergePass(runs, true);
    std::ranges::reverse(runs);
    mergePass(runs, true);
    std::ranges::reverse(runs);
    return runs;
}

} // namespace axiomat

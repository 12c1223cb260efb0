#pragma once

#include "learners/ml/wordbag.h"

#include <span>

namespace axiomat {

/// All the training texts of one category.
struct TextCategory {
    WordBag words;
    int texts = 0;
};

/// Multinomial naive Bayes with Laplace's smoothing (Mitchell 1997, table 6.2). Words that no category has are ignored.
/// So that a text does not cost a look at every category, it can only fall to those that share a word with it, and a
/// word counts only for the `maxCategoriesPerWord` that have it most often.
class NaiveBayes {
public:
    static constexpr std::size_t maxCategoriesPerWord = 256;
    struct Share {
        std::uint32_t category = 0;
        double probability = 0;
    };

    explicit NaiveBayes(std::span<const TextCategory> categories);

    /// The posteriors, averaged over the texts that have a known word; by category, without those that are 0.
    std::vector<Share> meanPosteriors(std::span<const WordBag* const> texts) const;

private:
    struct Posting {
        std::uint32_t category;
        float weight; ///< log(count + 1)
    };

    std::vector<std::size_t> m_starts; ///< by word, in m_postings
    std::vector<Posting> m_postings;
    std::vector<double> m_logPriors;
    std::vector<double> m_logLengths; ///< log(length + size of the vocabulary)
};

/// The words of `text` that speak most for `own` against the rest of `all`, which includes it; best first.
std::vector<std::uint32_t> tellingWords(const WordBag& text, const WordBag& own, const WordBag& all, std::size_t limit);

} // namespace axiomat

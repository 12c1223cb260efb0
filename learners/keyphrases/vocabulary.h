#pragma once

#include "learners/lexicon/wordclasses.h"
#include "learners/text/segments.h"

#include <QHash>
#include <array>
#include <deque>
#include <mutex>

namespace axiomat {

/// A hash that stands for a word or a sequence of words.
using PhraseKey = std::uint64_t;

/// The key of `start` followed by `next`. The empty phrase has the key 0.
constexpr PhraseKey joined(PhraseKey start, PhraseKey next)
{
    return start * 0x9E3779B97F4A7C15ULL + next;
}

/// What one spelling tells. A hyphenated compound is one word, used like its last part.
struct Word {
    std::string folded;
    std::vector<PhraseKey> singulars; ///< of each part
    PhraseKey stem = 0;
    WordUse use;
    bool isStop = false;  ///< a function word, a number or a single letter
    bool isVague = false; ///< says little about any subject
    bool isPlural = false;
    bool isGerund = false;
    bool isParticiple = false;
    bool isCapitalised = false;
    bool isAcronym = false; ///< has capitals after its first letter, and few small letters
    bool hasDigit = false;
};

struct WordToken {
    const Word* word;
    TextSpan span;
};

/// Analyses each spelling once. Any threads may use it at once.
class Vocabulary {
public:
    /// Throws Error if WordNet is missing.
    Vocabulary();

    /// The words in a part of a text. They live as long as the vocabulary.
    std::vector<WordToken> tokensIn(std::string_view text, TextSpan part);
    /// The same for all phrases whose words have the same stems.
    PhraseKey stemKeyOf(const QString& phrase);

private:
    struct Shard {
        std::mutex mutex;
        std::deque<std::pair<std::string, Word>> entries;
        QHash<QByteArrayView, const Word*> bySpelling; ///< views into `entries`
    };

    const Word& wordFor(std::string_view spelling);
    Word analyse(std::string_view spelling) const;

    const WordClasses& m_classes;
    WordList m_stopWords{"stopwords"}; ///< beside the function words
    WordList m_vagueWords{"vaguewords"};
    /// With a single lock, the threads would wait for each new word that one of them analyses.
    std::array<Shard, 251> m_shards;
};

} // namespace axiomat

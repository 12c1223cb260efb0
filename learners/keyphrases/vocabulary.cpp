#include "learners/keyphrases/vocabulary.h"

#include "learners/text/words.h"
#include "model/base/strings.h"

#include <algorithm>

namespace axiomat {

Vocabulary::Vocabulary() : m_classes(WordClasses::english()) {}

std::vector<WordToken> Vocabulary::tokensIn(std::string_view text, TextSpan part)
{
    std::vector<WordToken> tokens;
    for (const TextSpan word : wordsIn(part.in(text))) {
        const TextSpan span{part.begin + word.begin, part.begin + word.end};
        if (!tokens.empty() && tokens.back().span.end + 1 == span.begin && text[span.begin - 1] == '-')
            tokens.back().span.end = span.end;
        else
            tokens.push_back({nullptr, span});
    }
    for (WordToken& token : tokens)
        token.word = &wordFor(token.span.in(text));
    return tokens;
}

PhraseKey Vocabulary::stemKeyOf(const QString& phrase)
{
    const std::string text = phrase.toStdString();
    PhraseKey key = 0;
    for (const WordToken& token : tokensIn(text, {0, static_cast<std::uint32_t>(text.size())}))
        key = joined(key, token.word->stem);
    return key;
}

const Word& Vocabulary::wordFor(std::string_view spelling)
{
    Shard& shard = m_shards[qHash(QByteArrayView(spelling)) % m_shards.size()];
    const std::lock_guard lock(shard.mutex);
    if (const Word* known = shard.bySpelling.value(spelling))
        return *known;
    const auto& [stored, word] = shard.entries.emplace_back(spelling, analyse(spelling));
    shard.bySpelling.insert(stored, &word);
    return word;
}

Word Vocabulary::analyse(std::string_view spelling) const
{
    const std::hash<std::string_view> hash;
    Word word{.folded = foldedWord(spelling)};
    std::string last;
    std::string singular;
    for (const QByteArray& part : QByteArray::fromStdString(word.folded).split('-')) {
        last = part.toStdString();
        singular = m_classes.singularOf(last);
        word.singulars.push_back(hash(singular));
    }
    word.stem = hash(englishStemOf(word.folded));

    const QString letters = toQString(spelling);
    const auto countOf = [&](auto test) { return std::ranges::count_if(letters, test); };
    const auto capitals = countOf([](QChar letter) { return letter.isUpper(); });
    const auto letterCount = countOf([](QChar letter) { return letter.isLetter(); });
    const bool isCompound = word.singulars.size() > 1;
    word.isAcronym = capitals > 1 && 2 * capitals >= letterCount;
    word.isCapitalised = letters.front().isUpper();
    word.hasDigit = countOf([](QChar letter) { return letter.isDigit(); }) > 0;
    word.isStop =
        letterCount == 0 || letters.size() < 2 || isFunctionWord(word.folded) || m_stopWords.contains(word.folded);
    word.isVague = !isCompound && m_vagueWords.contains(singular);
    word.isPlural = singular != last;
    word.use = m_classes.useOf(last);
    word.isGerund = last.ends_with("ing") && word.use.verb > 0;
    word.isParticiple = last.ends_with("ed") && word.use.noun < 0.5F;
    if (isCompound || word.isAcronym) {
        // Neither is a verb or a common word, whatever it ends in.
        const bool modifies = isCompound && (word.isParticiple || (word.use.noun == 0 && !word.isGerund));
        word.use = {.noun = modifies ? 0.0F : 1.0F, .adjective = modifies ? 1.0F : 0.0F};
    }
    return word;
}

} // namespace axiomat

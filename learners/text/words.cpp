#include "learners/text/words.h"

#include "learners/text/segments.h"
#include "learners/text/wordlist.h"

#include <algorithm>
#include <libstemmer.h>
#include <memory>
#include <unicode/uchar.h>

namespace axiomat {

namespace {

bool startsWord(UChar32 before, UChar32 character, UChar32 after)
{
    return u_isdigit(before) != u_isdigit(character) ||
           (u_isupper(character) && (u_islower(before) || (u_isupper(before) && u_islower(after))));
}

} // namespace

QString spacedName(const QString& name)
{
    const std::u32string text = name.normalized(QString::NormalizationForm_KC).toStdU32String();
    const auto at = [&](std::size_t position) { return static_cast<UChar32>(text[position]); };
    std::u32string spaced;
    for (std::size_t position = 0; position < text.size(); ++position) {
        if (position > 0 && u_isalnum(at(position - 1)) && u_isalnum(at(position)) &&
            startsWord(at(position - 1), at(position), at(position + 1)))
            spaced += U' ';
        spaced += text[position];
    }
    return QString::fromStdU32String(spaced);
}

QStringList wordsOf(const QString& name)
{
    const std::string text = spacedName(name).toStdString();
    QStringList words;
    for (const TextSpan word : wordsIn(text))
        words.append(QString::fromStdString(foldedWord(word.in(text))));
    words.removeAll(QString());
    return words;
}

std::string englishStemOf(std::string_view foldedWord)
{
    thread_local const std::unique_ptr<sb_stemmer, void (*)(sb_stemmer*)> stemmer(sb_stemmer_new("english", nullptr),
                                                                                  sb_stemmer_delete);
    const sb_symbol* stem = sb_stemmer_stem(stemmer.get(), reinterpret_cast<const sb_symbol*>(foldedWord.data()),
                                            static_cast<int>(foldedWord.size()));
    return {stem, stem + sb_stemmer_length(stemmer.get())};
}

QStringList headPhraseOf(const QStringList& words)
{
    static const WordList prepositions("prepositions");
    if (words.isEmpty())
        return {};
    return {words.begin(), std::find_if(words.begin() + 1, words.end(),
                                        [](const QString& word) { return prepositions.contains(word.toStdString()); })};
}

bool isFunctionWord(std::string_view word)
{
    static const WordList functionWords("functionwords");
    return functionWords.contains(word);
}

} // namespace axiomat

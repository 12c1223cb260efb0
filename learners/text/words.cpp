#include "learners/text/words.h"

#include "model/base/files.h"

#include <algorithm>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

namespace axiomat {

namespace {

bool isInWord(UChar32 character)
{
    return (U_GET_GC_MASK(character) & (U_GC_L_MASK | U_GC_M_MASK | U_GC_ND_MASK)) != 0;
}

bool startsWord(UChar32 before, UChar32 character, UChar32 after)
{
    return u_isdigit(before) != u_isdigit(character) ||
           (u_isupper(character) && (u_islower(before) || (u_isupper(before) && u_islower(after))));
}

} // namespace

QStringList wordsOf(const QString& name)
{
    const QList<uint> text = name.normalized(QString::NormalizationForm_KC).toUcs4();
    const auto at = [&](qsizetype position) { return static_cast<UChar32>(text.value(position)); };
    QStringList words;
    icu::UnicodeString word;
    for (qsizetype position = 0; position <= text.size(); ++position) {
        const bool inWord = isInWord(at(position));
        if (!word.isEmpty() && (!inWord || startsWord(at(position - 1), at(position), at(position + 1)))) {
            word.foldCase();
            words.append(QString::fromUtf16(word.getBuffer(), word.length()));
            word.remove();
        }
        if (inWord)
            word.append(at(position));
    }
    return words;
}

QStringList headPhraseOf(const QStringList& words)
{
    static const QStringList prepositions =
        QString::fromUtf8(readFile(":/words/prepositions.txt")).split('\n', Qt::SkipEmptyParts);
    if (words.isEmpty())
        return {};
    return {words.begin(),
            std::find_first_of(words.begin() + 1, words.end(), prepositions.begin(), prepositions.end())};
}

} // namespace axiomat

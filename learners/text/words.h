#pragma once

#include <QStringList>
#include <string>
#include <string_view>

namespace axiomat {

/// A name with a space at each hump, and between letters and digits: "TVChannel2" gives "TV Channel 2".
QString spacedName(const QString& name);

/// The words of a label or local name, in NFKC and with case folded. It splits at all but letters and digits, between
/// those two, and at humps: "TVChannel_2" gives "tv", "channel" and "2".
QStringList wordsOf(const QString& name);

/// The words that name the thing itself: those before the first preposition, so "head" of "head of state".
QStringList headPhraseOf(const QStringList& words);

/// By Porter's second stemmer. It joins "organ" and "organization", so it suits bags of words and weak hints.
std::string englishStemOf(std::string_view foldedWord);

/// Whether a folded word is an English article, pronoun, preposition, conjunction or auxiliary.
bool isFunctionWord(std::string_view word);

} // namespace axiomat

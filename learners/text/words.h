#pragma once

#include <QStringList>

namespace axiomat {

/// The words of a label or local name, in NFKC and with case folded. It splits at all but letters and digits, between
/// those two, and at humps: "TVChannel_2" gives "tv", "channel" and "2".
QStringList wordsOf(const QString& name);

/// The words that name the thing itself: those before the first preposition, so "head" of "head of state".
QStringList headPhraseOf(const QStringList& words);

} // namespace axiomat

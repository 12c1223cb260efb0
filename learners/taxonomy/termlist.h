#pragma once

#include <QStringList>

namespace axiomat {

/// No list has more terms.
constexpr qsizetype maxTerms = 100'000;

/// The same for names that differ only in letter case, spacing, humps or Unicode form. Number and punctuation count.
QString termKey(const QString& name);

/// The terms among lines of text, in their order: without bullets, “# ” headings, lines that have no letter or digit,
/// and repeats. Throws Error past the limits.
QStringList termsAmong(const QStringList& lines);

/// One term a line; or a table, of which it reads the column headed “term” or the like, else the only one with words.
/// Throws Error with file and cause.
QStringList readTermList(const QString& path);

} // namespace axiomat

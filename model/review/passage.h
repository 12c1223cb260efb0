#pragma once

#include <QList>
#include <QString>

namespace axiomat {

/// A quotation from a document, as evidence. Data, never markup.
struct Passage {
    QString text;
    QList<std::pair<int, int>> highlights; ///< start and length in `text`
    QString path;
    qint64 line = 0; ///< of the document in a JSON Lines file; else 0
    QString title;
    qint64 offset = 0; ///< where it started in the document's cleaned text, in bytes
    QString url;       ///< where the document was published, if that is known
    QString date;      ///< of that version of it, or of its retrieval, as in 2027-01-31

    bool operator==(const Passage&) const = default;
};

} // namespace axiomat

#pragma once

#include <QByteArray>

namespace axiomat {

/// The text of a file as UTF-8, with what it takes to write it back as it was.
struct DecodedText {
    QByteArray utf8;          ///< without a byte order mark
    QByteArray charset;       ///< ICU's name for the file's encoding
    QByteArray byteOrderMark; ///< as in the file; may be empty
};

/// Decodes by the byte order mark, else as `declaredCharset`, else as UTF-8. UTF-8 without a mark is not copied.
/// Throws Error with the line of the first byte that is not valid.
DecodedText decodeText(const QByteArray& bytes, const QByteArray& declaredCharset = {});

/// Encodes as `like` was encoded. What the charset lacks becomes an XML character reference, since only XML can
/// declare such a charset.
QByteArray encodeText(QByteArray utf8, const DecodedText& like);

} // namespace axiomat

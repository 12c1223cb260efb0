#pragma once

#include <QByteArray>

namespace axiomat {

/// A document's bytes as UTF-8: by their byte order mark, else as `declaredCharset`, else as UTF-8, else as
/// Windows-1252. Throws Error if they are not text.
QByteArray documentAsUtf8(const QByteArray& bytes, const QByteArray& declaredCharset = {});

} // namespace axiomat

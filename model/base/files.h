#pragma once

#include <QByteArray>
#include <QString>

namespace axiomat {

/// No file, packed or unpacked, may be larger.
constexpr qint64 maxFileBytes = qint64{2} << 30;

/// The whole of a regular file or a ":/" resource. Throws Error.
QByteArray readFile(const QString& path);

/// Replaces the file whole or leaves it as it was. Follows symbolic links and keeps the mode. Throws Error.
void writeFileAtomically(const QString& path, QByteArrayView bytes);

/// SHA-256 in hexadecimal.
QString digestOf(QByteArrayView bytes);

} // namespace axiomat

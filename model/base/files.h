#pragma once

#include "model/base/progress.h"

#include <QByteArray>
#include <QString>

namespace axiomat {

/// No file, packed or unpacked, may be larger.
constexpr qint64 maxFileBytes = qint64{2} << 30;

/// The whole of a regular file or a ":/" resource. Throws Error.
QByteArray readFile(const QString& path);

/// Replaces the file whole or leaves it as it was. Follows symbolic links and keeps the mode. Throws Error.
void writeFileAtomically(const QString& path, QByteArrayView bytes);

/// Whether the file can be read and has exactly these bytes.
bool fileHolds(const QString& path, QByteArrayView bytes);

/// While it lives, no other Axiomat saves into the folder of a file. It is an advisory lock on the folder itself, so it
/// leaves no file behind and ends with its process.
class SaveLock {
public:
    /// Waits its turn. Throws Cancelled.
    SaveLock(const QString& path, const Progress& progress);
    ~SaveLock();
    Q_DISABLE_COPY_MOVE(SaveLock)

private:
    int m_folder;
};

/// SHA-256 in hexadecimal.
QString digestOf(QByteArrayView bytes);

} // namespace axiomat

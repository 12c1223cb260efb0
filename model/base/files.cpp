#include "model/base/files.h"

#include "model/base/error.h"
#include "model/base/tr.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QSaveFile>
#include <QScopeGuard>
#include <QThread>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace axiomat {

QByteArray readFile(const QString& path)
{
    const QFileInfo info(path);
    if (!info.exists())
        throw Error(Tr::tr("There is no such file."), path);
    if (!info.isFile())
        throw Error(info.isDir() ? Tr::tr("This is a folder, not a file.") : Tr::tr("This is no regular file."), path);
    if (info.size() > maxFileBytes)
        throw Error(Tr::tr("The file is larger than the limit of %1 GiB.").arg(maxFileBytes >> 30), path);
    QFile file(path);
    QByteArray bytes;
    if (file.open(QIODevice::ReadOnly))
        bytes = file.readAll();
    if (file.error() != QFile::NoError)
        throw Error(Tr::tr("The file cannot be read: %1").arg(file.errorString()), path);
    return bytes;
}

void writeFileAtomically(const QString& path, QByteArrayView bytes)
{
    // The rename would put a file in the place of a device or pipe.
    if (const QFileInfo info(path); info.exists() && !info.isFile())
        throw Error(Tr::tr("Only a regular file can be written."), path);
    QSaveFile file(path);
    // Unbuffered, because QSaveFile 6.4 commits a file whose last buffer could not be flushed.
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) ||
        file.write(bytes.data(), bytes.size()) != bytes.size() || !file.commit())
        throw Error(Tr::tr("The file cannot be written: %1").arg(file.errorString()), path);
}

bool fileHolds(const QString& path, QByteArrayView bytes)
{
    QFile file(path);
    if (QFileInfo(path).size() != bytes.size() || !file.open(QIODevice::ReadOnly))
        return false;
    while (!bytes.empty()) {
        const QByteArray block = file.read(1 << 20);
        if (block.isEmpty() || !bytes.startsWith(block))
            return false;
        bytes = bytes.sliced(block.size());
    }
    return true;
}

SaveLock::SaveLock(const QString& path, const Progress& progress)
{
    const QFileInfo file(path);
    m_folder =
        ::open(QFile::encodeName(file.exists() ? file.canonicalPath() : file.absolutePath()), O_RDONLY | O_CLOEXEC);
    auto closeOnCancel = qScopeGuard([this] { ::close(m_folder); });
    // Any other failure means that this file system has no such locks; comparing before the rename still guards there.
    while (::flock(m_folder, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        progress.report(Tr::tr("Waiting for another save"));
        QThread::msleep(5);
    }
    closeOnCancel.dismiss();
}

SaveLock::~SaveLock()
{
    ::close(m_folder);
}

QString digestOf(QByteArrayView bytes)
{
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex());
}

} // namespace axiomat

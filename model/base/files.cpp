#include "model/base/files.h"

#include "model/base/error.h"
#include "model/base/tr.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QSaveFile>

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

QString digestOf(QByteArrayView bytes)
{
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex());
}

} // namespace axiomat

#include "model/base/error.h"

#include "model/base/tr.h"

namespace axiomat {

QString Diagnostic::text() const
{
    if (file.isEmpty())
        return line > 0 ? Tr::tr("line %1: %2").arg(QString::number(line), cause) : cause;
    return line > 0 ? QString("%1:%2: %3").arg(file, QString::number(line), cause) : file + ": " + cause;
}

Error::Error(QString cause, QString file, qint64 line)
    : m_diagnostic{std::move(cause), std::move(file), line}, m_what(text().toStdString())
{
}

} // namespace axiomat

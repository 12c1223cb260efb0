#pragma once

#include <QStringList>

namespace axiomat {

/// Throws Error if `path` is one of `inputs`, under any name.
void refuseOverwriting(const QString& path, const QStringList& inputs);

} // namespace axiomat

#pragma once

#include <QStringList>
#include <vector>

namespace axiomat {

/// A table for a font of fixed width. The first `textColumns` are flush left, the others flush right.
QString aligned(const std::vector<QStringList>& rows, qsizetype textColumns);

} // namespace axiomat

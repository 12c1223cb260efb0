#pragma once

#include <QFontMetrics>

namespace axiomat {

/// Two names shortened to fit a width together. The words that both start or end with go first.
std::pair<QString, QString> elidedPair(const QFontMetrics& metrics, QString first, QString second, int width);

} // namespace axiomat

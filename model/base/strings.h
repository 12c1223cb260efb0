#pragma once

#include <QByteArrayView>
#include <QString>
#include <string_view>

namespace axiomat {

// The model keeps text as UTF-8 views; text for people is a QString.

inline QString toQString(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

inline std::string_view viewOf(QByteArrayView bytes)
{
    return {bytes.data(), static_cast<std::size_t>(bytes.size())};
}

} // namespace axiomat

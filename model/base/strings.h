#pragma once

#include <QByteArrayView>
#include <QString>
#include <algorithm>
#include <string>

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

/// The line, from 1, that holds the byte at `offset`.
inline qint64 lineAt(std::string_view text, std::size_t offset)
{
    const std::string_view before = text.substr(0, offset);
    return 1 + std::count(before.begin(), before.end(), before.find('\n') == std::string_view::npos ? '\r' : '\n');
}

constexpr bool isSpace(char c)
{
    return c == ' ' || c == '\n' || c == '\t' || c == '\r';
}

/// Appends all parts, without the temporaries of a chain of `+`.
template <typename... Parts>
void append(std::string& out, const Parts&... parts)
{
    ((out += parts), ...);
}

} // namespace axiomat

#include "learners/corpus/formats/decoding.h"

#include "model/base/encoding.h"
#include "model/base/error.h"
#include "model/base/tr.h"

#include <algorithm>

namespace axiomat {
namespace {

/// Text has next to no control characters but white space; a tenth of random bytes are such.
bool isBinary(QByteArrayView utf8)
{
    const QByteArrayView start = utf8.first(std::min<qsizetype>(utf8.size(), 4096));
    const auto controls = std::ranges::count_if(start, [](uchar c) { return c < '\t' || (c > '\r' && c < ' '); });
    return controls * 25 > start.size();
}

QByteArray decoded(const QByteArray& bytes, const QByteArray& declaredCharset)
{
    try {
        return decodeText(bytes, declaredCharset).utf8;
    } catch (const Error&) {
        // Every byte is a character there. A byte order mark still wins, and fails again.
        return decodeText(bytes, "windows-1252").utf8;
    }
}

} // namespace

QByteArray documentAsUtf8(const QByteArray& bytes, const QByteArray& declaredCharset)
{
    QByteArray utf8 = decoded(bytes, declaredCharset);
    if (isBinary(utf8))
        throw Error(Tr::tr("The file is binary, not text."));
    return utf8;
}

} // namespace axiomat

#include "model/base/encoding.h"

#include "model/base/error.h"
#include "model/base/strings.h"
#include "model/base/tr.h"

#include <array>
#include <unicode/ucnv.h>

namespace axiomat {
namespace {

using Converter = icu::LocalUConverterPointer;

Converter openConverter(const QByteArray& charset)
{
    UErrorCode status = U_ZERO_ERROR;
    Converter converter(ucnv_open(charset.constData(), &status));
    if (U_FAILURE(status))
        throw Error(Tr::tr("The encoding “%1” is not known.").arg(QString::fromUtf8(charset)), {}, 1);
    ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
    ucnv_setFromUCallBack(converter.getAlias(), UCNV_FROM_U_CALLBACK_ESCAPE, UCNV_ESCAPE_XML_DEC, nullptr, nullptr,
                          &status);
    return converter;
}

Error invalidText(const QByteArray& charset, qint64 line)
{
    return Error(Tr::tr("The text is not valid %1. Save the file as UTF-8.").arg(QString::fromUtf8(charset)), {}, line);
}

QByteArray convert(QByteArrayView bytes, const QByteArray& from, const QByteArray& to)
{
    const Converter source = openConverter(from);
    const Converter target = openConverter(to);
    std::array<UChar, 4096> pivot{};
    std::array<char, 1 << 16> buffer{};
    UChar* pivotRead = pivot.data();
    UChar* pivotWrite = pivot.data();
    const char* next = bytes.begin();
    QByteArray converted;
    UErrorCode status = U_ZERO_ERROR;
    do {
        status = U_ZERO_ERROR;
        char* end = buffer.data();
        ucnv_convertEx(target.getAlias(), source.getAlias(), &end, buffer.data() + buffer.size(), &next, bytes.end(),
                       pivot.data(), &pivotRead, &pivotWrite, pivot.data() + pivot.size(), false, true, &status);
        converted.append(buffer.data(), end - buffer.data());
    } while (status == U_BUFFER_OVERFLOW_ERROR);
    if (U_FAILURE(status))
        throw invalidText(from, lineAt(viewOf(bytes), next - bytes.begin()));
    return converted;
}

bool isUtf8(const QByteArray& charset)
{
    return ucnv_compareNames(charset.constData(), "UTF-8") == 0;
}

} // namespace

DecodedText decodeText(const QByteArray& bytes, const QByteArray& declaredCharset)
{
    UErrorCode status = U_ZERO_ERROR;
    int32_t markSize = 0;
    const char* marked = ucnv_detectUnicodeSignature(
        bytes.constData(), static_cast<int32_t>(std::min<qsizetype>(bytes.size(), 8)), &markSize, &status);
    const QByteArray unmarked = declaredCharset.isEmpty() ? QByteArray("UTF-8") : declaredCharset;
    DecodedText text{.charset = marked ? QByteArray(marked) : unmarked, .byteOrderMark = bytes.first(markSize)};
    if (isUtf8(text.charset) && bytes.isValidUtf8())
        text.utf8 = markSize > 0 ? bytes.sliced(markSize) : bytes;
    else
        text.utf8 = convert(QByteArrayView(bytes).sliced(markSize), text.charset, "UTF-8");
    return text;
}

QByteArray encodeText(QByteArray utf8, const DecodedText& like)
{
    QByteArray bytes = isUtf8(like.charset) ? std::move(utf8) : convert(utf8, "UTF-8", like.charset);
    return bytes.prepend(like.byteOrderMark);
}

} // namespace axiomat

#include "model/base/gzip.h"

#include "model/base/error.h"
#include "model/base/files.h"
#include "model/base/tr.h"

#include <QScopeGuard>
#include <QtEndian>
#include <array>

#define ZLIB_CONST
#include <zlib.h>

namespace axiomat {
namespace {

constexpr int gzipWindow = 16 + MAX_WBITS;

z_stream streamOver(QByteArrayView bytes)
{
    return {.next_in = reinterpret_cast<const Bytef*>(bytes.data()), .avail_in = static_cast<uInt>(bytes.size())};
}

/// Unpacks as much as fits into `out`, and gives the size of the whole.
qint64 inflateInto(QByteArrayView packed, QByteArray& out)
{
    z_stream stream = streamOver(packed);
    inflateInit2(&stream, gzipWindow);
    const auto end = qScopeGuard([&] { inflateEnd(&stream); });
    std::array<char, 1 << 16> overflow{};
    for (qint64 size = 0; size <= maxFileBytes;) {
        const bool fits = size < out.size();
        const auto room = static_cast<uInt>(fits ? out.size() - size : qsizetype{overflow.size()});
        stream.next_out = reinterpret_cast<Bytef*>(fits ? out.data() + size : overflow.data());
        stream.avail_out = room;
        const int status = inflate(&stream, Z_NO_FLUSH);
        size += room - stream.avail_out;
        if (status == Z_STREAM_END && !isGzipped(packed.last(stream.avail_in)))
            return size;
        if (status == Z_STREAM_END)
            inflateReset(&stream);
        else if (status != Z_OK)
            throw Error(status == Z_BUF_ERROR ? Tr::tr("The compressed file is cut off.")
                                              : Tr::tr("The compressed file is damaged."));
    }
    throw Error(Tr::tr("The file unpacks to more than the limit of %1 GiB.").arg(maxFileBytes >> 30));
}

} // namespace

bool isGzipped(QByteArrayView bytes)
{
    return bytes.size() >= 4 && bytes.startsWith("\x1f\x8b");
}

QByteArray gunzipped(QByteArrayView packed)
{
    // The last four bytes claim the size. Memory is spent on a large claim only once it has proved true.
    const qint64 claimed = qFromLittleEndian<quint32>(packed.last(4).data());
    QByteArray bytes(claimed <= (256 << 20) ? claimed : 0, Qt::Uninitialized);
    if (const qint64 size = inflateInto(packed, bytes); size != bytes.size()) {
        bytes.resize(size);
        inflateInto(packed, bytes);
    }
    return bytes;
}

QByteArray gzipped(QByteArrayView bytes)
{
    z_stream stream = streamOver(bytes);
    deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, gzipWindow, 8, Z_DEFAULT_STRATEGY);
    const auto end = qScopeGuard([&] { deflateEnd(&stream); });
    QByteArray packed(static_cast<qsizetype>(deflateBound(&stream, bytes.size())), Qt::Uninitialized);
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    if (deflate(&stream, Z_FINISH) != Z_STREAM_END)
        throw std::bad_alloc();
    return packed.first(static_cast<qsizetype>(stream.total_out));
}

} // namespace axiomat

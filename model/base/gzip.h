#pragma once

#include <QByteArray>

namespace axiomat {

bool isGzipped(QByteArrayView bytes);
/// Throws Error if the data is damaged, or unpacks to more than maxFileBytes.
QByteArray gunzipped(QByteArrayView packed);
/// Without a time stamp, so that the same text gives the same bytes.
QByteArray gzipped(QByteArrayView bytes);

} // namespace axiomat

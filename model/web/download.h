#pragma once

#include "model/base/progress.h"

#include <QList>
#include <QUrl>
#include <chrono>

class QHostAddress;

namespace axiomat {

struct DownloadLimits {
    qint64 bytes = qint64{1} << 30; ///< after any compression in transit is undone
    int redirects = 10;
    std::chrono::milliseconds silence = std::chrono::seconds(30);
    std::chrono::milliseconds total = std::chrono::minutes(30);
};

/// Whether it is an http or https address.
bool isWebAddress(const QUrl& address);

/// Whether a host is on the internet, rather than this computer or its local network.
bool isPublic(const QHostAddress& host);

/// Throws Error for a redirect that leaves http and https, gives up encryption, or leads from a public host to a
/// private one. The lists hold what the two host names resolve to; behind a proxy they may be empty.
void checkRedirect(const QUrl& from, const QList<QHostAddress>& fromHosts, const QUrl& to,
                   const QList<QHostAddress>& toHosts);

/// The body of the reply to a GET request. Certificates are verified. Blocks. Throws Error and Cancelled.
QByteArray download(const QUrl& address, const QByteArray& acceptedTypes, const Progress& progress,
                    const DownloadLimits& limits = {});

} // namespace axiomat

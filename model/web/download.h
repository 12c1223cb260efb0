#pragma once

#include "model/web/http.h"

class QHostAddress;

namespace axiomat {

struct DownloadLimits {
    ReplyLimits reply; ///< its time is for all redirects together
    int redirects = 10;
    /// For an address that the user did not choose: it and its redirects may lead only to hosts that pass this.
    bool (*mayReach)(const QHostAddress&) = nullptr;
};

/// Whether it is an http or https address.
bool isWebAddress(const QUrl& address);

/// Whether a host is on the internet, rather than this computer or its local network.
bool isPublic(const QHostAddress& host);

/// Throws Error for a redirect that leaves http and https, gives up encryption, or leads from a public host to a
/// private one. The lists hold what the two host names resolve to; behind a proxy they may be empty.
void checkRedirect(const QUrl& from, const QList<QHostAddress>& fromHosts, const QUrl& to,
                   const QList<QHostAddress>& toHosts);

/// The reply to a GET request after its redirects, whatever its status. Blocks. Throws Error and Cancelled, and
/// UnfitReply for an address that the limits rule out.
HttpReply fetch(const QUrl& address, const QByteArray& acceptedTypes, const DownloadLimits& limits,
                const Progress& progress, const QString& stage = {});

/// The body of a successful fetch().
QByteArray download(const QUrl& address, const QByteArray& acceptedTypes, const Progress& progress,
                    const DownloadLimits& limits = {});

} // namespace axiomat

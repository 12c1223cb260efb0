#include "model/web/download.h"

#include "model/base/error.h"
#include "model/base/tr.h"

#include <QDeadlineTimer>
#include <QHostInfo>
#include <QNetworkProxy>
#include <algorithm>
#include <array>

namespace axiomat {
namespace {

Error failure(const QUrl& address, const QString& cause)
{
    return Error(cause, address.toDisplayString());
}

/// The request that follows finds this answer in Qt's cache, so it connects to the hosts that were checked.
QList<QHostAddress> hostsOf(const QUrl& address)
{
    if (!isWebAddress(address))
        return {};
    const QHostAddress literal(address.host());
    if (!literal.isNull())
        return {literal};
    const QHostInfo found = QHostInfo::fromName(address.host());
    if (found.addresses().isEmpty() &&
        QNetworkProxyFactory::proxyForQuery(QNetworkProxyQuery(address)).value(0).type() == QNetworkProxy::NoProxy)
        throw failure(address, found.errorString());
    return found.addresses();
}

void checkReach(const QUrl& address, const QList<QHostAddress>& hosts, const DownloadLimits& limits)
{
    if (!limits.mayReach)
        return;
    if (hosts.isEmpty())
        throw failure(address, Tr::tr("It cannot be told whether the link leads to a private address."));
    if (!std::ranges::all_of(hosts, limits.mayReach))
        throw UnfitReply(Tr::tr("The link leads to a private address."), address.toDisplayString());
}

} // namespace

bool isWebAddress(const QUrl& address)
{
    return address.isValid() && !address.host().isEmpty() &&
           (address.scheme() == u"http" || address.scheme() == u"https");
}

bool isPublic(const QHostAddress& host)
{
    // Qt counts these as global.
    constexpr std::array privateNetworks{"10.0.0.0/8",    "100.64.0.0/10", "172.16.0.0/12", "192.168.0.0/16",
                                         "198.18.0.0/15", "fc00::/7",      "fec0::/10"};
    bool isVersion4 = false;
    const quint32 version4 = host.toIPv4Address(&isVersion4);
    const QHostAddress plain = isVersion4 ? QHostAddress(version4) : host;
    return plain.isGlobal() && std::ranges::none_of(privateNetworks, [&](const char* network) {
               return plain.isInSubnet(QHostAddress::parseSubnet(network));
           });
}

void checkRedirect(const QUrl& from, const QList<QHostAddress>& fromHosts, const QUrl& to,
                   const QList<QHostAddress>& toHosts)
{
    const QString target = to.toDisplayString();
    if (!isWebAddress(to))
        throw failure(from, Tr::tr("The server redirects to %1, which is no http or https address.").arg(target));
    if (from.scheme() == u"https" && to.scheme() != u"https")
        throw failure(from, Tr::tr("The server redirects to %1, which is not encrypted.").arg(target));
    if ((fromHosts.isEmpty() || std::ranges::any_of(fromHosts, isPublic)) && !std::ranges::all_of(toHosts, isPublic))
        throw failure(from, Tr::tr("The server redirects to %1, which is a private address.").arg(target));
}

HttpReply fetch(const QUrl& address, const QByteArray& acceptedTypes, const DownloadLimits& limits,
                const Progress& progress, const QString& stage)
{
    if (!isWebAddress(address))
        throw UnfitReply(Tr::tr("Only http and https addresses can be downloaded."), address.toDisplayString());
    const QDeadlineTimer deadline(limits.reply.total);
    ReplyLimits remaining = limits.reply;
    HttpClient client;
    QUrl url = address;
    QList<QHostAddress> hosts = hostsOf(url);
    for (int redirects = 0; redirects <= limits.redirects; ++redirects) {
        checkReach(url, hosts, limits);
        remaining.total = std::chrono::milliseconds(deadline.remainingTime());
        HttpReply reply = client.send({url, {{"Accept", acceptedTypes}}}, remaining, progress, stage);
        if (reply.redirect.isEmpty())
            return reply;
        const QList<QHostAddress> nextHosts = hostsOf(reply.redirect);
        checkRedirect(url, hosts, reply.redirect, nextHosts);
        url = reply.redirect;
        hosts = nextHosts;
    }
    throw UnfitReply(Tr::tr("There are more than %n redirect(s).", nullptr, limits.redirects),
                     address.toDisplayString());
}

QByteArray download(const QUrl& address, const QByteArray& acceptedTypes, const Progress& progress,
                    const DownloadLimits& limits)
{
    progress.report(Tr::tr("Connecting"));
    HttpReply reply = fetch(address, acceptedTypes, limits, progress, Tr::tr("Downloading"));
    if (reply.status != 200)
        throw failure(reply.address, Tr::tr("The server answered with HTTP status %1.").arg(reply.status));
    return std::move(reply.body);
}

} // namespace axiomat

#include "model/web/download.h"

#include "model/base/error.h"
#include "model/base/tr.h"

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QHostInfo>
#include <QLocale>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QTimer>
#include <algorithm>
#include <array>
#include <memory>

namespace axiomat {
namespace {

constexpr qint64 blockBytes = 1 << 20;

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

QNetworkRequest requestFor(const QUrl& address, const QByteArray& acceptedTypes)
{
    QNetworkRequest request(address);
    request.setRawHeader("Accept", acceptedTypes);
    request.setHeader(QNetworkRequest::UserAgentHeader, "Axiomat/" AXIOMAT_VERSION);
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    // RDF packs better than Qt thinks plausible. The unpacked size is bounded as it is read.
    request.setDecompressedSafetyCheckThreshold(-1);
    return request;
}

QByteArray bodyOf(QNetworkReply& reply, const QDeadlineTimer& deadline, const DownloadLimits& limits,
                  const Progress& progress)
{
    reply.setReadBufferSize(4 * blockBytes);
    QEventLoop loop;
    QTimer tick;
    QObject::connect(&tick, &QTimer::timeout, &loop, &QEventLoop::quit);
    QObject::connect(&reply, &QNetworkReply::readyRead, &loop, &QEventLoop::quit);
    QObject::connect(&reply, &QNetworkReply::finished, &loop, &QEventLoop::quit);
    tick.start(50);
    QByteArray body;
    for (QDeadlineTimer silence(limits.silence);;) {
        const QByteArray block = reply.read(blockBytes);
        body += block;
        const qint64 announced = reply.header(QNetworkRequest::ContentLengthHeader).toLongLong();
        if (std::max<qint64>(body.size(), announced) > limits.bytes)
            throw failure(
                reply.url(),
                Tr::tr("The reply is larger than the limit of %1.").arg(QLocale().formattedDataSize(limits.bytes, 0)));
        progress.report(Tr::tr("Downloading"), announced > 0 && announced >= body.size()
                                                   ? static_cast<double>(body.size()) / static_cast<double>(announced)
                                                   : -1);
        if (deadline.hasExpired())
            throw failure(reply.url(), Tr::tr("The download took too long."));
        if (!block.isEmpty())
            silence.setRemainingTime(limits.silence);
        else if (reply.isFinished())
            return body;
        else if (silence.hasExpired())
            throw failure(reply.url(), Tr::tr("The server does not answer."));
        else
            loop.exec();
    }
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

QByteArray download(const QUrl& address, const QByteArray& acceptedTypes, const Progress& progress,
                    const DownloadLimits& limits)
{
    if (!isWebAddress(address))
        throw failure(address, Tr::tr("Only http and https addresses can be downloaded."));
    progress.report(Tr::tr("Connecting"));
    const QDeadlineTimer deadline(limits.total);
    QNetworkAccessManager network;
    QUrl url = address;
    QList<QHostAddress> hosts = hostsOf(url);
    for (int redirects = 0; redirects <= limits.redirects; ++redirects) {
        const std::unique_ptr<QNetworkReply> reply(network.get(requestFor(url, acceptedTypes)));
        QByteArray body = bodyOf(*reply, deadline, limits, progress);
        const int status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
        const QUrl redirect = reply->attribute(QNetworkRequest::RedirectionTargetAttribute).toUrl();
        if (redirect.isEmpty()) {
            if (status != 0 && status != 200)
                throw failure(url, Tr::tr("The server answered with HTTP status %1.").arg(status));
            if (reply->error() != QNetworkReply::NoError)
                throw failure(url, reply->errorString());
            return body;
        }
        const QUrl next = url.resolved(redirect);
        const QList<QHostAddress> nextHosts = hostsOf(next);
        checkRedirect(url, hosts, next, nextHosts);
        url = next;
        hosts = nextHosts;
    }
    throw failure(address, Tr::tr("There are more than %n redirect(s).", nullptr, limits.redirects));
}

} // namespace axiomat

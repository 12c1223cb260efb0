#include "model/web/http.h"

#include "model/base/files.h"
#include "model/base/tr.h"

#include <QDateTime>
#include <QDeadlineTimer>
#include <QEventLoop>
#include <QLocale>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QTimer>

namespace axiomat {
namespace {

constexpr qint64 blockBytes = 1 << 20;

int statusOf(const QNetworkReply& reply)
{
    return reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
}

QByteArray typeOf(const QNetworkReply& reply)
{
    return reply.rawHeader("Content-Type").split(';').first().trimmed().toLower();
}

QByteArray charsetOf(const QNetworkReply& reply)
{
    static const QRegularExpression charset(R"(charset="?([\w:.-]+))", QRegularExpression::CaseInsensitiveOption);
    return charset.match(QString::fromLatin1(reply.rawHeader("Content-Type"))).captured(1).toLatin1();
}

/// The header has either seconds or a date.
std::optional<std::chrono::seconds> retryAfterOf(const QNetworkReply& reply)
{
    QString value = QString::fromLatin1(reply.rawHeader("Retry-After"));
    bool isNumber = false;
    if (const qint64 seconds = value.toLongLong(&isNumber); isNumber && seconds >= 0)
        return std::chrono::seconds(seconds);
    const QDateTime date = QDateTime::fromString(value.replace("GMT", "+0000"), Qt::RFC2822Date);
    if (!date.isValid())
        return std::nullopt;
    return std::chrono::seconds(std::max<qint64>(0, QDateTime::currentDateTimeUtc().secsTo(date) + 1));
}

void checkFit(const QNetworkReply& reply, qint64 bytes, const ReplyLimits& limits)
{
    if (bytes > limits.bytes)
        throw UnfitReply(
            Tr::tr("The reply is larger than the limit of %1.").arg(QLocale().formattedDataSize(limits.bytes, 0)),
            reply.url().toDisplayString());
    if (statusOf(reply) == 200 && !limits.types.isEmpty() && !limits.types.contains(typeOf(reply)))
        throw UnfitReply(Tr::tr("A reply of the type “%1” is not read.").arg(QString::fromLatin1(typeOf(reply))),
                         reply.url().toDisplayString());
}

QByteArray bodyOf(QNetworkReply& reply, const ReplyLimits& limits, const Progress& progress, const QString& stage)
{
    reply.setReadBufferSize(4 * blockBytes);
    QEventLoop loop;
    QTimer tick;
    QObject::connect(&tick, &QTimer::timeout, &loop, &QEventLoop::quit);
    QObject::connect(&reply, &QNetworkReply::readyRead, &loop, &QEventLoop::quit);
    QObject::connect(&reply, &QNetworkReply::finished, &loop, &QEventLoop::quit);
    tick.start(50);
    QByteArray body;
    const QDeadlineTimer deadline(limits.total);
    for (QDeadlineTimer silence(limits.silence);;) {
        const QByteArray block = reply.read(blockBytes);
        body += block;
        const qint64 announced = reply.header(QNetworkRequest::ContentLengthHeader).toLongLong();
        checkFit(reply, std::max<qint64>(body.size(), announced), limits);
        // A reply that is there is kept even if a stop came meanwhile, so that it need not be asked for again.
        if (reply.isFinished() && reply.bytesAvailable() == 0)
            return body;
        progress.checkStop();
        if (!stage.isEmpty())
            progress.report(stage, announced > 0 && announced >= body.size()
                                       ? static_cast<double>(body.size()) / static_cast<double>(announced)
                                       : -1);
        if (deadline.hasExpired())
            throw Error(Tr::tr("The download took too long."), reply.url().toDisplayString());
        if (!block.isEmpty())
            silence.setRemainingTime(limits.silence);
        else if (silence.hasExpired())
            throw Error(Tr::tr("The server does not answer."), reply.url().toDisplayString());
        else
            loop.exec();
    }
}

QSslConfiguration trusting(const QString& authorities)
{
    const QList<QSslCertificate> certificates = QSslCertificate::fromData(readFile(authorities));
    if (certificates.isEmpty())
        throw Error(Tr::tr("The file has no certificate in PEM form."), authorities);
    QSslConfiguration configuration = QSslConfiguration::defaultConfiguration();
    configuration.addCaCertificates(certificates);
    return configuration;
}

} // namespace

HttpClient::HttpClient(QString authorities)
    : m_authorities(std::move(authorities)), m_network(std::make_unique<QNetworkAccessManager>())
{
}

HttpClient::~HttpClient() = default;

HttpReply HttpClient::send(const HttpRequest& request, const ReplyLimits& limits, const Progress& progress,
                           const QString& stage)
{
    progress.checkStop();
    QNetworkRequest outgoing(request.address);
    outgoing.setHeader(QNetworkRequest::UserAgentHeader, "Axiomat/" AXIOMAT_VERSION);
    for (const auto& [name, value] : request.headers)
        outgoing.setRawHeader(name, value);
    outgoing.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    // RDF packs better than Qt thinks plausible. The unpacked size is bounded as it is read.
    outgoing.setDecompressedSafetyCheckThreshold(-1);
    if (!m_authorities.isEmpty())
        outgoing.setSslConfiguration(trusting(m_authorities));
    const std::unique_ptr<QNetworkReply> reply(
        request.method == "GET" ? m_network->get(outgoing)
                                : m_network->sendCustomRequest(outgoing, request.method, request.body));
    QByteArray body = bodyOf(*reply, limits, progress, stage);
    // Qt also calls a status of failure an error. With any other, the reply was cut off.
    if (reply->error() != QNetworkReply::NoError && statusOf(*reply) < 300)
        throw Error(reply->errorString(), request.address.toDisplayString());
    const QUrl redirect = reply->attribute(QNetworkRequest::RedirectionTargetAttribute).toUrl();
    return {request.address,     statusOf(*reply),  std::move(body),
            typeOf(*reply),      charsetOf(*reply), redirect.isEmpty() ? redirect : request.address.resolved(redirect),
            retryAfterOf(*reply)};
}

} // namespace axiomat

#pragma once

#include "model/base/error.h"
#include "model/base/progress.h"

#include <QList>
#include <QUrl>
#include <chrono>
#include <memory>
#include <optional>

class QNetworkAccessManager;

namespace axiomat {

struct ReplyLimits {
    qint64 bytes = qint64{1} << 30; ///< after any compression in transit is undone
    std::chrono::milliseconds silence = std::chrono::seconds(30);
    std::chrono::milliseconds total = std::chrono::minutes(30);
    QByteArrayList types; ///< the media types that a successful reply may have; empty for any
};

/// A reply that ReplyLimits rules out by its size or type, and would again.
class UnfitReply : public Error {
public:
    using Error::Error;
};

struct HttpRequest {
    QUrl address;
    QList<std::pair<QByteArray, QByteArray>> headers;
    QByteArray method = "GET";
    QByteArray body;
};

struct HttpReply {
    QUrl address;
    int status = 0;
    QByteArray body;
    QByteArray type;    ///< such as "text/html", in lower case
    QByteArray charset; ///< empty unless it is declared
    QUrl redirect;      ///< absolute; empty if there is none
    std::optional<std::chrono::seconds> retryAfter;
};

/// Sends requests one at a time, on the thread that made it. It keeps connections and cookies, verifies certificates
/// and follows no redirect.
class HttpClient {
public:
    /// `authorities` is a PEM file of certificates to trust beside the system's. Throws Error.
    explicit HttpClient(QString authorities = {});
    ~HttpClient();
    Q_DISABLE_COPY_MOVE(HttpClient)

    /// The whole reply, whatever its status. Reports its progress as `stage`, if there is one. Blocks. Throws Error
    /// and Cancelled.
    HttpReply send(const HttpRequest& request, const ReplyLimits& limits, const Progress& progress,
                   const QString& stage = {});

private:
    QString m_authorities;
    std::unique_ptr<QNetworkAccessManager> m_network;
};

} // namespace axiomat

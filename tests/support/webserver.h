#pragma once

#include <QMap>
#include <QThread>
#include <QUrlQuery>
#include <functional>
#include <mutex>
#include <vector>

namespace axiomat::test {

struct WebRequest {
    QByteArray path; ///< with its query
    QByteArray head;
    QByteArray body;

    QString field(const QString& name) const { return QUrlQuery(QUrl(path)).queryItemValue(name, QUrl::FullyDecoded); }
};

/// An HTTP server on the loopback interface, with a thread of its own.
class WebServer {
public:
    /// The raw reply for each path. An empty one never comes, and any other path is not found.
    explicit WebServer(QMap<QByteArray, QByteArray> replies);
    /// The raw reply to each request, made on the server's thread. With a PEM file of a certificate and its key, it
    /// speaks https.
    explicit WebServer(std::function<QByteArray(const WebRequest&)> reply, const QString& identity = {});
    ~WebServer();
    Q_DISABLE_COPY_MOVE(WebServer)

    QByteArray address(const QByteArray& path) const;
    std::vector<WebRequest> received() const;
    /// The paths asked for so far.
    QByteArrayList requests() const;

    static QByteArray found(const QByteArray& body, const QByteArray& type = {});
    static QByteArray status(int code, const QByteArray& headers = {}, const QByteArray& body = {});
    static QByteArray redirect(const QByteArray& location);

private:
    QThread m_thread;
    QByteArray m_origin;
    mutable std::mutex m_mutex;
    std::vector<WebRequest> m_received;
};

} // namespace axiomat::test

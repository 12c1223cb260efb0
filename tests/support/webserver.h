#pragma once

#include <QMap>
#include <QThread>
#include <mutex>

namespace axiomat::test {

/// An HTTP server on the loopback interface, with a thread of its own.
class WebServer {
public:
    /// The raw reply for each path. An empty one never comes, and any other path is not found.
    explicit WebServer(QMap<QByteArray, QByteArray> replies);
    ~WebServer();
    Q_DISABLE_COPY_MOVE(WebServer)

    QByteArray address(const QByteArray& path) const;
    /// The paths asked for so far.
    QByteArrayList requests() const;

    static QByteArray found(const QByteArray& body);
    static QByteArray redirect(const QByteArray& location);

private:
    QThread m_thread;
    quint16 m_port = 0;
    mutable std::mutex m_mutex;
    QByteArrayList m_requests;
};

} // namespace axiomat::test

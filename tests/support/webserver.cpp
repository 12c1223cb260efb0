#include "tests/support/webserver.h"

#include "model/base/files.h"

#include <QSslConfiguration>
#include <QSslKey>
#include <QSslServer>
#include <QTcpSocket>

namespace axiomat::test {
namespace {

QTcpServer* secureServer(const QByteArray& identity)
{
    QSslConfiguration configuration = QSslConfiguration::defaultConfiguration();
    configuration.setLocalCertificate(QSslCertificate(identity));
    configuration.setPrivateKey(QSslKey(identity, QSsl::Rsa));
    configuration.setPeerVerifyMode(QSslSocket::VerifyNone);
    auto* server = new QSslServer;
    server->setSslConfiguration(configuration);
    return server;
}

} // namespace

WebServer::WebServer(QMap<QByteArray, QByteArray> replies)
    : WebServer([replies = std::move(replies)](const WebRequest& request) {
          return replies.value(request.path, status(404));
      })
{
}

WebServer::WebServer(std::function<QByteArray(const WebRequest&)> reply, const QString& identity)
{
    QTcpServer* server = identity.isEmpty() ? new QTcpServer : secureServer(readFile(identity));
    server->listen(QHostAddress::LocalHost);
    m_origin = (identity.isEmpty() ? "http" : "https") + ("://127.0.0.1:" + QByteArray::number(server->serverPort()));
    const auto answer = [this, reply = std::move(reply)](QTcpSocket* socket) {
        const QByteArray received = socket->peek(socket->bytesAvailable());
        const qsizetype end = received.indexOf("\r\n\r\n");
        if (end < 0)
            return;
        const WebRequest request{received.split(' ').value(1), received.first(end), received.sliced(end + 4)};
        if (request.body.size() < QString(request.head).section("Content-Length: ", 1).section('\r', 0, 0).toInt())
            return;
        socket->skip(received.size());
        const std::scoped_lock lock(m_mutex);
        m_received.push_back(request);
        if (socket->write(reply(request)) > 0)
            socket->disconnectFromHost();
    };
    QObject::connect(server, &QTcpServer::pendingConnectionAvailable, server, [server, answer] {
        QTcpSocket* socket = server->nextPendingConnection();
        QObject::connect(socket, &QTcpSocket::readyRead, socket, [socket, answer] { answer(socket); });
        answer(socket);
    });
    QObject::connect(&m_thread, &QThread::finished, server, &QObject::deleteLater);
    server->moveToThread(&m_thread);
    m_thread.start();
}

WebServer::~WebServer()
{
    m_thread.quit();
    m_thread.wait();
    // The thread sanitizer does not see that wait.
    const std::scoped_lock lock(m_mutex);
}

QByteArray WebServer::address(const QByteArray& path) const
{
    return m_origin + path;
}

std::vector<WebRequest> WebServer::received() const
{
    const std::scoped_lock lock(m_mutex);
    return m_received;
}

QByteArrayList WebServer::requests() const
{
    QByteArrayList paths;
    for (const WebRequest& request : received())
        paths << request.path;
    return paths;
}

QByteArray WebServer::found(const QByteArray& body, const QByteArray& type)
{
    return status(200, type.isEmpty() ? QByteArray() : "Content-Type: " + type + "\r\n", body);
}

QByteArray WebServer::status(int code, const QByteArray& headers, const QByteArray& body)
{
    return "HTTP/1.0 " + QByteArray::number(code) + " Status\r\n" + headers +
           "Content-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body;
}

QByteArray WebServer::redirect(const QByteArray& location)
{
    return status(302, "Location: " + location + "\r\n");
}

} // namespace axiomat::test

#include "tests/support/webserver.h"

#include <QTcpServer>
#include <QTcpSocket>

namespace axiomat::test {

WebServer::WebServer(QMap<QByteArray, QByteArray> replies)
{
    auto* server = new QTcpServer;
    server->listen(QHostAddress::LocalHost);
    m_port = server->serverPort();
    const auto answer = [this, replies = std::move(replies)](QTcpSocket* socket) {
        if (!socket->peek(1 << 16).contains("\r\n\r\n"))
            return;
        const QByteArray path = socket->readAll().split(' ').value(1);
        const std::scoped_lock lock(m_mutex);
        m_requests << path;
        if (socket->write(replies.value(path, "HTTP/1.0 404 Not Found\r\nContent-Length: 0\r\n\r\n")) > 0)
            socket->disconnectFromHost();
    };
    QObject::connect(server, &QTcpServer::newConnection, server, [server, answer] {
        QTcpSocket* socket = server->nextPendingConnection();
        QObject::connect(socket, &QTcpSocket::readyRead, socket, [socket, answer] { answer(socket); });
    });
    QObject::connect(&m_thread, &QThread::finished, server, &QObject::deleteLater);
    server->moveToThread(&m_thread);
    m_thread.start();
}

WebServer::~WebServer()
{
    m_thread.quit();
    m_thread.wait();
}

QByteArray WebServer::address(const QByteArray& path) const
{
    return "http://127.0.0.1:" + QByteArray::number(m_port) + path;
}

QByteArrayList WebServer::requests() const
{
    const std::scoped_lock lock(m_mutex);
    return m_requests;
}

QByteArray WebServer::found(const QByteArray& body)
{
    return "HTTP/1.0 200 OK\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body;
}

QByteArray WebServer::redirect(const QByteArray& location)
{
    return "HTTP/1.0 302 Found\r\nContent-Length: 0\r\nLocation: " + location + "\r\n\r\n";
}

} // namespace axiomat::test

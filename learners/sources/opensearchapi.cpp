#include "learners/sources/opensearchapi.h"

#include "model/base/tr.h"

#include <QJsonDocument>

namespace axiomat::opensearch {

QByteArray lineOf(const QJsonObject& json)
{
    return QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n';
}

HttpReply send(Courier& courier, const QByteArray& method, const QString& action, const QByteArray& body)
{
    const SourceSettings& settings = courier.settings();
    const QUrl address(settings.text("address") + '/' + QUrl::toPercentEncoding(settings.text("index"), ",*") + action);
    const bool hasLines = action.startsWith("/_bulk") || action.startsWith("/_msearch");
    return courier.sendAuthorized(
        {address, {{"Content-Type", hasLines ? "application/x-ndjson" : "application/json"}}, method, body});
}

void checkItem(const Courier& courier, const QJsonValue& item)
{
    const QJsonValue error = item["error"];
    if (error.isUndefined())
        return;
    const QString reason = error["root_cause"][0]["reason"].toString(error["reason"].toString(error.toString()));
    throw courier.failure(Tr::tr("The server says: %1").arg(reason));
}

QJsonObject jsonOf(const Courier& courier, const HttpReply& reply)
{
    if (reply.status != 200 && reply.status != 401)
        checkItem(courier, QJsonDocument::fromJson(reply.body).object());
    return courier.jsonOf(reply);
}

} // namespace axiomat::opensearch

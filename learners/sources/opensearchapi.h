#pragma once

#include "learners/sources/courier.h"

namespace axiomat::opensearch {

/// One line of a request that holds many.
QByteArray lineOf(const QJsonObject& json);

/// A request about the source's index. `action` is what follows its name in the address, such as "/_bulk".
HttpReply send(Courier& courier, const QByteArray& method, const QString& action, const QByteArray& body = {});

/// Throws Error if a reply, or an item in one, tells of an error.
void checkItem(const Courier& courier, const QJsonValue& item);

/// The object in a successful reply. Throws Error, in the server's words if it has any.
QJsonObject jsonOf(const Courier& courier, const HttpReply& reply);

} // namespace axiomat::opensearch

#pragma once

#include "tests/support/webserver.h"

#include <QJsonObject>

namespace axiomat::test {

/// Answers as a MediaWiki with CirrusSearch does, from a few short articles on drinks and fruit.
QByteArray wikiReply(const WebRequest& request);

QByteArray jsonReply(const QJsonObject& json);

/// Those articles, by title.
QMap<QString, QString> wikiArticles();

} // namespace axiomat::test

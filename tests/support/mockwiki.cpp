#include "tests/support/mockwiki.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace axiomat::test {
namespace {

QJsonObject search(const WebRequest& request)
{
    const QMap<QString, QString> articles = wikiArticles();
    QStringList titles = articles.keys();
    for (const QRegularExpressionMatch& part :
         QRegularExpression("(intitle:)?\"([^\"]*)\"").globalMatch(request.field("srsearch"))) {
        titles.removeIf([&](const QString& title) {
            return !(part.captured(1).isEmpty() ? articles[title] : title)
                        .contains(part.captured(2), Qt::CaseInsensitive);
        });
    }
    QJsonArray found;
    for (const QString& title : titles.mid(0, request.field("srlimit").toInt()))
        found.append(QJsonObject{{"title", title}, {"timestamp", "2020-02-03T04:05:06Z"}});
    return {{"searchinfo", QJsonObject{{"totalhits", titles.size()}}}, {"search", found}};
}

} // namespace

QMap<QString, QString> wikiArticles()
{
    return {{"Apple", "An apple is a fruit that grows on trees in cool lands. Cider is pressed from the apple."},
            {"Cider", "Cider is a drink that is made from the fermented juice of fruit."},
            {"Drink", "A drink is a liquid for people to swallow. Drinks such as cider and green tea are sold widely."},
            {"Fruit",
             "A fruit is the part of a plant that holds its seeds. Fruits such as the apple and the quince keep well."},
            {"Green tea", "Green tea is a drink that is brewed from leaves which have not wilted."},
            {"Kvass", "Kvass is a drink that is fermented from rye bread in the east of Europe."},
            {"Quince", "The quince is a fruit that is too hard and sour to be eaten raw."}};
}

QByteArray jsonReply(const QJsonObject& json)
{
    return WebServer::found(QJsonDocument(json).toJson(), "application/json");
}

QByteArray wikiReply(const WebRequest& request)
{
    if (request.field("meta") == "siteinfo") {
        const QJsonObject general{{"generator", "MediaWiki 1.45"}, {"sitename", "Pantry"}, {"articlepath", "/wiki/$1"}};
        return jsonReply({{"query", QJsonObject{{"general", general},
                                                {"extensions", QJsonArray{QJsonObject{{"name", "CirrusSearch"}}}}}}});
    }
    if (request.field("action") == "parse")
        return jsonReply({{"parse", QJsonObject{{"text", "<p>" + wikiArticles()[request.field("page")] + "</p>"}}}});
    return jsonReply({{"query", search(request)}});
}

} // namespace axiomat::test

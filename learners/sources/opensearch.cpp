#include "learners/sources/engine.h"
#include "learners/sources/opensearchapi.h"
#include "model/base/tr.h"

#include <QDateTime>
#include <QJsonArray>

namespace axiomat {
namespace {

using namespace opensearch;

QJsonObject one(const QString& key, const QJsonValue& value)
{
    return {{key, value}};
}

/// A phrase is a value here, never query syntax.
QJsonObject anyOf(const Phrases& phrases, const QStringList& fields)
{
    QJsonArray choices;
    for (const QString& field : fields) {
        for (const QString& phrase : phrases)
            choices.append(one("match_phrase", one(field, phrase)));
    }
    return one("bool", QJsonObject{{"should", choices}, {"minimum_should_match", 1}});
}

/// A field's name may have dots, for objects in objects, and any level may be a list.
QStringList valuesAt(const QJsonValue& json, const QString& field)
{
    QStringList values;
    if (json.isArray()) {
        for (const QJsonValue each : json.toArray())
            values += valuesAt(each, field);
    } else if (field.isEmpty()) {
        values << json.toVariant().toString();
    } else if (!json[field].isUndefined()) {
        values = valuesAt(json[field], {});
    } else if (field.contains('.')) {
        values = valuesAt(json[field.section('.', 0, 0)], field.section('.', 1));
    }
    return values;
}

class OpenSearch : public Engine {
public:
    explicit OpenSearch(Courier& courier)
        : m_courier(courier), m_text(courier.settings().text("text-field")),
          m_title(courier.settings().text("title-field"))
    {
    }

    /// A field that is not there, or is not split into words, would count 0 for everything.
    QString open() override
    {
        const QString action = "/_field_caps?" + formEncoded({{"fields", m_text + ',' + m_title}});
        const QJsonObject reply = jsonOf(m_courier, send(m_courier, "GET", action));
        const auto isText = [&](const QString& field) {
            const QStringList types = reply["fields"][field].toObject().keys();
            return !types.isEmpty() && std::ranges::all_of(types, [&](const QString& type) {
                return (type.contains("text") || type == "search_as_you_type") &&
                       reply["fields"][field][type]["searchable"].toBool();
            });
        };
        if (!isText(m_text))
            throw m_courier.failure(Tr::tr("The index has no searchable text field “%1”.").arg(m_text));
        m_searchesTitles = isText(m_title);
        return Tr::tr("Index “%1”").arg(m_courier.settings().text("index"));
    }

    std::vector<qint64> count(std::span<const HitQuery> queries) override
    {
        std::vector<QJsonObject> searches;
        for (const HitQuery& query : queries) {
            if (query.inTitle && !m_searchesTitles)
                throw m_courier.failure(Tr::tr("The index has no searchable text field “%1”.").arg(m_title));
            QJsonArray filters;
            for (const Phrases& name : query.names)
                filters.append(anyOf(name, {query.inTitle ? m_title : m_text}));
            if (!query.context.isEmpty())
                filters.append(anyOf(query.context, {m_text}));
            searches.push_back(
                {{"query", one("bool", one("filter", filters))}, {"size", 0}, {"track_total_hits", true}});
        }
        std::vector<qint64> counts;
        for (const QJsonValue& hits : hitsOf(searches, {{"request_cache", false}})) {
            if (hits["total"]["relation"] != "eq" || hits["total"]["value"].toInteger(-1) < 0)
                throw m_courier.failure(Tr::tr("The server gave no exact count."));
            counts.push_back(hits["total"]["value"].toInteger());
        }
        return counts;
    }

    std::vector<std::vector<PageLink>> search(std::span<const Phrases> names, int limit, int /*resultPage*/) override
    {
        const QString url = m_courier.settings().text("url-field");
        const QString date = m_courier.settings().text("date-field");
        QStringList cited{m_title, url, date};
        cited.removeAll(QString());
        const QStringList fields = m_searchesTitles ? QStringList{m_text, m_title} : QStringList{m_text};
        std::vector<QJsonObject> searches;
        for (const Phrases& name : names)
            searches.push_back({{"query", anyOf(name, fields)},
                                {"size", limit},
                                {"track_total_hits", false},
                                {"_source", cited.isEmpty() ? QJsonValue(false) : QJsonArray::fromStringList(cited)}});
        std::vector<std::vector<PageLink>> found;
        for (const QJsonValue& hits : hitsOf(searches, {})) {
            std::vector<PageLink>& links = found.emplace_back();
            for (const QJsonValue hit : hits["hits"].toArray()) {
                const auto first = [&](const QString& field) {
                    return field.isEmpty() ? QString() : valuesAt(hit["_source"], field).value(0);
                };
                const QString stored = m_courier.settings().text("address") + '/' + hit["_index"].toString() +
                                       "/_doc/" + QUrl::toPercentEncoding(hit["_id"].toString());
                links.push_back(
                    {idOf(hit), first(m_title), first(url).isEmpty() ? stored : first(url), dayOf(first(date))});
            }
        }
        return found;
    }

    std::vector<FetchedPage> fetch(std::span<const PageLink> links) override
    {
        // A search finds a document through an alias and whatever its routing, which a plain get does not.
        std::map<QString, QJsonArray> idsByIndex;
        for (const PageLink& link : links)
            idsByIndex[link.id.section('/', 0, 0)].append(link.id.section('/', 1));
        std::vector<QJsonObject> searches;
        for (const auto& [index, ids] : idsByIndex) {
            const QJsonArray filters{one("term", one("_index", index)), one("ids", one("values", ids))};
            searches.push_back(
                {{"query", one("bool", one("filter", filters))}, {"size", ids.size()}, {"_source", m_text}});
        }
        QHash<QString, QString> texts;
        for (const QJsonValue& hits : hitsOf(searches, {})) {
            for (const QJsonValue hit : hits["hits"].toArray())
                texts[idOf(hit)] = valuesAt(hit["_source"], m_text).join("\n\n");
        }
        std::vector<FetchedPage> pages;
        for (const PageLink& link : links)
            pages.push_back({texts.value(link.id)});
        return pages;
    }

private:
    static QString idOf(const QJsonValue& hit) { return hit["_index"].toString() + '/' + hit["_id"].toString(); }

    std::vector<QJsonValue> hitsOf(const std::vector<QJsonObject>& searches, const QJsonObject& options)
    {
        QByteArray body;
        for (const QJsonObject& search : searches)
            body += lineOf(options) + lineOf(search);
        const QJsonArray replies = jsonOf(m_courier, send(m_courier, "POST", "/_msearch", body))["responses"].toArray();
        if (replies.size() != std::ssize(searches))
            throw m_courier.failure(Tr::tr("The reply lacks the results of the search."));
        std::vector<QJsonValue> hits;
        for (const QJsonValue reply : replies) {
            checkItem(m_courier, reply);
            const QJsonValue shards = reply["_shards"];
            if (reply["timed_out"].toBool(true) || reply["terminated_early"].toBool() ||
                shards["successful"].toInt(-1) != shards["total"].toInt() || reply["_clusters"]["skipped"].toInt() > 0)
                throw m_courier.failure(Tr::tr("The server searched only a part of the index."));
            hits.push_back(reply["hits"]);
        }
        return hits;
    }

    Courier& m_courier;
    QString m_text;
    QString m_title;
    bool m_searchesTitles = false;
};

} // namespace

std::unique_ptr<Engine> openSearchEngine(Courier& courier)
{
    return std::make_unique<OpenSearch>(courier);
}

} // namespace axiomat

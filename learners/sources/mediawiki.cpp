#include "learners/corpus/formats/html.h"
#include "learners/sources/engine.h"
#include "learners/sources/replycache.h"
#include "model/base/strings.h"
#include "model/base/tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace axiomat {
namespace {

using Fields = QList<std::pair<QString, QString>>;

constexpr qsizetype longestQuery = 300;

QString errorCodeOf(const QJsonObject& reply)
{
    return reply["error"]["code"].toString();
}

class MediaWiki : public Engine {
public:
    explicit MediaWiki(Courier& courier) : m_courier(courier) {}

    QString open() override
    {
        signIn();
        const QJsonValue site = askAboutSite();
        adaptTo(site);
        return QString("%1, %2%3")
            .arg(site["general"]["sitename"].toString(), site["general"]["generator"].toString(),
                 m_hasCirrus ? ", CirrusSearch" : "");
    }

    void resume(ReplyCache& saved) override
    {
        signIn();
        // It holds for a day only, since a wiki may change its search engine and with it the syntax.
        if (const auto site = saved.find("site"); site && site->date == QDate::currentDate())
            return adaptTo(site->value);
        const QJsonValue site = askAboutSite();
        saved.keep({{"site", site}});
        adaptTo(site);
    }

    std::vector<qint64> count(std::span<const HitQuery> queries) override
    {
        const HitQuery& query = queries.front();
        const bool searchesTitles = query.inTitle && !m_hasCirrus;
        if (query.context.size() > (searchesTitles ? 0 : 1))
            throw m_courier.failure(searchesTitles ? Tr::tr("This wiki cannot search titles and context words at once.")
                                                   : Tr::tr("A wiki can take only one context word."));
        QStringList parts;
        for (const Phrases& name : query.names)
            parts << (query.inTitle && m_hasCirrus ? "intitle:" + quotedPhrase(name.first()) : phraseOf(name));
        if (!query.context.isEmpty())
            parts << phraseOf(query.context);
        const QJsonValue found = find(parts.join(' '), searchesTitles ? "title" : "text", 1);
        const QJsonValue info = found["searchinfo"];
        if (info.toObject().contains("approximate_totalhits"))
            throw m_courier.failure(Tr::tr("The wiki only estimates the hits for %1.").arg(parts.join(' ')));
        if (info["totalhits"].toInteger(-1) < 0)
            throw m_courier.failure(Tr::tr("The wiki does not count the hits for %1.").arg(parts.join(' ')));
        return {info["totalhits"].toInteger()};
    }

    std::vector<std::vector<PageLink>> search(std::span<const Phrases> names, int limit, int /*resultPage*/) override
    {
        std::vector<PageLink> links;
        for (const QJsonValue hit : find(phraseOf(names.front()), "text", limit)["search"].toArray()) {
            const QString title = hit["title"].toString();
            const QString path = QUrl::toPercentEncoding(QString(title).replace(' ', '_'), "/:(),");
            const QUrl url = m_courier.settings().address().resolved(QString(m_pagePattern).replace("$1", path));
            links.push_back({title, title, url.toString(), dayOf(hit["timestamp"].toString())});
        }
        return {links};
    }

    std::vector<FetchedPage> fetch(std::span<const PageLink> links) override
    {
        // Unlike plain-text extracts, every wiki has this.
        const QJsonObject reply = ask({{"action", "parse"},
                                       {"page", links.front().id},
                                       {"prop", "text"},
                                       {"redirects", "1"},
                                       {"disableeditsection", "1"},
                                       {"disablelimitreport", "1"},
                                       {"disabletoc", "1"}});
        if (errorCodeOf(reply) == "missingtitle" || errorCodeOf(reply) == "permissiondenied")
            return {{.refusal = reply["error"]["info"].toString()}};
        const QJsonValue html = checked(reply)["parse"]["text"];
        if (!html.isString())
            throw m_courier.failure(Tr::tr("The reply lacks the text of the page."));
        try {
            return {{.text = plainTextOf(readHtml(viewOf(html.toString().toUtf8())).text)}};
        } catch (const Error& error) {
            return {{.refusal = error.diagnostic().cause}};
        }
    }

private:
    QJsonValue askAboutSite()
    {
        QJsonValue site =
            checked(ask({{"action", "query"}, {"meta", "siteinfo"}, {"siprop", "general|extensions"}}))["query"];
        if (!site["general"]["generator"].isString())
            throw m_courier.failure(Tr::tr("The server is no MediaWiki."));
        return site;
    }

    void adaptTo(const QJsonValue& site)
    {
        const QJsonValue general = site["general"];
        for (const QJsonValue extension : site["extensions"].toArray())
            m_hasCirrus = m_hasCirrus || extension["name"] == "CirrusSearch";
        m_doublesPossessives = general["dbtype"] == "mysql" || general["dbtype"] == "sqlite";
        m_pagePattern = general["server"].toString() + general["articlepath"].toString();
    }

    QString phraseOf(const Phrases& name) const
    {
        static const QRegularExpression possessive(R"(([^\s"]+)'s(?=[ "]))");
        QString phrase = quotedPhrase(name.first());
        // CirrusSearch stems a phrase with a tilde, so that singular and plural count alike.
        if (m_hasCirrus)
            return phrase + '~';
        return m_doublesPossessives ? phrase.replace(possessive, R"(\1 \1's)") : phrase;
    }

    QJsonValue find(const QString& query, const QString& what, int limit)
    {
        if (m_hasCirrus && query.size() > longestQuery)
            throw m_courier.failure(Tr::tr("The query %1 is longer than a wiki allows.").arg(query));
        const QJsonValue reply = checked(ask({{"action", "query"},
                                              {"list", "search"},
                                              {"srsearch", query},
                                              {"srwhat", what},
                                              {"srnamespace", "0"},
                                              {"srlimit", QString::number(limit)},
                                              {"srinfo", "totalhits"},
                                              {"srprop", "timestamp"}}));
        // That is how a search that ran out of time tells of its partial result.
        if (const QJsonValue warning = reply["warnings"]["search"]; !warning.isUndefined())
            throw m_courier.failure(Tr::tr("The wiki warns: %1").arg(warning["warnings"].toString()));
        if (!reply["query"]["search"].isArray())
            throw m_courier.failure(Tr::tr("The reply lacks the results of the search."));
        return reply["query"];
    }

    void signIn()
    {
        if (m_courier.credentials().user.isEmpty())
            return;
        const QJsonValue tokens = checked(ask({{"action", "query"}, {"meta", "tokens"}, {"type", "login"}}));
        const QJsonValue reply =
            checked(ask({{"action", "login"}}, {{"lgname", m_courier.credentials().user},
                                                {"lgpassword", m_courier.credentials().password},
                                                {"lgtoken", tokens["query"]["tokens"]["logintoken"].toString()}}));
        if (reply["login"]["result"] != "Success")
            throw m_courier.failure(Tr::tr("The server does not accept the user and password."));
    }

    QJsonObject ask(const Fields& fields, const Fields& posted = {})
    {
        HttpRequest request{m_courier.settings().address()};
        request.address.setQuery(
            formEncoded(fields + Fields{{"format", "json"}, {"formatversion", "2"}, {"maxlag", "5"}}));
        request.headers.emplace_back("User-Agent",
                                     "Axiomat/" AXIOMAT_VERSION " (" +
                                         QUrl::toPercentEncoding(m_courier.settings().text("contact"), "@:/+ ;,") +
                                         ") Qt/" QT_VERSION_STR);
        if (!posted.isEmpty()) {
            request.method = "POST";
            request.headers.emplace_back("Content-Type", "application/x-www-form-urlencoded");
            request.body = formEncoded(posted);
        }
        return m_courier.jsonOf(m_courier.send(request, [](const HttpReply& reply) {
            const QString code = errorCodeOf(QJsonDocument::fromJson(reply.body).object());
            return code == "maxlag" || code == "ratelimited" || code == "cirrussearch-too-busy-error";
        }));
    }

    QJsonValue checked(const QJsonObject& reply) const
    {
        if (errorCodeOf(reply) == "readapidenied")
            throw m_courier.failure(Tr::tr("The wiki is private. Give the source the user of a bot password."));
        if (reply.contains("error"))
            throw m_courier.failure(Tr::tr("The wiki says: %1").arg(reply["error"]["info"].toString()));
        return reply;
    }

    Courier& m_courier;
    bool m_hasCirrus = false;
    bool m_doublesPossessives = false; ///< its own search indexes "John's wort" as "john john's wort"
    QString m_pagePattern;             ///< with "$1" for the title
};

} // namespace

std::unique_ptr<Engine> mediaWikiEngine(Courier& courier)
{
    return std::make_unique<MediaWiki>(courier);
}

} // namespace axiomat

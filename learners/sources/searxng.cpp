#include "learners/corpus/formats/decoding.h"
#include "learners/corpus/formats/html.h"
#include "learners/corpus/formats/pdf.h"
#include "learners/corpus/formats/plaintext.h"
#include "learners/sources/engine.h"
#include "model/base/strings.h"
#include "model/base/tr.h"
#include "model/web/download.h"

#include <QJsonArray>
#include <future>

namespace axiomat {
namespace {

using namespace std::chrono_literals;

ExtractedText textIn(const HttpReply& reply, const Progress& progress)
{
    if (reply.type == "application/pdf")
        return readPdf(reply.body, progress);
    if (reply.type == "text/plain")
        return readPlainText(viewOf(documentAsUtf8(reply.body, reply.charset)));
    return readHtml(
        viewOf(documentAsUtf8(reply.body, reply.charset.isEmpty() ? declaredCharset(reply.body) : reply.charset)));
}

FetchedPage pageAt(const QUrl& address, HostRule mayReach, const Progress& progress)
{
    const QByteArrayList types{"text/html", "application/xhtml+xml", "text/plain", "application/pdf"};
    const DownloadLimits limits{{.bytes = 8 << 20, .silence = 10s, .total = 30s, .types = types}, 5, mayReach};
    bool hasArrived = false;
    try {
        const HttpReply reply = fetch(address, types.join(", "), limits, progress);
        if (reply.status != 200)
            return {.refusal = Tr::tr("The server answered with HTTP status %1.").arg(reply.status),
                    .mayPassLater = reply.status == 429 || reply.status >= 500};
        hasArrived = true;
        const ExtractedText page = textIn(reply, progress);
        return {plainTextOf(page.text), page.title};
    } catch (const UnfitReply& error) {
        return {.refusal = error.diagnostic().cause};
    } catch (const Error& error) {
        return {.refusal = error.diagnostic().cause, .mayPassLater = !hasArrived};
    }
}

class Searxng : public Engine {
public:
    Searxng(Courier& courier, HostRule mayReach) : m_courier(courier), m_mayReach(mayReach) {}

    /// Only a search tells whether an instance gives JSON.
    QString open() override { return "SearXNG"; }

    std::vector<qint64> count(std::span<const HitQuery> /*queries*/) override
    {
        throw m_courier.failure(Tr::tr("SearXNG gives pages, but no hit counts."));
    }

    std::vector<std::vector<PageLink>> search(std::span<const Phrases> names, int /*limit*/, int resultPage) override
    {
        QList<std::pair<QString, QString>> fields{{"q", quotedPhrase(names.front().first())},
                                                  {"format", "json"},
                                                  {"pageno", QString::number(resultPage)},
                                                  {"categories", "general"}};
        if (const QString language = m_courier.settings().text("language"); !language.isEmpty())
            fields.append({"language", language});
        const HttpReply reply =
            m_courier.sendAuthorized({QUrl(m_courier.settings().text("address") + "/search?" + formEncoded(fields))});
        if (reply.status == 403)
            throw m_courier.failure(Tr::tr("The instance refuses to give JSON. Its owner must add “json” to "
                                           "search.formats in settings.yml."));
        const QJsonObject json = m_courier.jsonOf(reply);
        if (!json["results"].isArray())
            throw m_courier.failure(Tr::tr("The reply lacks the results of the search."));
        const QJsonArray results = json["results"].toArray();
        if (const QJsonArray silent = json["unresponsive_engines"].toArray(); results.isEmpty() && !silent.isEmpty())
            throw FailedSearch(Tr::tr("The instance found nothing on “%1”, and its engine “%2” failed: %3")
                                   .arg(names.front().first(), silent[0][0].toString(), silent[0][1].toString()),
                               m_courier.settings().endpoint());
        std::vector<PageLink> links;
        for (const QJsonValue result : results) {
            const QString url = QUrl(result["url"].toString()).toString(QUrl::RemoveFragment | QUrl::RemoveUserInfo);
            if (!url.isEmpty())
                links.push_back({url, result["title"].toString(), url, dayOf(result["publishedDate"].toString())});
        }
        return {links};
    }

    std::vector<FetchedPage> fetch(std::span<const PageLink> links) override
    {
        std::vector<std::future<FetchedPage>> downloads;
        for (const PageLink& link : links)
            downloads.push_back(
                std::async(std::launch::async, pageAt, QUrl(link.id), m_mayReach, m_courier.progress()));
        std::vector<FetchedPage> pages;
        for (std::future<FetchedPage>& download : downloads) {
            // The pages that did arrive are kept. The caller meets the stop next.
            try {
                pages.push_back(download.get());
            } catch (const Cancelled&) {
                pages.push_back({.mayPassLater = true});
            }
        }
        return pages;
    }

private:
    Courier& m_courier;
    HostRule m_mayReach;
};

} // namespace

std::unique_ptr<Engine> searxngEngine(Courier& courier, HostRule mayReach)
{
    return std::make_unique<Searxng>(courier, mayReach);
}

} // namespace axiomat

#include "learners/sources/source.h"
#include "model/base/files.h"
#include "model/base/tr.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QSet>

namespace axiomat {
namespace {

constexpr qint64 maxGatheredBytes = qint64{1} << 30;

QByteArray pageQuestion(const PageLink& link)
{
    return "page " + link.id.toUtf8();
}

QJsonArray toJson(const std::vector<PageLink>& links)
{
    QJsonArray json;
    for (const PageLink& link : links)
        json.append(QJsonArray{link.id, link.title, link.url, link.date});
    return json;
}

/// One name's search, as far as the saved replies take it.
struct Search {
    Phrases name;
    std::vector<PageLink> links;
    int nextPage = 1; ///< 0 once it is complete
};

} // namespace

class RemoteSource::Gathering {
public:
    Gathering(RemoteSource& source, const std::vector<Phrases>& names, int pagesEach, const Progress& progress)
        : m_source(source), m_traits(source.traits()), m_cache(source.settings()), m_pagesEach(pagesEach),
          m_progress(progress)
    {
        for (const Phrases& name : names)
            advance(m_searches.emplace_back(Search{name}));
    }

    GatheredPages run()
    {
        const std::vector<Search*> searches = openSearches();
        const std::size_t pages = missingPages().size() + searches.size() * m_pagesEach;
        if (pages > 0) {
            if (const auto courier = askFor(searches, pages)) {
                const auto engine = engineFor(*courier, m_source.m_mayReach);
                engine->resume(m_cache);
                search(*engine);
                fetch(*engine);
            } else if (!searches.empty()) {
                m_result.skipped.push_back({Tr::tr("The saved replies lack %Ln name(s), starting with “%1”.", nullptr,
                                                   static_cast<int>(searches.size()))
                                                .arg(searches.front()->name.first())});
            }
        }
        write();
        return std::move(m_result);
    }

private:
    QByteArray questionOf(const Search& search) const
    {
        // An engine that pages gives what it likes, however many were wanted.
        const int size = m_traits.resultPages > 1 ? 0 : m_pagesEach;
        return QJsonDocument(QJsonArray{"search", QJsonArray::fromStringList(search.name), size, search.nextPage})
            .toJson(QJsonDocument::Compact);
    }

    std::optional<CachedReply> saved(const QByteArray& question)
    {
        m_progress.checkStop();
        std::optional<CachedReply> reply = m_cache.find(question);
        if (reply && (!m_result.oldest.isValid() || reply->date < m_result.oldest))
            m_result.oldest = reply->date;
        return reply;
    }

    void advance(Search& search)
    {
        while (search.nextPage > 0) {
            const std::optional<CachedReply> reply = saved(questionOf(search));
            if (!reply)
                return;
            const std::size_t before = search.links.size();
            for (const QJsonValue link : reply->value.toArray()) {
                if (std::ssize(search.links) < m_pagesEach &&
                    std::ranges::count(search.links, link[0].toString(), &PageLink::id) == 0)
                    search.links.push_back(
                        {link[0].toString(), link[1].toString(), link[2].toString(), link[3].toString()});
            }
            const bool goesOn = search.links.size() > before && std::ssize(search.links) < m_pagesEach &&
                                search.nextPage < m_traits.resultPages;
            search.nextPage = goesOn ? search.nextPage + 1 : 0;
        }
    }

    std::vector<Search*> openSearches()
    {
        std::vector<Search*> open;
        for (Search& search : m_searches) {
            if (search.nextPage > 0)
                open.push_back(&search);
        }
        return open;
    }

    std::vector<PageLink> distinctLinks() const
    {
        std::vector<PageLink> links;
        QSet<QString> seen;
        for (const Search& search : m_searches) {
            for (const PageLink& link : search.links) {
                if (!seen.contains(link.id))
                    links.push_back(link);
                seen << link.id;
            }
        }
        return links;
    }

    std::vector<PageLink> missingPages() const
    {
        std::vector<PageLink> links = distinctLinks();
        std::erase_if(links, [&](const PageLink& link) { return m_cache.has(pageQuestion(link)); });
        return links;
    }

    std::unique_ptr<Courier> askFor(const std::vector<Search*>& searches, std::size_t pages)
    {
        RequestPlan plan{
            .purpose = Tr::tr("Search for these names, and read the best %Ln page(s) of each.", nullptr, m_pagesEach),
            .requests = requestsFor(searches.size(), m_traits.searchesPerRequest) * m_traits.resultPages,
            .canStayOffline = m_result.oldest.isValid()};
        if (searches.empty())
            plan.purpose = Tr::tr("Read the pages that are still missing.");
        for (const Search* search : searches)
            plan.labels << shownFormsOf(search->name, m_traits);
        if (!m_traits.fetchesElsewhere) {
            plan.requests += requestsFor(pages, m_traits.pagesAtOnce);
            return m_source.courierFor(plan, m_progress);
        }
        plan.purpose += ' ' + Tr::tr("The instance passes names on to its search engines, and the pages are downloaded "
                                     "from their own sites.");
        return m_source.courierFor(plan, m_progress, static_cast<qint64>(pages));
    }

    void search(Engine& engine)
    {
        const QString stage = Tr::tr("Searching %1").arg(m_source.settings().name);
        for (std::vector<Search*> open = openSearches(); !open.empty(); open = openSearches()) {
            for (std::size_t first = 0; first < open.size(); first += m_traits.searchesPerRequest) {
                m_progress.report(stage, static_cast<double>(first) / static_cast<double>(open.size()));
                const auto batch =
                    std::span(open).subspan(first, std::min(m_traits.searchesPerRequest, open.size() - first));
                searchOnce(engine, batch);
            }
        }
    }

    void searchOnce(Engine& engine, std::span<Search*> batch)
    {
        std::vector<Phrases> names;
        for (const Search* search : batch)
            names.push_back(search->name);
        std::vector<std::pair<QByteArray, QJsonValue>> replies;
        try {
            for (const std::vector<PageLink>& links : engine.search(names, m_pagesEach, batch.front()->nextPage))
                replies.emplace_back(questionOf(*batch[replies.size()]), toJson(links));
        } catch (const FailedSearch& error) {
            // Nothing is saved, so the next run asks again.
            m_result.skipped.push_back(error.diagnostic());
            for (Search* search : batch)
                search->nextPage = 0;
        }
        m_cache.keep(replies);
        for (Search* search : batch)
            advance(*search);
    }

    void fetch(Engine& engine)
    {
        const QString stage = Tr::tr("Reading the pages from %1").arg(m_source.settings().name);
        const std::vector<PageLink> links = missingPages();
        for (std::size_t first = 0; first < links.size(); first += m_traits.pagesAtOnce) {
            m_progress.report(stage, static_cast<double>(first) / static_cast<double>(links.size()));
            const auto batch = std::span(links).subspan(first, std::min(m_traits.pagesAtOnce, links.size() - first));
            const std::vector<FetchedPage> pages = engine.fetch(batch);
            std::vector<std::pair<QByteArray, QJsonValue>> replies;
            for (std::size_t index = 0; index < pages.size(); ++index) {
                const FetchedPage& page = pages[index];
                if (page.mayPassLater)
                    m_failures[batch[index].id] = page.refusal;
                else
                    replies.emplace_back(pageQuestion(batch[index]), QJsonArray{page.text, page.title, page.refusal});
            }
            m_cache.keep(replies);
        }
    }

    void write()
    {
        m_progress.report(Tr::tr("Collecting the pages"));
        QByteArray lines;
        for (const PageLink& link : distinctLinks()) {
            const std::optional<CachedReply> page = saved(pageQuestion(link));
            const QString text = page ? page->value[0].toString() : QString();
            if (text.trimmed().isEmpty()) {
                const QString cause = page ? page->value[2].toString()
                                           : m_failures.value(link.id, Tr::tr("It is not among the saved replies."));
                m_result.skipped.push_back({cause.isEmpty() ? Tr::tr("The page has no text.") : cause, link.url});
                continue;
            }
            const QString title = page->value[1].toString();
            lines +=
                QJsonDocument(QJsonObject{{"title", title.isEmpty() ? link.title : title},
                                          {"text", text},
                                          {"url", link.url},
                                          {"date", link.date.isEmpty() ? page->date.toString(Qt::ISODate) : link.date}})
                    .toJson(QJsonDocument::Compact) +
                '\n';
            ++m_result.count;
            if (lines.size() > maxGatheredBytes)
                throw Error(Tr::tr("The pages exceed 1 GB. Ask for fewer names or pages."),
                            m_source.settings().endpoint());
        }
        if (lines.isEmpty())
            return;
        // Named by its content, so that a later run finds it indexed.
        m_result.path = ReplyCache::folderOf(m_source.settings()) + '/' + digestOf(lines).left(24) + ".jsonl";
        if (!QFileInfo::exists(m_result.path))
            writeFileAtomically(m_result.path, lines);
    }

    RemoteSource& m_source;
    const EngineTraits& m_traits;
    ReplyCache m_cache;
    int m_pagesEach;
    const Progress& m_progress;
    std::vector<Search> m_searches;
    QHash<QString, QString> m_failures; ///< of this attempt, by the link's id
    GatheredPages m_result;
};

GatheredPages RemoteSource::gather(const std::vector<Phrases>& names, int pagesEach, const Progress& progress)
{
    const std::scoped_lock lock(m_mutex);
    return Gathering(*this, names, pagesEach, progress).run();
}

} // namespace axiomat

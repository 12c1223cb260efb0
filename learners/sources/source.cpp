#include "learners/sources/source.h"

#include "model/base/tr.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <cmath>

namespace axiomat {
namespace {

QByteArray questionOf(const HitQuery& query)
{
    // Both orders of a pair are one question.
    std::vector<Phrases> names = query.names;
    std::ranges::sort(names, std::less());
    QJsonArray question{"count", query.inTitle, QJsonArray::fromStringList(query.context)};
    for (const Phrases& name : names)
        question.append(QJsonArray::fromStringList(name));
    return QJsonDocument(question).toJson(QJsonDocument::Compact);
}

QStringList labelsIn(const std::vector<HitQuery>& queries, const EngineTraits& traits)
{
    QStringList labels;
    for (const HitQuery& query : queries) {
        for (const Phrases& name : query.names)
            labels << shownFormsOf(name, traits);
        labels << query.context;
    }
    labels.removeDuplicates();
    return labels;
}

} // namespace

RemoteSource::RemoteSource(SourceSettings settings, AskConsent askConsent, HostRule mayReach)
    : m_settings(std::move(settings)), m_traits(traitsOf(m_settings)), m_askConsent(std::move(askConsent)),
      m_mayReach(mayReach), m_credentials(Credentials::of(m_settings))
{
}

double RemoteSource::secondsPerRequest() const
{
    const double rate = m_settings.values["rate"].toDouble();
    return std::max(m_traits.secondsPerRequest, rate > 0 ? 60 / rate : 0);
}

qint64 RemoteSource::usualNames(int pagesEach) const
{
    constexpr double seconds = 600;
    constexpr qint64 most = 20'000;
    const double pageSeconds = m_traits.fetchesElsewhere ? m_traits.secondsPerRequest : secondsPerRequest();
    const double each = secondsPerRequest() / static_cast<double>(m_traits.searchesPerRequest) +
                        pageSeconds * pagesEach / static_cast<double>(m_traits.pagesAtOnce);
    return std::clamp<qint64>(std::llround(seconds / each), 1, most);
}

std::unique_ptr<Courier> RemoteSource::courierFor(RequestPlan plan, const Progress& progress, qint64 downloads)
{
    plan.source = m_settings.name;
    plan.address = m_settings.endpoint();
    plan.requests += m_traits.openingRequests;
    plan.time = std::chrono::seconds(
        std::llround(static_cast<double>(plan.requests) * secondsPerRequest() +
                     static_cast<double>(requestsFor(downloads, m_traits.pagesAtOnce)) * m_traits.secondsPerRequest));
    plan.requests += downloads;
    if (m_credentials.lacksPassword())
        plan.passwordOf = m_credentials.user;
    if (!m_askConsent)
        throw Error(Tr::tr("Nothing is sent to a source without consent."), plan.address);
    progress.report(Tr::tr("Waiting for consent"));
    const Consent consent = m_askConsent(plan, progress);
    if (consent.answer != Consent::Answer::Send)
        return nullptr;
    if (m_credentials.lacksPassword())
        m_credentials.password = consent.password;
    return std::make_unique<Courier>(m_settings, m_credentials, progress);
}

std::vector<HitCount> RemoteSource::count(const std::vector<HitQuery>& queries, const Progress& progress)
{
    if (m_traits.countsPerRequest == 0)
        throw Error(Tr::tr("This kind of source gives pages, but no hit counts. Choose another method or source."),
                    m_settings.endpoint());
    const std::scoped_lock lock(m_mutex);
    ReplyCache cache(m_settings);
    std::vector<HitQuery> open;
    // Each is read once, since the saved replies may be deleted meanwhile.
    QHash<QByteArray, HitCount> known;
    for (const HitQuery& query : queries) {
        progress.checkStop();
        const QByteArray question = questionOf(query);
        if (known.contains(question))
            continue;
        HitCount& count = known[question];
        if (const std::optional<CachedReply> reply = cache.find(question))
            count = {reply->value.toInteger(), reply->date};
        else
            open.push_back(query);
    }
    if (!open.empty()) {
        const auto courier = courierFor({.purpose = Tr::tr("Count the hits of these names, alone and in pairs."),
                                         .labels = labelsIn(open, m_traits),
                                         .requests = requestsFor(open.size(), m_traits.countsPerRequest)},
                                        progress);
        if (!courier)
            throw Error(Tr::tr("The saved replies lack %Ln hit count(s).", nullptr, static_cast<int>(open.size())),
                        m_settings.endpoint());
        const auto engine = engineFor(*courier, m_mayReach);
        engine->resume(cache);
        for (std::size_t first = 0; first < open.size(); first += m_traits.countsPerRequest) {
            progress.report(Tr::tr("Counting hits in %1").arg(m_settings.name),
                            static_cast<double>(first) / static_cast<double>(open.size()));
            const auto batch = std::span(open).subspan(first, std::min(m_traits.countsPerRequest, open.size() - first));
            std::vector<std::pair<QByteArray, QJsonValue>> replies;
            for (const qint64 hits : engine->count(batch)) {
                replies.emplace_back(questionOf(batch[replies.size()]), hits);
                known[replies.back().first] = {hits, QDate::currentDate()};
            }
            cache.keep(replies);
        }
    }
    std::vector<HitCount> counts;
    for (const HitQuery& query : queries)
        counts.push_back(known.value(questionOf(query)));
    return counts;
}

QString testSource(const SourceSettings& settings, const AskConsent& askConsent, const Progress& progress)
{
    const Phrases word{"water"};
    RemoteSource source(settings, [&](const RequestPlan& plan, const Progress& waiting) {
        return plan.passwordOf.isEmpty() ? Consent{Consent::Answer::Send} : askConsent(plan, waiting);
    });
    const auto courier = source.courierFor(
        {.purpose = Tr::tr("Test the source with one word."), .labels = word, .requests = 1}, progress);
    if (!courier)
        throw Cancelled();
    progress.report(Tr::tr("Connecting"));
    const auto engine = engineFor(*courier, isPublic);
    const QString server = engine->open();
    const HitQuery query{{word}};
    const qint64 hits = source.traits().countsPerRequest > 0 ? engine->count({&query, 1}).front()
                                                             : std::ssize(engine->search({&word, 1}, 1, 1).front());
    return Tr::tr("%1 answers, and finds %Ln document(s) with “%2”.", nullptr, static_cast<int>(hits))
        .arg(server, word.first());
}

} // namespace axiomat

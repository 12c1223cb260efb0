#include "learners/sources/engine.h"

#include <QDate>
#include <QRegularExpression>

namespace axiomat {

EngineTraits traitsOf(const SourceSettings& settings)
{
    if (settings.kind == "mediawiki")
        return {.countsPerRequest = 1, .openingRequests = settings.text("user").isEmpty() ? 1 : 3};
    if (settings.kind == "searxng")
        return {.resultPages = 2, .pagesAtOnce = 4, .fetchesElsewhere = true, .secondsPerRequest = 1};
    return {.countsPerRequest = 500,
            .searchesPerRequest = 200,
            .pagesAtOnce = 200,
            .openingRequests = 1,
            .takesAllForms = true,
            .usualPages = 20};
}

std::unique_ptr<Engine> engineFor(Courier& courier, HostRule mayReach)
{
    if (courier.settings().kind == "mediawiki")
        return mediaWikiEngine(courier);
    return courier.settings().kind == "searxng" ? searxngEngine(courier, mayReach) : openSearchEngine(courier);
}

QString shownFormsOf(const Phrases& name, const EngineTraits& traits)
{
    return traits.takesAllForms ? name.join(" / ") : name.first();
}

QString quotedPhrase(const QString& name)
{
    // SearXNG splits at spaces first, and takes a word that starts with ! : or < for a command.
    static const QRegularExpression syntax(R"(["“”„«»\\*?~!:<>|\p{Cc}])");
    return '"' + QString(name).replace(syntax, " ").simplified() + '"';
}

QString plainTextOf(const std::string& cleaned)
{
    return QString::fromStdString(cleaned).replace('\n', "\n\n");
}

QString dayOf(const QString& text)
{
    return QDate::fromString(text.left(10), Qt::ISODate).toString(Qt::ISODate);
}

} // namespace axiomat

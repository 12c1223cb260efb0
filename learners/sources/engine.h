#pragma once

#include "learners/sources/courier.h"
#include "model/base/error.h"

#include <span>

class QHostAddress;

namespace axiomat {

class ReplyCache;

/// The forms of one name, as plain text. An engine that cannot ask for any of several uses the first.
using Phrases = QStringList;

/// A label that is longer is a description, and two of them would not fit into a wiki's query.
constexpr qsizetype longestName = 100;

/// The documents that have all these names.
struct HitQuery {
    std::vector<Phrases> names;
    bool inTitle = false; ///< that holds for the names, not for the context
    Phrases context;      ///< one of these must occur too, if there are any
};

/// A document that a search found.
struct PageLink {
    QString id; ///< what its engine fetches it by
    QString title;
    QString url;
    QString date; ///< as in 2027-01-31; empty if unknown
};

struct FetchedPage {
    QString text;
    QString title;             ///< empty to keep that of the link
    QString refusal;           ///< why there is no text
    bool mayPassLater = false; ///< whether asking again might give one
};

/// What one request to an engine can do, and costs.
struct EngineTraits {
    std::size_t countsPerRequest = 0; ///< 0 if it has no counts to trust
    std::size_t searchesPerRequest = 1;
    int resultPages = 1;            ///< how many requests one search may take
    std::size_t pagesAtOnce = 1;    ///< in one call of Engine::fetch()
    bool fetchesElsewhere = false;  ///< each page is then a request to its own site
    int openingRequests = 0;        ///< before the first query
    bool takesAllForms = false;     ///< of a name, and not just the first
    int usualPages = 3;             ///< for each name
    double secondsPerRequest = 0.3; ///< roughly, if no rate limits it
};

/// The search for these names failed, but that for others may not.
class FailedSearch : public Error {
public:
    using Error::Error;
};

/// The dialect of one kind of server. Each call but fetch() is one request. Everything throws Error and Cancelled: a
/// failure, a partial result or an estimate is never an answer.
class Engine {
public:
    virtual ~Engine() = default;

    /// Makes sure that the server is of this kind and can be searched, and says what it is. It is called first.
    virtual QString open() = 0;
    /// In place of open(), for a run that may have been here before.
    virtual void resume(ReplyCache& /*saved*/) { open(); }
    virtual std::vector<qint64> count(std::span<const HitQuery> queries) = 0;
    /// For each name, its best documents. `resultPage` starts at 1.
    virtual std::vector<std::vector<PageLink>> search(std::span<const Phrases> names, int limit, int resultPage) = 0;
    virtual std::vector<FetchedPage> fetch(std::span<const PageLink> links) = 0;
};

/// Which hosts a result link may lead to.
using HostRule = bool (*)(const QHostAddress&);

EngineTraits traitsOf(const SourceSettings& settings);
/// The courier must outlive it.
std::unique_ptr<Engine> engineFor(Courier& courier, HostRule mayReach);

std::unique_ptr<Engine> mediaWikiEngine(Courier& courier);
std::unique_ptr<Engine> searxngEngine(Courier& courier, HostRule mayReach);
std::unique_ptr<Engine> openSearchEngine(Courier& courier);

/// Every form of a name that leaves for such an engine, as one line.
QString shownFormsOf(const Phrases& name, const EngineTraits& traits);
/// A name in quotation marks, without the characters that an engine would read as syntax even there.
QString quotedPhrase(const QString& name);
/// Cleaned text as plain text, in which an empty line ends a paragraph.
QString plainTextOf(const std::string& cleaned);
/// The day that an ISO 8601 text starts with; else empty.
QString dayOf(const QString& text);

} // namespace axiomat

#pragma once

#include "learners/sources/consent.h"
#include "learners/sources/engine.h"
#include "learners/sources/replycache.h"
#include "model/web/download.h"

#include <mutex>

namespace axiomat {

struct GatheredPages {
    QString path; ///< JSON Lines with title, text, url and date; empty if no page was found
    qint64 count = 0;
    QDate oldest; ///< of the replies that were used
    std::vector<Diagnostic> skipped;
};

struct HitCount {
    qint64 hits = 0;
    QDate date;
};

/// A remote source behind its saved replies. It sends only what it has no reply to, and only after consent.
/// Any threads may use it; they take turns. Everything throws Error and Cancelled.
class RemoteSource {
public:
    RemoteSource(SourceSettings settings, AskConsent askConsent, HostRule mayReach = isPublic);

    const SourceSettings& settings() const { return m_settings; }
    const EngineTraits& traits() const { return m_traits; }
    /// How many names can be looked up in about ten minutes.
    qint64 usualNames(int pagesEach) const;

    /// The best few documents for each name, as a file for a Corpus.
    GatheredPages gather(const std::vector<Phrases>& names, int pagesEach, const Progress& progress);
    /// Exact, or an Error.
    std::vector<HitCount> count(const std::vector<HitQuery>& queries, const Progress& progress);

    /// Asks for consent to a plan, whose source and time it fills in. None if the answer is to stay offline.
    std::unique_ptr<Courier> courierFor(RequestPlan plan, const Progress& progress, qint64 downloads = 0);

private:
    class Gathering;
    double secondsPerRequest() const;

    SourceSettings m_settings;
    EngineTraits m_traits;
    AskConsent m_askConsent;
    HostRule m_mayReach;
    Credentials m_credentials;
    std::mutex m_mutex;
};

/// How many requests that many items take.
constexpr qint64 requestsFor(std::size_t items, std::size_t perRequest)
{
    return static_cast<qint64>((items + perRequest - 1) / perRequest);
}

/// Looks up one harmless word, saves nothing, and says what works. It asks for consent only if a password is needed.
QString testSource(const SourceSettings& settings, const AskConsent& askConsent, const Progress& progress);

} // namespace axiomat

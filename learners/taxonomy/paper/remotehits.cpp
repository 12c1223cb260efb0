#include "learners/taxonomy/paper/remotehits.h"

#include "learners/sources/source.h"
#include "learners/taxonomy/paper/localhits.h"
#include "learners/text/spellings.h"
#include "model/base/tr.h"

#include <map>

namespace axiomat {
namespace {

constexpr qint64 pairsPerName = 3;

class RemoteHits : public HitSource {
public:
    RemoteHits(const TermSet& terms, CountingSource counting, std::unique_ptr<HitSource> nearby,
               Restrictions restrictions)
        : m_terms(terms), m_counting(std::move(counting)), m_nearby(std::move(nearby)),
          m_restrictions(std::move(restrictions))
    {
    }

    std::optional<qint64> pairBudget() const override { return pairsPerName * m_counting.names; }

    void prepare(std::span<const IsAEdge> pairs, const Progress& progress) const override
    {
        const std::scoped_lock lock(m_mutex);
        Speller speller;
        std::map<TermIndex, Phrases> phrases;
        for (const IsAEdge pair : pairs) {
            for (const TermIndex term : {pair.child, pair.parent}) {
                if (!phrases.contains(term))
                    phrases[term] = searchPhrasesOf(m_terms.terms[term].label, speller);
            }
        }
        // A term alone is kept as its pair with itself.
        std::vector<IsAEdge> asked;
        std::vector<HitQuery> queries;
        const auto ask = [&](IsAEdge pair, std::vector<Phrases> names) {
            if (std::ranges::any_of(
                    names, [](const Phrases& name) { return name.isEmpty() || name.first().size() > longestName; }))
                return;
            asked.push_back(pair);
            queries.push_back({std::move(names), m_restrictions.inTitle, m_restrictions.contextWords});
        };
        for (const auto& [term, name] : phrases)
            ask({term, term}, {name});
        for (const IsAEdge pair : pairs)
            ask(pair, {phrases[pair.child], phrases[pair.parent]});
        const std::vector<HitCount> counts = m_counting.source->count(queries, progress);
        for (std::size_t index = 0; index < asked.size(); ++index)
            m_counts[asked[index]] = counts[index];
    }

    qint64 hitsOf(TermIndex term) const override { return countOf({term, term}).hits; }

    HitCounts countsOf(IsAEdge edge) const override
    {
        const HitCount both = countOf(edge);
        if (!both.date.isValid())
            return {};
        // The index may have moved between the three requests.
        const qint64 parent = hitsOf(edge.parent);
        const qint64 child = hitsOf(edge.child);
        return HitCounts::exact(parent, child, std::min({both.hits, parent, child}));
    }

    std::vector<Meeting> meetingsOf(TermIndex child) const override { return m_nearby->meetingsOf(child); }
    std::vector<Passage> passagesOf(IsAEdge edge) const override { return m_nearby->passagesOf(edge); }

    QString originOf(IsAEdge edge) const override
    {
        return Tr::tr("The hits were counted by %1 on %2.")
            .arg(m_counting.source->settings().endpoint(), countOf(edge).date.toString(Qt::ISODate));
    }

private:
    HitCount countOf(IsAEdge pair) const
    {
        const std::scoped_lock lock(m_mutex);
        const auto found = m_counts.find(pair);
        return found == m_counts.end() ? HitCount() : found->second;
    }

    const TermSet& m_terms;
    CountingSource m_counting;
    std::unique_ptr<HitSource> m_nearby;
    Restrictions m_restrictions;
    mutable std::mutex m_mutex;
    mutable std::map<IsAEdge, HitCount> m_counts;
};

} // namespace

std::unique_ptr<HitSource> remoteHits(const TermSet& terms, const CountingSource& counting, CorpusPtr corpus,
                                      const Restrictions& restrictions, const Progress& progress)
{
    if (!restrictions.site.isEmpty() || !restrictions.fileTypes.isEmpty())
        throw Error(Tr::tr("A folder or a file type can restrict only your own documents, not a remote source."));
    return std::make_unique<RemoteHits>(terms, counting, localHits(terms, std::move(corpus), {}, progress),
                                        restrictions);
}

} // namespace axiomat

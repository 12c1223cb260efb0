#include "learners/core/reviewfigures.h"

#include "learners/core/learners.h"
#include "learners/exchange/mappingimport.h"
#include "model/base/percent.h"
#include "model/base/tr.h"

#include <algorithm>
#include <numeric>

namespace axiomat {
namespace {

constexpr int bandWidth = 100 / bandCount;

auto findLearner(const QString& id)
{
    return std::ranges::find(allLearners(), id, [](const Learner* learner) { return learner->describe().id; });
}

} // namespace

Standing standingOf(Verdict verdict)
{
    return verdict == Verdict::Accepted   ? Standing::Accepted
           : verdict == Verdict::Rejected ? Standing::Rejected
                                          : Standing::Unsure;
}

QString nameOf(Standing standing)
{
    switch (standing) {
    case Standing::Accepted: return Tr::tr("Accepted");
    case Standing::Rejected: return Tr::tr("Rejected");
    case Standing::Unsure: return Tr::tr("Unsure");
    case Standing::Open: break;
    }
    return Tr::tr("Open", "not yet decided");
}

int bandOf(double confidence)
{
    // A record that was edited elsewhere may hold any number.
    return confidence > 0 ? std::min(shownPercent(std::min(confidence, 1.0)) / bandWidth, bandCount - 1) : 0;
}

std::pair<int, int> boundsOf(int band)
{
    return {band * bandWidth, band == bandCount - 1 ? 100 : (band + 1) * bandWidth - 1};
}

QString bandText(int band)
{
    return Tr::tr("%1–%2%").arg(boundsOf(band).first).arg(boundsOf(band).second);
}

QString learnerTitle(const QString& id)
{
    if (const auto learner = findLearner(id); learner != allLearners().end())
        return (*learner)->describe().title;
    return id == importedLearner ? Tr::tr("Imported") : id.isEmpty() ? Tr::tr("No learner") : id.simplified();
}

bool Slice::contains(const QString& learnerId, double confidence, Standing given) const
{
    return (!standing || standing == given) && (!band || band == bandOf(confidence)) &&
           (!learner || *learner == learnerId);
}

QString Slice::text() const
{
    QStringList parts;
    if (standing)
        parts << nameOf(*standing);
    if (learner)
        parts << learnerTitle(*learner);
    if (band)
        parts << Tr::tr("Confidence %1").arg(bandText(*band));
    return parts.join(" · ");
}

int Tally::total() const
{
    return std::accumulate(counts.begin(), counts.end(), 0);
}

std::optional<double> Tally::acceptance() const
{
    return decided() > 0 ? std::optional(double((*this)[Standing::Accepted]) / decided()) : std::nullopt;
}

ReviewFigures::ReviewFigures(const Ontology& ontology)
{
    for (const Decision& decision : readDecisions(ontology))
        add(decision.learner, decision.confidence, standingOf(decision.review.verdict));
}

void ReviewFigures::addOpen(const Proposal& proposal)
{
    add(proposal.learner, proposal.confidence, Standing::Open);
}

void ReviewFigures::add(const QString& learner, double confidence, Standing standing)
{
    ++m_bands[learner][bandOf(confidence)].counts[std::size_t(standing)];
}

QStringList ReviewFigures::learners() const
{
    QStringList ids;
    for (const auto& [id, bands] : m_bands)
        ids << id;
    std::ranges::stable_sort(ids, {}, findLearner);
    return ids;
}

Tally ReviewFigures::tally(const std::optional<QString>& learner, std::optional<int> band) const
{
    Tally sum;
    for (const auto& [id, bands] : m_bands) {
        for (int each = 0; each < bandCount; ++each) {
            if ((!learner || *learner == id) && (!band || band == each))
                std::ranges::transform(sum.counts, bands[each].counts, sum.counts.begin(), std::plus());
        }
    }
    return sum;
}

} // namespace axiomat

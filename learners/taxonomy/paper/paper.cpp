#include "learners/taxonomy/paper/paper.h"

#include "learners/annotation/draws.h"
#include "learners/taxonomy/paper/allpairs.h"
#include "learners/taxonomy/paper/derivedfeatures.h"
#include "learners/taxonomy/paper/localhits.h"
#include "learners/taxonomy/paper/remotehits.h"
#include "model/base/tr.h"

#include <QLocale>
#include <limits>

namespace axiomat {
namespace {

/// As table 1 of the paper writes them.
QStringList queriesOf(const QString& child, const QString& parent)
{
    const QString quoted = Tr::tr("“%1”");
    const QString a = quoted.arg(child);
    const QString b = quoted.arg(parent);
    return {b, a, b + " AND " + a, b + " OR " + a, b + " −" + a, "−" + b + ' ' + a};
}

class PaperMethod : public IsAMethod {
public:
    PaperMethod(const TermSet& terms, std::unique_ptr<HitSource> source, const Arguments& arguments)
        : m_terms(&terms),
          m_source(std::move(source)), m_settings{arguments["svm-cost"].toDouble(), arguments["svm-gamma"].toDouble()},
          m_seed(arguments["seed"].toULongLong())
    {
    }

    std::vector<FeatureInfo> features() const override { return derivedFeatureInfo(); }

    std::vector<double> valuesOf(IsAEdge edge) const override
    {
        std::vector<double> values;
        if (const HitCounts counts = m_source->countsOf(edge); counts.isMissing())
            values.assign(derivedFeatureCount, std::numeric_limits<double>::quiet_NaN());
        else
            appendDerivedFeatures(counts, values);
        return values;
    }

    std::vector<double> ratePairs(std::span<const LabelledEdge> training, std::span<const IsAEdge> test,
                                  const Progress& progress) const override
    {
        const HitModel model = train(training, test, progress);
        const QString stage = Tr::tr("Rating the pairs");
        std::vector<HitCounts> counts;
        for (const IsAEdge edge : test) {
            progress.report(stage, static_cast<double>(counts.size()) / static_cast<double>(test.size()));
            counts.push_back(m_source->countsOf(edge));
        }
        std::vector<double> ratings = model.marginsOf(counts, progress);
        for (std::size_t pair = 0; pair < test.size(); ++pair)
            ratings[pair] = counts[pair].isMissing() ? 0 : model.sigmoid.probability(ratings[pair]);
        return ratings;
    }

    std::vector<std::vector<ParentCandidate>> rankParents(std::span<const TermIndex> children,
                                                          std::span<const LabelledEdge> training,
                                                          const Progress& progress) override
    {
        if (const std::optional<qint64> budget = m_source->pairBudget()) {
            const std::vector<IsAEdge> shortlist = shortlistOf(*m_terms, children, *m_source, *budget, progress);
            m_model = train(training, shortlist, progress);
            return bestParentsAmong(shortlist, children, *m_source, *m_model, progress);
        }
        m_model = train(training, {}, progress);
        return bestParents(*m_terms, children, *m_source, *m_model, progress);
    }

    void explain(IsAEdge edge, Proposal& proposal) const override
    {
        const HitCounts counts = m_source->countsOf(edge);
        // The machine saw as many positive pairs as negative ones, but among all pairs few are positive.
        proposal.calibrated = false;
        proposal.confidence = 0;
        proposal.evidence = {
            {"svm-margin", Tr::tr("SVM margin"), Tr::tr("One of the terms has no hits, so the pair cannot be rated.")}};
        proposal.measures.clear();
        if (m_model && !counts.isMissing()) {
            const double margin = m_model->marginsOf({&counts, 1}, {}).front();
            proposal.confidence = m_model->sigmoid.probability(margin);
            Evidence& verdict = proposal.evidence.first();
            verdict.statement = Tr::tr("The support vector machine gives these hit counts a margin of %1; above 0 they "
                                       "resemble those of known is-a pairs.")
                                    .arg(QLocale().toString(margin, 'f', 2));
            verdict.value = margin;
            verdict.contribution = m_model->sigmoid.logOdds(margin);
        }
        const QStringList queries = queriesOf(m_terms->terms[edge.child].label, m_terms->terms[edge.parent].label);
        for (std::size_t query = 0; query < HitCounts::queryCount; ++query) {
            Measure measure = measureOf(query);
            measure.value = static_cast<double>(counts.hits[query]);
            const QString statement =
                Tr::tr("Hits for %1: %2.")
                    .arg(queries[static_cast<qsizetype>(query)], QLocale().toString(counts.hits[query]));
            proposal.evidence.append({measure.id, measure.title, statement, measure.value});
            proposal.measures.append(measure);
        }
        if (const QString origin = m_source->originOf(edge); !origin.isEmpty() && !counts.isMissing())
            proposal.evidence.append({"hit-source", Tr::tr("Source of the hits"), origin});
        const std::vector<Passage> passages = m_source->passagesOf(edge);
        proposal.passages = {passages.begin(), passages.end()};
    }

    double leastConfidence() const override { return 0.5; }
    double leastFurtherConfidence() const override { return 0.9; }

private:
    /// Always anew, and from the very source whose counts it will rate: those of another have another scale.
    HitModel train(std::span<const LabelledEdge> training, std::span<const IsAEdge> rated,
                   const Progress& progress) const
    {
        constexpr qint64 leastOfALabel = 100;
        const std::optional<qint64> budget = m_source->pairBudget();
        if (!budget)
            return HitModel::train(*m_source, training, m_settings, m_seed, progress);
        std::mt19937_64 engine(m_seed);
        std::array<qint64, 2> room{};
        room.fill(std::max(leastOfALabel, *budget / 6));
        std::vector<LabelledEdge> sample;
        std::vector<IsAEdge> needed(rated.begin(), rated.end());
        for (const LabelledEdge& pair : shuffled(std::vector(training.begin(), training.end()), engine)) {
            if (room[pair.positive ? 1 : 0]-- > 0)
                needed.push_back(sample.emplace_back(pair).edge);
        }
        m_source->prepare(needed, progress);
        return HitModel::train(*m_source, sample, m_settings, m_seed, progress);
    }

    const TermSet* m_terms;
    std::unique_ptr<HitSource> m_source;
    SvmSettings m_settings;
    std::uint64_t m_seed;
    std::optional<HitModel> m_model; ///< that of the last rankParents()
};

} // namespace

std::vector<Parameter> paperParameters()
{
    std::vector<Parameter> parameters = Restrictions::parameters();
    parameters.push_back({.id = "svm-cost",
                          .label = Tr::tr("SVM cost"),
                          .help = Tr::tr("What a training error costs in the paper’s method."),
                          .kind = Parameter::Kind::Number,
                          .defaultValue = 1.0,
                          .minimum = 0.01,
                          .maximum = 100,
                          .advanced = true});
    parameters.push_back({.id = "svm-gamma",
                          .label = Tr::tr("SVM gamma"),
                          .help = Tr::tr("How narrow the radial kernel of the paper’s method is."),
                          .kind = Parameter::Kind::Number,
                          .defaultValue = 0.011, // libsvm's own choice: 1 by the number of features
                          .minimum = 0.001,
                          .maximum = 1,
                          .advanced = true});
    return parameters;
}

std::unique_ptr<IsAMethod> paperMethod(const TermSet& terms, std::shared_ptr<const Corpus> corpus,
                                       const Arguments& arguments, const Progress& progress)
{
    if (!corpus)
        throw Error(Tr::tr("The paper’s method counts hits in documents. Name at least one folder or document."));
    const Restrictions restrictions = Restrictions::of(arguments);
    const CountingSource counting = countingSourceIn(arguments);
    return std::make_unique<PaperMethod>(terms,
                                         counting.source
                                             ? remoteHits(terms, counting, std::move(corpus), restrictions, progress)
                                             : localHits(terms, std::move(corpus), restrictions, progress),
                                         arguments);
}

} // namespace axiomat

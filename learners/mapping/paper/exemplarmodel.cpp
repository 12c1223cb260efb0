#include "learners/mapping/paper/exemplarmodel.h"

#include "learners/mapping/paper/exclusions.h"
#include "learners/mapping/paper/paper.h"
#include "learners/mapping/paper/queries.h"
#include "model/base/parallel.h"
#include "model/base/tr.h"
#include "model/owl/hierarchy.h"

#include <algorithm>
#include <atomic>

namespace axiomat {
namespace {

constexpr std::size_t maxCategoriesPerTarget = 30;
constexpr std::size_t likeliestCount = 5;
constexpr double leastLikely = 0.05;
constexpr std::size_t tellingCount = 10;

/// These classes and all below them.
std::set<TermId> subtreesOf(const Ontology& ontology, std::vector<TermId> open)
{
    std::set<TermId> found;
    while (!open.empty()) {
        const TermId cls = open.back();
        open.pop_back();
        if (found.insert(cls).second)
            std::ranges::copy(assertedChildren(ontology, cls), std::back_inserter(open));
    }
    return found;
}

TextCategory without(TextCategory whole, const TextCategory& part)
{
    for (const auto& [word, count] : part.words)
        whole.words.push_back({word, -count});
    return {bagOf(std::move(whole.words)), whole.texts - part.texts};
}

} // namespace

ExemplarModel::ExemplarModel(std::shared_ptr<const ExemplarCollection> collection, const ExemplarSettings& settings,
                             const Progress& progress)
    : m_collection(std::move(collection)), m_excluded(exemplarsNamedBy(*m_collection, settings.exclusions))
{
    const Ontology& source = m_collection->ontology(Side::Source);
    std::set<TermId> inner;
    for (const TermId cls : source.classes()) {
        if (exemplarsInUse(Side::Source, cls).empty())
            continue;
        m_categories.insert(cls);
        for (const TermId above : assertedAncestors(source, cls)) {
            m_covered.insert(above);
            if (above != cls && std::ranges::count(assertedAncestors(source, above), cls) == 0)
                inner.insert(above);
        }
    }
    const bool usesLeaves = settings.classifier == ExemplarClassifier::Leaves;
    if (usesLeaves)
        std::erase_if(m_categories, [&](TermId cls) { return inner.contains(cls); });
    m_allWords = categoryOf(m_categories).words;
    classify(progress);
    if (!usesLeaves)
        classifyAgainstComplements(settings.classifier == ExemplarClassifier::ComplementInParent, progress);
    for (const auto& [target, shares] : m_byTarget) {
        for (const auto& [cls, share] : shares)
            m_bySource[cls][target] = share;
    }
}

std::vector<const Exemplar*> ExemplarModel::exemplarsInUse(Side side, TermId cls) const
{
    std::vector<const Exemplar*> inUse;
    for (const Exemplar& exemplar : m_collection->of(side, cls).exemplars) {
        if (!exemplar.isOtherSense && !isExcluded(exemplar))
            inUse.push_back(&exemplar);
    }
    return inUse;
}

std::vector<const WordBag*> ExemplarModel::textsOf(Side side, TermId cls) const
{
    std::vector<const WordBag*> texts;
    for (const Exemplar* exemplar : exemplarsInUse(side, cls))
        texts.push_back(&exemplar->words);
    return texts;
}

TextCategory ExemplarModel::categoryOf(const std::set<TermId>& sources) const
{
    TextCategory category;
    std::size_t merged = 0;
    for (const TermId cls : sources) {
        for (const WordBag* text : textsOf(Side::Source, cls)) {
            category.words.insert(category.words.end(), text->begin(), text->end());
            ++category.texts;
        }
        if (category.words.size() > 4 * merged) {
            category.words = bagOf(std::move(category.words));
            merged = category.words.size();
        }
    }
    category.words = bagOf(std::move(category.words));
    return category;
}

void ExemplarModel::classify(const Progress& progress)
{
    const Ontology& source = m_collection->ontology(Side::Source);
    std::vector<TermId> classes = currentClasses(source);
    std::erase_if(classes, [&](TermId cls) { return !m_categories.contains(cls); });
    std::vector<TextCategory> categories(classes.size());
    parallelFor(classes.size(), [&](std::size_t index) { categories[index] = categoryOf({classes[index]}); });
    const NaiveBayes classifier(std::exchange(categories, {}));

    const std::vector<TermId>& targets = m_collection->ontology(Side::Target).classes();
    std::vector<Shares> results(targets.size());
    std::atomic<std::size_t> done = 0;
    const QString stage = Tr::tr("Classifying exemplars");
    parallelFor(targets.size(), [&](std::size_t index) {
        progress.report(stage, double(done++) / double(targets.size()));
        std::vector<NaiveBayes::Share> shares = classifier.meanPosteriors(textsOf(Side::Target, targets[index]));
        std::ranges::stable_sort(shares, std::greater(), &NaiveBayes::Share::probability);
        shares.resize(std::min(shares.size(), maxCategoriesPerTarget));
        for (const auto& [category, probability] : shares) {
            for (const TermId cls : assertedAncestors(source, classes[category]))
                results[index][cls] = std::min(1.0, results[index][cls] + probability);
        }
    });
    for (std::size_t index = 0; index < targets.size(); ++index) {
        if (!results[index].empty())
            m_byTarget[targets[index]] = std::move(results[index]);
    }
}

// Only the pairs that classify() gave a share are rated anew, which keeps the work from growing with all pairs.
void ExemplarModel::classifyAgainstComplements(bool staysInParent, const Progress& progress)
{
    const Ontology& source = m_collection->ontology(Side::Source);
    std::map<TermId, std::vector<std::pair<TermId, double*>>> wanted;
    for (auto& [target, shares] : m_byTarget) {
        for (auto& [cls, share] : shares)
            wanted[cls].emplace_back(target, &share);
    }
    std::map<std::vector<TermId>, std::vector<TermId>> byScope;
    for (const auto& entry : wanted)
        byScope[staysInParent ? assertedParents(source, entry.first) : std::vector<TermId>()].push_back(entry.first);
    std::atomic<std::size_t> done = 0;
    const QString stage = Tr::tr("Classifying exemplars against complements");
    for (const auto& group : byScope) {
        const std::set<TermId> scope = group.first.empty() ? m_categories : subtreesOf(source, group.first);
        const TextCategory whole = categoryOf(scope);
        parallelFor(group.second.size(), [&](std::size_t index) {
            progress.report(stage, double(done++) / double(wanted.size()));
            const TermId cls = group.second[index];
            std::set<TermId> related = subtreesOf(source, {cls});
            std::ranges::copy(assertedAncestors(source, cls), std::inserter(related, related.end()));
            std::erase_if(related, [&](TermId each) { return !scope.contains(each); });
            const std::array categories{categoryOf({cls}), without(whole, categoryOf(related))};
            const bool isRated = categories[0].texts > 0 && categories[1].texts > 0;
            const NaiveBayes classifier({categories.data(), isRated ? categories.size() : 0});
            for (const auto& [target, share] : wanted.at(cls)) {
                const std::vector<NaiveBayes::Share> shares = classifier.meanPosteriors(textsOf(Side::Target, target));
                *share = !shares.empty() && shares.front().category == 0 ? shares.front().probability : 0;
            }
            if (!isRated)
                *wanted.at(cls).front().second = -1;
        });
    }
    m_covered = m_categories;
    for (const auto& [cls, pairs] : wanted) {
        if (*pairs.front().second < 0)
            m_covered.erase(cls);
    }
    for (auto& entry : m_byTarget)
        std::erase_if(entry.second, [](const auto& share) { return share.second <= 0; });
}

std::optional<double> ExemplarModel::probability(EntityPair pair) const
{
    const auto shares = m_byTarget.find(pair.target);
    if (shares == m_byTarget.end() || !m_covered.contains(pair.source))
        return {};
    const auto share = shares->second.find(pair.source);
    return share == shares->second.end() ? 0 : share->second;
}

std::vector<TermId> ExemplarModel::likeliestSources(TermId target) const
{
    std::vector<TermId> sources;
    for (const auto& [cls, share] : distribution(Side::Target, target)) {
        if (sources.size() < likeliestCount && share >= leastLikely && isCategory(cls))
            sources.push_back(cls);
    }
    return sources;
}

std::vector<ClassShare> ExemplarModel::distribution(Side side, TermId cls) const
{
    const auto& all = side == Side::Target ? m_byTarget : m_bySource;
    const auto found = all.find(cls);
    if (found == all.end())
        return {};
    const Ontology& across = m_collection->ontology(side == Side::Target ? Side::Source : Side::Target);
    std::vector<std::tuple<float, std::ptrdiff_t, std::string_view, TermId>> ranked; // floats, to tie despite rounding
    for (const auto& [other, share] : found->second)
        ranked.emplace_back(-share, -std::ssize(assertedAncestors(across, other)), across.terms().text(other), other);
    std::ranges::sort(ranked);
    std::vector<ClassShare> shares(ranked.size());
    std::ranges::transform(ranked, shares.begin(), [&](const auto& each) {
        return ClassShare{std::get<3>(each), found->second.at(std::get<3>(each))};
    });
    return shares;
}

bool ExemplarModel::isCategory(TermId source) const
{
    return m_categories.contains(source);
}

QStringList ExemplarModel::tellingWords(EntityPair pair) const
{
    std::vector<WordCount> counts;
    for (const WordBag* text : textsOf(Side::Target, pair.target))
        counts.insert(counts.end(), text->begin(), text->end());
    std::set<TermId> own = subtreesOf(m_collection->ontology(Side::Source), {pair.source});
    std::erase_if(own, [&](TermId cls) { return !isCategory(cls); });
    QStringList words;
    for (const std::uint32_t word :
         axiomat::tellingWords(bagOf(std::move(counts)), categoryOf(own).words, m_allWords, tellingCount))
        words << QString::fromStdString(m_collection->vocabulary[word]);
    return words;
}

std::shared_ptr<const ExemplarEvidence> exemplarsFor(OntologyPtr source, OntologyPtr target,
                                                     std::shared_ptr<const Corpus> corpus, const Arguments& arguments,
                                                     const Progress& progress)
{
    if (!corpus && !namesExemplars(arguments))
        return nullptr;
    const ExemplarSettings settings(arguments);
    return std::make_shared<ExemplarModel>(
        collectExemplars(std::move(source), std::move(target), corpus, settings, progress), settings, progress);
}

} // namespace axiomat

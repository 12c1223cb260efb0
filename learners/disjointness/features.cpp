#include "learners/disjointness/features.h"

#include "learners/disjointness/classnames.h"
#include "learners/disjointness/evidence/metaevidence.h"
#include "learners/disjointness/evidence/ontocleanevidence.h"
#include "learners/disjointness/evidence/tagevidence.h"
#include "learners/disjointness/evidence/textevidence.h"
#include "learners/ml/adtree.h"
#include "model/base/tr.h"

#include <algorithm>
#include <cmath>

namespace axiomat {

namespace {

using FamilyPtr = std::unique_ptr<FeatureFamily>;

struct Workshop {
    ClassContext& context;
    const EvidenceSources& sources;
    const Progress& progress;
    MetaEvidence::Balance balance;
};

struct FamilyEntry {
    QString id;
    QString title;
    std::vector<PairFeature> features;
    std::function<FamilyPtr(const Workshop&)> make; ///< gives null if the source is lacking
};

FamilyEntry entryOf(const QString& id, const QString& title, const OntologyFamily& family)
{
    return {id, title, family.features, [make = family.make](const Workshop& shop) { return make(shop.context); }};
}

FamilyPtr makeText(const Workshop& shop)
{
    if (!shop.sources.corpus)
        return nullptr;
    return std::make_unique<TextEvidence>(shop.context.facts, shop.sources.corpus, shop.progress);
}

FamilyPtr makeTags(const Workshop& shop)
{
    if (shop.sources.tags.isEmpty())
        return nullptr;
    return std::make_unique<TagEvidence>(shop.context.facts, shop.sources.tags, shop.progress);
}

const std::vector<FamilyEntry>& familyEntries()
{
    static const std::vector<FamilyEntry> entries{
        entryOf("overlap", Tr::tr("Known overlap"), overlapFamily()),
        entryOf("hierarchy", Tr::tr("Hierarchy"), hierarchyFamily()),
        entryOf("definitions", Tr::tr("Definitions"), definitionFamily()),
        entryOf("properties", Tr::tr("Domains and ranges"), propertyFamily()),
        entryOf("stated", Tr::tr("Stated disjointness"), statedFamily()),
        entryOf("names", Tr::tr("Names"), nameFamily()),
        entryOf("wordnet", Tr::tr("WordNet"), wordNetFamily()),
        {"text", Tr::tr("Documents"), TextEvidence::features(), makeText},
        {"tags", Tr::tr("Tags"), TagEvidence::features(), makeTags},
        {"ontoclean", Tr::tr("OntoClean"), OntoCleanEvidence::features(),
         [](const Workshop& shop) { return std::make_unique<OntoCleanEvidence>(shop.context.facts); }},
        {"meta", Tr::tr("Meta algorithm"), MetaEvidence::features(),
         [](const Workshop& shop) { return std::make_unique<MetaEvidence>(shop.context, shop.balance); }}};
    return entries;
}

/// The paper's strongest confidence for disjointness, less its strongest against. A path's length is no confidence,
/// and documents and tags are left out so that the value is the same with and without them.
double balanceOf(const std::vector<double>& values)
{
    static const std::size_t pathLength = featureNamed("path-length");
    double plus = missingValue, minus = missingValue;
    for (std::size_t feature = 0; feature < values.size(); ++feature) {
        const CataloguedFeature& info = featureCatalogue()[feature];
        if (info.inPaper && feature != pathLength && !isFromOutside(info)) {
            double& side = info.speaks == PairFeature::Speaks::ForDisjoint ? plus : minus;
            side = std::fmax(side, values[feature]);
        }
    }
    return std::isnan(plus) && std::isnan(minus) ? missingValue : std::fmax(plus, 0) - std::fmax(minus, 0);
}

} // namespace

const std::vector<CataloguedFeature>& featureCatalogue()
{
    static const std::vector<CataloguedFeature> catalogue = [] {
        std::vector<CataloguedFeature> all;
        for (const FamilyEntry& entry : familyEntries()) {
            for (const PairFeature& feature : entry.features)
                all.push_back({feature, entry.id});
        }
        return all;
    }();
    return catalogue;
}

const QStringList& pairFeatureIds()
{
    static const QStringList ids = [] {
        QStringList all;
        std::ranges::transform(featureCatalogue(), std::back_inserter(all), &PairFeature::id);
        return all;
    }();
    return ids;
}

std::size_t featureNamed(const QString& id)
{
    return static_cast<std::size_t>(pairFeatureIds().indexOf(id));
}

std::vector<std::pair<QString, QString>> featureFamilies()
{
    std::vector<std::pair<QString, QString>> families;
    for (const FamilyEntry& entry : familyEntries())
        families.emplace_back(entry.id, entry.title);
    return families;
}

bool isFromOutside(const CataloguedFeature& feature)
{
    return feature.family == QLatin1String("text") || feature.family == QLatin1String("tags");
}

PairFeatures::PairFeatures(const ClassFacts& facts, const EvidenceSources& sources, const Progress& progress)
    : m_context{facts, Ancestry(facts.taxonomy()), englishNamesOf(facts)}
{
    const Workshop shop{m_context, sources, progress,
                        [this](ClassPair pair) { return balanceOf(measureDirectly(pair)); }};
    std::size_t first = 0;
    for (const FamilyEntry& entry : familyEntries()) {
        if (FamilyPtr family = sources.without.contains(entry.id) ? nullptr : entry.make(shop))
            m_families.push_back({std::move(family), first, entry.features.size()});
        first += entry.features.size();
    }
}

std::vector<double> PairFeatures::measureDirectly(ClassPair pair)
{
    std::vector<double> values(featureCatalogue().size(), missingValue);
    for (const ActiveFamily& active : m_families) {
        if (active.first + active.count < values.size())
            active.family->measure(pair, std::span(values).subspan(active.first, active.count));
    }
    return values;
}

std::vector<double> PairFeatures::of(ClassPair pair)
{
    std::vector<double> values = measureDirectly(pair);
    if (const ActiveFamily* meta = familyOf(values.size() - 1))
        meta->family->measure(pair, std::span(values).subspan(meta->first));
    return values;
}

const PairFeatures::ActiveFamily* PairFeatures::familyOf(std::size_t feature) const
{
    const auto found = std::ranges::find_if(m_families, [&](const ActiveFamily& active) {
        return active.first <= feature && feature < active.first + active.count;
    });
    return found == m_families.end() ? nullptr : &*found;
}

bool PairFeatures::isOn(std::size_t feature) const
{
    return familyOf(feature) != nullptr;
}

QString PairFeatures::statement(std::size_t feature, double value, ClassPair pair, const Names& names)
{
    const ActiveFamily& active = *familyOf(feature);
    return active.family->statement(feature - active.first, value, pair, names);
}

QList<Passage> PairFeatures::passages(ClassPair pair)
{
    QList<Passage> all;
    for (const ActiveFamily& active : m_families)
        all += active.family->passages(pair);
    return all;
}

} // namespace axiomat

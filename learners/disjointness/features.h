#pragma once

#include "learners/core/experiment.h"
#include "learners/disjointness/evidence/ontologyevidence.h"

namespace axiomat {

class Corpus;

/// A feature's place in the vector that a pair is measured into.
struct CataloguedFeature : PairFeature {
    QString family;
};

/// Every feature, in the order of a pair's values.
const std::vector<CataloguedFeature>& featureCatalogue();
const QStringList& pairFeatureIds();
std::size_t featureNamed(const QString& id);
/// The ids and titles of the families.
std::vector<std::pair<QString, QString>> featureFamilies();
/// Whether a feature needs documents or a table of tags.
bool isFromOutside(const CataloguedFeature& feature);

/// What there is beside the ontology, and what is not to be used.
struct EvidenceSources {
    std::shared_ptr<const Corpus> corpus; ///< may be null
    QString tags;                         ///< the path of a folksonomy; may be empty
    QStringList without;                  ///< families
};

/// Measures pairs of classes with all families that are switched on and have their source. It serves one thread.
class PairFeatures {
public:
    /// The facts must outlive it. Throws Error or Cancelled.
    PairFeatures(const ClassFacts& facts, const EvidenceSources& sources, const Progress& progress);
    Q_DISABLE_COPY_MOVE(PairFeatures)

    const ClassFacts& facts() const { return m_context.facts; }
    Ancestry& ancestry() { return m_context.ancestry; }

    /// The same for a pair and its mirror image; NaN where a feature cannot be measured.
    std::vector<double> of(ClassPair pair);
    bool isOn(std::size_t feature) const;
    /// What a value means, for a feature that is on.
    QString statement(std::size_t feature, double value, ClassPair pair, const Names& names);
    QList<Passage> passages(ClassPair pair);

private:
    struct ActiveFamily {
        std::unique_ptr<FeatureFamily> family;
        std::size_t first;
        std::size_t count;
    };
    const ActiveFamily* familyOf(std::size_t feature) const;
    /// With the families that precede the meta algorithm.
    std::vector<double> measureDirectly(ClassPair pair);

    ClassContext m_context;
    std::vector<ActiveFamily> m_families;
};

} // namespace axiomat

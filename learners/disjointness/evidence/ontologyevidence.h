#pragma once

// The families of features that need nothing but the ontology and WordNet.

#include "learners/disjointness/ancestry.h"
#include "learners/disjointness/featurefamily.h"

#include <memory>

namespace axiomat {

/// What those families share. It must outlive them.
struct ClassContext {
    const ClassFacts& facts;
    Ancestry ancestry;
    std::vector<QStringList> words; ///< of each node's name

    QString label(const Names& names, Taxonomy::Node node) const { return names.label(facts.classOf(node)); }
    /// The sentence with the pair's two names for %1 and %2.
    QString about(const QString& sentence, ClassPair pair, const Names& names) const
    {
        return sentence.arg(label(names, pair.left), label(names, pair.right));
    }
};

struct OntologyFamily {
    std::vector<PairFeature> features;
    std::unique_ptr<FeatureFamily> (*make)(ClassContext& context);
};

/// Common subclasses and individuals, and subsumption.
OntologyFamily overlapFamily();
/// The shape of the hierarchy around the pair.
OntologyFamily hierarchyFamily();
/// Defining conditions and restrictions.
OntologyFamily definitionFamily();
/// The domains and ranges of properties.
OntologyFamily propertyFamily();
/// The disjointness that the authors stated nearby.
OntologyFamily statedFamily();
OntologyFamily nameFamily();
OntologyFamily wordNetFamily();

template <typename Family>
std::unique_ptr<FeatureFamily> makeFamily(ClassContext& context)
{
    return std::make_unique<Family>(context);
}

} // namespace axiomat

#pragma once

#include "learners/disjointness/classfacts.h"
#include "model/owl/names.h"
#include "model/review/passage.h"

#include <QList>

namespace axiomat {

/// What a feature is called and how the two methods may use it.
struct PairFeature {
    /// What a higher value speaks for.
    enum class Speaks { Unused, ForDisjoint, Against };

    QString id;    ///< its name in model and run files
    QString title; ///< two to four words for a chart's axis
    bool inPaper = false;
    Speaks speaks = Speaks::Unused;
    bool inDefault = true; ///< unless it is unused
};

/// Features that draw on one kind of evidence, and are switched off together. It may remember what it finds out about
/// classes, so it serves one thread.
class FeatureFamily {
public:
    virtual ~FeatureFamily() = default;

    /// Sets the value of each feature that it can measure, the same for a pair and its mirror image. The values
    /// arrive as missing, in the order in which the family lists its features.
    virtual void measure(ClassPair pair, std::span<double> values) = 0;
    /// One sentence that tells a domain expert what was found for this feature of the family.
    virtual QString statement(std::size_t feature, double value, ClassPair pair, const Names& names) = 0;
    /// The sentences of the documents that bear on the pair.
    virtual QList<Passage> passages(ClassPair /*pair*/) { return {}; }
};

} // namespace axiomat

#pragma once

#include <QStringList>
#include <vector>

namespace axiomat {

/// A reason why people disagree on disjointness: a hint for annotators, and a tag for their rationales.
struct Confusion {
    QString id; ///< stable; what PairAnnotation::tags holds
    QString title;
    QString hint;
    QString example;
};

/// The ten kinds of Völker et al. 2007, section 3.4, in its order.
std::vector<Confusion> allConfusions();

/// The sorted ids for some ids or titles, in any letter case. Throws Error for one that is neither.
QStringList confusionIds(const QStringList& names);

} // namespace axiomat

#pragma once

#include "learners/ml/choicemodel.h"

#include <QString>
#include <array>

namespace axiomat::isa {

/// The weights for one supply of evidence.
struct Weights {
    ChoiceModel alone;       ///< chooses a direct parent by what two terms show
    ChoiceModel inCompany;   ///< does so again, with what `alone` believes of the other terms
    ChoiceModel placing;     ///< does so where most other terms have known parents
    ChoiceModel ancestor;    ///< rates one pair; a direct parent and any further one both count
    bool calibrated = false; ///< whether the confidence proved a probability on held-out taxonomies
};

/// A model fitted to all evidence would be too unsure where much of it is lacking.
enum Supply : std::size_t { AllEvidence, NoHypernyms, NoDocuments, SupplyCount };

struct Model {
    std::array<Weights, SupplyCount> bySupply;
    QString credit;
};

/// The weight of each feature that training is drawn towards.
std::vector<double> presumedWeights();

QByteArray modelFileText(const Model& model);
/// An empty path gives the built-in model. Throws Error.
Model readModel(const QString& path);

} // namespace axiomat::isa

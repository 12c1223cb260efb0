#pragma once

#include "learners/core/pairtable.h"
#include "model/base/progress.h"
#include "model/owl/ontology.h"

#include <span>

namespace axiomat {

/// One number that a learner measures on a pair.
struct FeatureInfo {
    QString id;     ///< its name in model and run files
    QString title;  ///< two to four words
    QString family; ///< the id under which it is switched off
};

/// Pairs of one ontology with their true labels.
struct LabelledSet {
    QString name;
    std::shared_ptr<const Ontology> ontology;
    PairTable pairs;
};

/// Labelled pairs that were measured once, so that many models can be fitted to them. A model sees the labels of its
/// training rows and nothing else: no built-in weights, and no decision or annotation in the ontologies.
/// Several threads may use it at once.
class Experiment {
public:
    struct Row {
        std::size_t set = 0;
        bool positive = false;
        bool siblings = false;
        std::vector<double> values; ///< one for each of features(); NaN where it could not be measured
    };
    /// Positions in rows().
    using Rows = std::span<const std::size_t>;

    virtual ~Experiment() = default;

    /// Those that the method uses and that are switched on.
    virtual const std::vector<FeatureInfo>& features() const = 0;
    /// The rows of all sets, in their order.
    virtual const std::vector<Row>& rows() const = 0;
    /// A confidence for each test row; 0.5 or more means yes.
    virtual std::vector<double> rate(Rows training, Rows test, const Progress& progress) const = 0;
    /// The text of a model file, trained on all rows.
    virtual QByteArray model(const QString& credit, const Progress& progress) const = 0;
};

} // namespace axiomat

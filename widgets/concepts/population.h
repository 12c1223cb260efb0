#pragma once

#include "learners/concepts/instancedata.h"
#include "model/syntax/manchester/lineparser.h"

namespace axiomat {

/// The individuals that concepts are tried on, and the names that a definition may use. Immutable; made in a job.
struct Population {
    struct Source {
        OntologyPtr snapshot;
        QStringList aboxes;
        QStringList languages;

        bool operator==(const Source&) const = default;
    };

    /// Throws Error or Cancelled.
    Population(Source from, const Progress& progress);

    /// Those of the IRIs that name individuals, sorted.
    std::vector<Individual> individualsNamed(const QStringList& iris) const;
    QString iriOf(Individual individual) const { return data.ontology->terms().string(data.individuals[individual]); }

    Source source;
    InstanceData data;
    Names names;
    LineParser parser;
    QStringList completions; ///< classes, properties, datatypes and then individuals
};

using PopulationPtr = std::shared_ptr<const Population>;

} // namespace axiomat

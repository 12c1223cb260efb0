#pragma once

#include "model/owl/ontology.h"

#include <QMap>
#include <optional>

namespace axiomat {

/// How related an expert finds two classes. The value is the score in halves (Wong et al. 2011, section 3.4.1).
enum class Relatedness { NotRelated, Related, HighlyRelated };

/// "not-related", "related" or "highly-related", as stored and as scripts see it.
QString idOf(Relatedness relatedness);
std::optional<Relatedness> relatednessWithId(const QString& id);
QString titleOf(Relatedness relatedness);

/// The votes on Question::Related for one pair, as scores. "Unknown" and rulings are none.
struct PairRatings {
    TermId first = noTerm;
    TermId second = noTerm;
    QMap<QString, Relatedness> byReviewer;

    /// From 0 to 1. There must be a rating.
    double mean() const;
    /// By the paper's table 5: above, at or below 0.5.
    Relatedness overall() const;
};

PairRatings ratingsOf(const Ontology& ontology, TermId first, TermId second);
/// Of every rated pair, by IRI.
std::vector<PairRatings> allRatings(const Ontology& ontology);

/// The change that replaces the reviewer's rating of a pair or, without one, takes it back. Throws Error.
ChangeSet rate(const Ontology& ontology, TermId first, TermId second, const QString& reviewer,
               std::optional<Relatedness> rating);

} // namespace axiomat

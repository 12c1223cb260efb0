#pragma once

#include "learners/corpus/corpus.h"
#include "learners/mapping/method.h"
#include "learners/mapping/paper/settings.h"
#include "learners/ml/wordbag.h"

#include <array>
#include <map>

namespace axiomat {

/// One text about a class.
struct Exemplar {
    Passage passage; ///< its sentence with the most keywords
    WordBag words;
    bool isOtherSense = false; ///< by clustering

    /// The path, and the line in a JSON Lines file.
    QString document() const;
};

struct ClassExemplars {
    QString query;
    std::vector<Exemplar> exemplars; ///< best first
};

/// The exemplars of two ontologies, before any is excluded.
struct ExemplarCollection {
    static constexpr std::size_t maxClasses = 10'000;

    const Ontology& ontology(Side side) const { return *ontologies[std::size_t(side)]; }
    /// Empty for a class that nothing was sought for.
    const ClassExemplars& of(Side side, TermId cls) const;

    std::array<OntologyPtr, 2> ontologies;
    std::array<std::map<TermId, ClassExemplars>, 2> classes;
    std::vector<std::string> vocabulary;
    std::vector<Diagnostic> skipped; ///< in the folders of exemplars
};

/// A side's folders if it has some, else the corpus. Throws Error if a side has neither or too many classes.
std::shared_ptr<const ExemplarCollection> collectExemplars(OntologyPtr source, OntologyPtr target,
                                                           const CorpusPtr& corpus, const ExemplarSettings& settings,
                                                           const Progress& progress);

} // namespace axiomat

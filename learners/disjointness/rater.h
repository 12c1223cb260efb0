#pragma once

#include "learners/core/parameter.h"
#include "learners/disjointness/answers.h"
#include "learners/disjointness/features.h"
#include "learners/disjointness/model.h"

namespace axiomat {

/// Rates and explains the pairs that one ontology leaves open: by the model, and by the answers in the ontology.
/// The reasoner must outlive it. It serves one thread.
class PairRater {
public:
    /// `arguments` are resolved, and the corpus may be null. Throws Error or Cancelled.
    PairRater(const Reasoner& reasoner, const Arguments& arguments, std::shared_ptr<const Corpus> corpus,
              const Progress& progress);

    const ClassFacts& facts() const { return m_facts; }
    Ancestry& ancestry() { return m_features.ancestry(); }

    double confidence(ClassPair pair);
    /// Sets the proposal's confidence and its evidence, strongest reason first, whose contributions sum to the
    /// log-odds. Evidence that it already has from documents or tags, and that is not at hand now, stays.
    void appraise(ClassPair pair, const Names& names, Proposal& proposal);

private:
    std::optional<Evidence> evidenceOfAnswers(ClassPair pair, std::span<const double> votes, const Names& names);

    PairClassifier m_classifier;
    ClassFacts m_facts;
    PairFeatures m_features;
    std::vector<bool> m_isAlwaysShown; ///< by feature
    std::vector<AnsweredPair> m_answers;
    Corrections m_corrections;
};

} // namespace axiomat

#pragma once

#include "learners/disjointness/evidence/learnedtaxonomy.h"
#include "learners/disjointness/evidence/lexicalcontexts.h"
#include "learners/disjointness/evidence/listedpairs.h"
#include "learners/disjointness/featurefamily.h"

namespace axiomat {

/// What English documents say about two classes: sections 2.1 to 2.4 of Völker et al. 2007. The facts must outlive it.
class TextEvidence : public FeatureFamily {
public:
    enum Feature : std::size_t { CommonKinds, CommonInstances, KindOfOther, Context, Enumerations, Alternatives };

    /// Reads the whole corpus, on all cores. Throws Error and Cancelled.
    TextEvidence(const ClassFacts& facts, std::shared_ptr<const Corpus> corpus, const Progress& progress);

    static std::vector<PairFeature> features();
    void measure(ClassPair pair, std::span<double> values) override;
    QString statement(std::size_t feature, double value, ClassPair pair, const Names& names) override;
    QList<Passage> passages(ClassPair pair) override;

private:
    TextEvidence(const ClassFacts& facts, const TextFindings& findings, const CorpusPtr& corpus,
                 const Progress& progress);
    QString overlapStatement(LearnedTaxonomy::Kind kind, ClassPair pair, const Names& names) const;

    const ClassFacts& m_facts;
    CorpusPtr m_corpus;
    LexicalContexts m_contexts;
    LearnedTaxonomy m_learned;
    ListedPairs m_enumerated;
    ListedPairs m_alternatives;
};

} // namespace axiomat

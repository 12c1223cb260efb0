#pragma once

#include "learners/mapping/paper/collection.h"
#include "learners/ml/naivebayes.h"

#include <set>

namespace axiomat {

struct ClassShare {
    TermId cls = noTerm;
    double probability = 0;
};

/// P(source class | target class), by classifying the exemplars of the one with those of the other (Yu 2006, sections
/// 3.5 and 3.6). Immutable.
class ExemplarModel : public ExemplarEvidence {
public:
    /// Throws Error or Cancelled.
    ExemplarModel(std::shared_ptr<const ExemplarCollection> collection, const ExemplarSettings& settings,
                  const Progress& progress);

    std::optional<double> probability(EntityPair pair) const override;
    std::vector<TermId> likeliestSources(TermId target) const override;

    const ExemplarCollection& collection() const { return *m_collection; }
    const std::shared_ptr<const ExemplarCollection>& sharedCollection() const { return m_collection; }
    bool isExcluded(const Exemplar& exemplar) const { return m_excluded.contains(&exemplar); }
    /// Those that are neither excluded nor of another sense.
    std::vector<const Exemplar*> exemplarsInUse(Side side, TermId cls) const;
    /// The classes across from one on this side that have a share with it, best first. Of equals, the lower come first.
    std::vector<ClassShare> distribution(Side side, TermId cls) const;
    /// Whether exemplars are sorted into this source class itself, rather than summed up to it.
    bool isCategory(TermId source) const;
    /// The words of the target class's exemplars that speak most for the source class.
    QStringList tellingWords(EntityPair pair) const;

private:
    using Shares = std::map<TermId, double>;

    std::vector<const WordBag*> textsOf(Side side, TermId cls) const;
    TextCategory categoryOf(const std::set<TermId>& sources) const;
    void classify(const Progress& progress);
    void classifyAgainstComplements(bool staysInParent, const Progress& progress);

    std::shared_ptr<const ExemplarCollection> m_collection;
    std::set<const Exemplar*> m_excluded;
    std::set<TermId> m_categories;
    std::set<TermId> m_covered; ///< the source classes that can get a share
    WordBag m_allWords;         ///< of the categories
    std::map<TermId, Shares> m_byTarget;
    std::map<TermId, Shares> m_bySource;
};

} // namespace axiomat

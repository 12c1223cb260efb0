#pragma once

#include "model/owl/names.h"
#include "model/reasoning/reasoner.h"
#include "model/reasoning/relevance.h"

namespace axiomat {

/// One axiom of an explanation.
struct Reason {
    Axiom axiom;
    bool isProposed = false; ///< only assumed, and in no file yet
    QString importPath;      ///< empty if the opened file states it
    /// The ids of the decisions that brought it into the opened file. Reopening them all retracts it.
    QStringList proposals;
};

/// Axioms that entail a conclusion, of which none can be left out.
struct Explanation {
    Axiom conclusion;
    std::vector<Reason> reasons; ///< from the conclusion's entities outwards
};

/// Explains conclusions of one reasoner. Making one reads all axioms, so keep it for several. Any thread may use it.
class Explainer {
public:
    /// Whether the axioms entail the conclusion. It throws if it cannot tell.
    using Prover = std::function<bool(std::span<const Axiom* const>, const Axiom&, const Progress&)>;

    explicit Explainer(ReasonerPtr reasoner);

    /// None if the prover does not find the conclusion entailed. "None can be left out" holds for that prover.
    std::optional<Explanation> explain(const Axiom& conclusion, const Progress& progress = {},
                                       const Prover& prover = provesFrom) const;

private:
    ReasonerPtr m_reasoner;
    Relevance m_relevance;
};

/// A conclusion of Findings or Consequences as a sentence, such as "“ice cream” can have no members."
QString faultSentence(const Names& names, const Axiom& conclusion);

/// Where a reason comes from, in a few words. `openedPath` is that of the opened file.
QString sourceOf(const Reason& reason, const QString& openedPath);

/// On one line, and escaped so that Markdown shows it as it is.
QString markdownText(QString text);

/// For an issue or a pull request. The names stay text.
QString markdownOf(const Names& names, const Explanation& explanation, const QString& openedPath);

} // namespace axiomat

#pragma once

#include "learners/core/parameter.h"
#include "learners/sources/consent.h"
#include "model/base/error.h"
#include "model/base/progress.h"
#include "model/reasoning/reasoner.h"
#include "model/review/proposal.h"

#include <QSet>

namespace axiomat {

class Corpus;
class OtherOntologies;

struct LearnerInfo {
    QString id; ///< the word after `learn`
    QString title;
    QString summary;
    /// All its options, those that every learner has included.
    std::vector<Parameter> parameters;
    /// Whether the command line may leave out the ontology, to start from an empty one.
    bool ontologyIsOptional = false;
};

/// What a run needs beside the ontology and its arguments.
struct RunContext {
    Progress progress;
    QStringList languages;                ///< for the names in labels and evidence; scores do not depend on them
    ReasonerPtr earlier;                  ///< may be null; a reasoner of another snapshot, which saves classifying anew
    std::shared_ptr<const Corpus> corpus; ///< opened by runLearner() for a learner that declares one
    std::shared_ptr<const OtherOntologies> others; ///< likewise, unless the caller has begun to open them
    AskConsent askConsent;                         ///< without it, nothing is sent to a remote source
};

struct RunResult {
    QString learner;
    Arguments arguments;
    QMap<QString, QString> inputDigests;
    std::vector<Proposal> proposals;     ///< best first
    std::vector<Diagnostic> diagnostics; ///< what the user should know, such as what was cut
    QList<UnplacedTerm> unplaced;        ///< of a taxonomy
    Arguments source; ///< the options of a remote source, its `address`, and the file of `pages` that joined the corpus
};

class PairScorer;
class Trainer;

/// Stateless, so several runs may share one at once. Front ends call runLearner(), never run().
class Learner {
public:
    virtual ~Learner() = default;

    virtual LearnerInfo describe() const = 0;
    /// The reasoner has the ontology. `arguments` are resolved. Proposals whose id is in `decided` must not use up the
    /// limit.
    virtual RunResult run(const Reasoner& reasoner, const Arguments& arguments, const QSet<QString>& decided,
                          const RunContext& context) const = 0;
    /// Classifies, calls run(), and drops what is entailed. A learner that needs no reasoner does without here.
    virtual RunResult runOn(const OntologyPtr& ontology, const Arguments& arguments, const QSet<QString>& decided,
                            const RunContext& context) const;

    /// The names to look up in a remote source, the most useful first, since a slow source gets only the first few.
    /// Unless a learner knows better: the classes of the branch, from the top down.
    virtual QStringList searchTerms(const OntologyPtr& ontology, const Arguments& arguments,
                                    const RunContext& context) const;

    /// Whether decisions and annotations change its confidences, so that reconsider() is worth calling.
    virtual bool learnsFromReviewer(const Arguments& /*arguments*/) const { return false; }
    /// The proposals of a run with these arguments, rated anew after the answers in the reasoner's ontology, and
    /// best first. Their ids stay, and none is dropped. It reads no documents.
    virtual std::vector<Proposal> reconsider(const Reasoner& /*reasoner*/, const Arguments& /*arguments*/,
                                             std::vector<Proposal> proposals, const RunContext& /*context*/) const
    {
        return proposals;
    }

    /// Null unless it rates given pairs.
    virtual const PairScorer* scorer() const { return nullptr; }
    /// Null unless it has a model that can be trained.
    virtual const Trainer* trainer() const { return nullptr; }
};

} // namespace axiomat

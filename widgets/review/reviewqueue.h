#pragma once

#include "model/review/decision.h"
#include "model/review/matchrelation.h"
#include "model/review/rejections.h"
#include "widgets/document/document.h"
#include "widgets/review/queuemodel.h"

namespace axiomat {

class Counterparts;

/// Keeps a queue true to its document. The proposals that a change decides or reopens leave and return at once;
/// those that it settles, rules out or frees again follow when a job has checked them all.
class ReviewQueue : public QueueModel {
    Q_OBJECT

public:
    ReviewQueue(Document& document, QObject* parent);

    Counterparts& counterparts() const { return *m_counterparts; }
    /// A mapping keeps a relation that the reviewer has chosen.
    void add(const std::vector<Proposal>& proposals);
    /// Closes those of the proposals whose ids are listed, ahead of the job.
    void close(const std::vector<Proposal>& proposals, const QSet<QString>& ids);
    /// Closes every entry until it is added again, or its decision is taken back.
    void dismissAll();
    /// Gives all mappings the remembered form.
    void restateMappings();
    /// Edits the document. The proposals that the change is known to settle leave with it, ahead of the job.
    void edit(const ChangeSet& change, const QString& description, const std::vector<ProposalPtr>& settled);
    /// Whether a row is neither decided nor ruled out in the current snapshot, which the job may not have seen yet.
    bool isStillOpen(int row) const;
    /// The open entries that propose two children of one parent as disjoint, where that parent is shared by both
    /// classes of `proposal`. Of several such groups, the largest.
    std::vector<int> siblingGroupOf(const Proposal& proposal) const;
    /// noTerm if the proposal's classes are not siblings.
    TermId sharedParentOf(const Proposal& proposal) const;

signals:
    /// The axioms of all mappings are others now.
    void restated();
    /// After an undo or a reopening has brought proposals back: the rationale of each, by its id.
    void returned(const QHash<QString, QString>& rationales);

private:
    std::vector<Proposal> inRememberedForm(std::vector<Proposal> proposals) const;
    void follow(const ChangeSet& change);
    void rebuildUnknown(const std::vector<Decision>& decisions);
    void relabel();
    void sweep();

    Document& m_document;
    Counterparts* m_counterparts;
    QHash<QString, MatchRelation> m_chosenRelations;
    ChangeSet m_unswept;          ///< all changes since the job last finished
    Rejections m_justRejected;    ///< by those changes
    Openness m_settling;          ///< by the edit under way
    std::vector<bool> m_entailed; ///< by entry; empty after a change of the logic
    QSet<int> m_dismissed;
    JobId m_sweep = 0;
};

} // namespace axiomat

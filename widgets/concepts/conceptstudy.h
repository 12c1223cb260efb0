#pragma once

#include "learners/core/learner.h"
#include "widgets/concepts/portrait.h"
#include "widgets/concepts/revision.h"
#include "widgets/document/document.h"
#include "widgets/review/queuemodel.h"

#include <QTimer>

namespace axiomat {

/// Applies a reviewer's edits to one concept at a time and portrays the result, all in jobs.
class ConceptStudy : public QObject {
    Q_OBJECT

public:
    ConceptStudy(Document& document, QObject* parent);

    /// Notes which ABoxes the run's concepts came from.
    void followRun(const RunResult& run);
    const ProposalPtr& proposal() const { return m_proposal; }
    /// Null for none. Edits of the one before are still made.
    void setProposal(ProposalPtr proposal);

    /// Those not made yet, or refused.
    const ConceptEdits& edits() const { return m_edits; }
    /// They are made after a pause, or on start().
    void setEdits(ConceptEdits edits);
    void start();

signals:
    void revised(const axiomat::Proposal& proposal);
    void portrayed(const axiomat::ConceptPortrait& portrait, const axiomat::ConceptRevision& revision);
    void namesRead(const QStringList& completions);
    void failed(const QString& message);

private:
    struct Origin {
        Proposal found;
        QStringList aboxes;
        std::optional<QStringList> dropped; ///< which stay dropped when a later definition covers them again
    };

    Population::Source source() const;
    void giveUp(const Error& error);
    void read();
    void study();
    void finishEdits();

    Document& m_document;
    QHash<QString, Origin> m_origins; ///< by proposal id
    ProposalPtr m_proposal;
    ConceptEdits m_edits;
    PopulationPtr m_population;
    Population::Source m_beingRead;
    QTimer m_pause;
    JobId m_reading = 0;
    JobId m_studying = 0;
};

} // namespace axiomat

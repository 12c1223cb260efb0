#pragma once

#include "model/reasoning/reasoner.h"
#include "widgets/document/jobs.h"

namespace axiomat {

/// Keeps the built-in reasoner up with a document, in the background. For the GUI thread.
class LiveReasoner : public QObject {
    Q_OBJECT

public:
    LiveReasoner(Jobs& jobs, OntologyPtr snapshot);
    ~LiveReasoner() override;

    void follow(OntologyPtr snapshot);

    /// The last that was finished, which may be of an earlier snapshot; null before the first, and after a failure.
    const ReasonerPtr& latest() const { return m_latest; }
    bool isUpToDate() const { return m_latest && m_latest->ontology() == m_wanted; }
    /// Why there is no reasoner for the present snapshot; empty while one is there or on its way.
    const QString& failure() const { return m_failure; }

signals:
    /// It has caught up with the document, or failed to. After a change of annotations alone, `isNewLogic` is false.
    void updated(bool isNewLogic);

private:
    void start();
    void adopt(ReasonerPtr reasoner, const QString& failure);

    Jobs& m_jobs;
    OntologyPtr m_wanted;
    ReasonerPtr m_latest;
    QString m_failure;
    JobId m_job = 0;
    bool m_mayStart = false;
    bool m_hasNewLogic = false;
};

} // namespace axiomat

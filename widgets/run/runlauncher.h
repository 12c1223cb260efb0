#pragma once

#include "learners/core/learner.h"
#include "widgets/document/document.h"

#include <QWidget>

namespace axiomat {

/// Asks for a learner's options and runs it as a job. Several runs may go at once.
/// Destroying it closes its form and cancels its runs.
class RunLauncher : public QObject {
    Q_OBJECT

public:
    /// `window` is the parent of the launcher and of its forms.
    RunLauncher(Document& document, QWidget* window);
    ~RunLauncher() override;

    /// Opens the run form and returns. `presets` replace the defaults. `learner` must outlive the run.
    void ask(const Learner& learner, TermId branch = noTerm, const Arguments& presets = {});

signals:
    void started();
    void finished(const axiomat::RunResult& result);
    void failed(const QString& message);

private:
    void start(const Learner& learner, const Arguments& arguments);

    Document& m_document;
    QPointer<Jobs> m_jobs;
    QWidget* m_window;
    QPointer<QWidget> m_form;
    std::vector<JobId> m_runs;
};

} // namespace axiomat

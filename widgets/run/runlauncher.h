#pragma once

#include "learners/core/learner.h"
#include "widgets/document/document.h"

#include <QWidget>
#include <deque>

namespace axiomat {

class RunForm;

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

    /// The same for a joint run. Each learner is a job; their results come in the order of the learners.
    void askForAll();

signals:
    void started();
    void finished(const axiomat::RunResult& result);
    void failed(const QString& message, const QString& learnerTitle);

private:
    struct Awaited {
        JobId job;
        std::shared_ptr<std::optional<RunResult>> result;
    };

    void show(RunForm* form);
    void start(const Learner& learner, const Arguments& arguments);
    void startAll(const Arguments& joint);
    JobId launch(const Learner& learner, std::function<RunResult(const Progress&)> work,
                 std::function<void(RunResult)> done);
    void handOverInOrder();

    Document& m_document;
    QPointer<Jobs> m_jobs;
    QWidget* m_window;
    QPointer<QWidget> m_form;
    std::vector<JobId> m_runs;
    std::deque<Awaited> m_awaited; ///< of joint runs
};

} // namespace axiomat

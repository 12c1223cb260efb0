#include "widgets/run/runlauncher.h"

#include "learners/core/commonparameters.h"
#include "learners/core/learners.h"
#include "widgets/run/jointrunform.h"
#include "widgets/run/rememberedinputs.h"
#include "widgets/sources/consentdialog.h"

namespace axiomat {

RunLauncher::RunLauncher(Document& document, QWidget* window)
    : QObject(window), m_document(document), m_jobs(&document.jobs()), m_window(window)
{
    connect(m_jobs, &Jobs::finished, this, &RunLauncher::handOverInOrder);
}

RunLauncher::~RunLauncher()
{
    delete m_form;
    if (m_jobs) {
        for (const JobId run : m_runs)
            m_jobs->cancel(run);
    }
}

void RunLauncher::ask(const Learner& learner, TermId branch, const Arguments& presets)
{
    const LearnerInfo info = learner.describe();
    const QString& path = m_document.file().path;
    Arguments all = presetsOf(learner, path);
    // A run that was asked for a branch, or for certain terms, is about those alone.
    if (branch == noTerm && presets.isEmpty())
        all.insert(inputsFor(info, rememberedInputs(path)));
    // Its field finds the documents itself, and as a preset they would open the advanced options.
    all.remove(corpusParameter().id);
    all.insert(presets);
    auto* form = new RunForm(m_document, info, branch, m_window, all);
    connect(form, &RunForm::submitted, this,
            [this, &learner](const Arguments& arguments) { start(learner, arguments); });
    show(form);
}

void RunLauncher::askForAll()
{
    auto* form = new JointRunForm(m_document, m_window);
    connect(form, &RunForm::submitted, this, &RunLauncher::startAll);
    show(form);
}

void RunLauncher::show(RunForm* form)
{
    delete m_form;
    m_form = form;
    form->setAttribute(Qt::WA_DeleteOnClose);
    form->open();
}

void RunLauncher::start(const Learner& learner, const Arguments& arguments)
{
    const auto run = [&learner, arguments, file = m_document.file(), snapshot = m_document.snapshot(),
                      languages = m_document.languages(), earlier = m_document.reasoner().latest(),
                      ask = consentByDialog(m_window)](const Progress& progress) {
        return runLearner(learner, file, *snapshot, arguments,
                          {.progress = progress, .languages = languages, .earlier = earlier, .askConsent = ask});
    };
    launch(learner, run, [this](const RunResult& result) { emit finished(result); });
    emit started();
}

void RunLauncher::startAll(const Arguments& joint)
{
    rememberInputs(m_document.file().path, joint);
    m_jobs->start(
        {}, this, [snapshot = m_document.snapshot(), joint](const Progress&) { return planJointRun(*snapshot, joint); },
        [this](std::vector<PlannedRun> plan) {
            const auto shared = std::make_shared<JointRun>(m_document.file(), m_document.snapshot(),
                                                           m_document.languages(), m_document.reasoner().latest());
            std::erase_if(plan, std::not_fn(&PlannedRun::willRun));
            for (PlannedRun& planned : plan) {
                planned.arguments.insert(presetsOf(*planned.learner, m_document.file().path));
                const auto result = std::make_shared<std::optional<RunResult>>();
                const JobId job = launch(
                    *planned.learner,
                    [shared, planned](const Progress& progress) { return shared->run(planned, progress); },
                    [result](RunResult ended) { *result = std::move(ended); });
                m_awaited.push_back({job, result});
            }
            emit started();
        });
}

JobId RunLauncher::launch(const Learner& learner, std::function<RunResult(const Progress&)> work,
                          std::function<void(RunResult)> done)
{
    const QString title = learner.describe().title;
    return m_runs.emplace_back(m_jobs->start(title, this, std::move(work), std::move(done),
                                             [this, title](const Error& error) { emit failed(error.text(), title); }));
}

// Otherwise the order of the queue, and its first card, would depend on which learner was quickest.
void RunLauncher::handOverInOrder()
{
    while (!m_awaited.empty() && !m_jobs->isRunning(m_awaited.front().job)) {
        const std::optional<RunResult> result = std::move(*m_awaited.front().result);
        m_awaited.pop_front();
        if (result)
            emit finished(*result);
    }
}

} // namespace axiomat

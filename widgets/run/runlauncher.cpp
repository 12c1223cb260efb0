#include "widgets/run/runlauncher.h"

#include "learners/core/learners.h"
#include "learners/core/sourceinput.h"
#include "widgets/run/runform.h"
#include "widgets/sources/consentdialog.h"

namespace axiomat {

RunLauncher::RunLauncher(Document& document, QWidget* window)
    : QObject(window), m_document(document), m_jobs(&document.jobs()), m_window(window)
{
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
    delete m_form;
    auto* form = new RunForm(m_document, learner.describe(), branch, m_window, presets);
    m_form = form;
    form->setAttribute(Qt::WA_DeleteOnClose);
    connect(form, &RunForm::submitted, this,
            [this, &learner](const Arguments& arguments) { start(learner, arguments); });
    form->open();
}

void RunLauncher::start(const Learner& learner, const Arguments& arguments)
{
    m_runs.push_back(m_jobs->start(
        learner.describe().title, this,
        [&learner, arguments, file = m_document.file(), snapshot = m_document.snapshot(),
         languages = m_document.languages(), earlier = m_document.reasoner().latest(),
         ask = consentByDialog(m_window)](const Progress& progress) {
            return runLearner(learner, file, *snapshot, arguments,
                              {.progress = progress, .languages = languages, .earlier = earlier, .askConsent = ask});
        },
        [this](const RunResult& result) { emit finished(result); },
        [this](const Error& error) { emit failed(error.text()); }));
    emit started();
}

} // namespace axiomat

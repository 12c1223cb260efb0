#include "widgets/exemplars/exemplarpane.h"

#include "learners/core/commonparameters.h"
#include "learners/core/learners.h"
#include "learners/core/runfile.h"
#include "learners/mapping/paper/exclusions.h"
#include "learners/mapping/paper/paper.h"
#include "learners/mapping/paper/rescoring.h"
#include "learners/mapping/task.h"
#include "model/base/files.h"
#include "model/base/overwriting.h"
#include "widgets/exemplars/exemplarview.h"
#include "widgets/review/labels.h"

#include <QBoxLayout>
#include <QEvent>
#include <QFileDialog>

namespace axiomat {
namespace {

using ModelPtr = std::shared_ptr<const ExemplarModel>;

const Learner* learnerOf(const RunResult& run)
{
    const auto found =
        std::ranges::find(allLearners(), run.learner, [](const Learner* learner) { return learner->describe().id; });
    return found == allLearners().end() ? nullptr : *found;
}

} // namespace

ExemplarPane::ExemplarPane(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_status(wrappingLabel("exemplarStatus", Qt::RichText)),
      m_view(new ExemplarView(document.jobs()))
{
    setObjectName("exemplarPane");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 6);
    layout->addWidget(m_status);
    layout->addWidget(m_view);
    hide();
    m_status->setTextInteractionFlags(Qt::LinksAccessibleByMouse);
    connect(m_status, &QLabel::linkActivated, this, &ExemplarPane::save);
    // A job that is still its run's when it ends was cancelled by the user.
    connect(&document.jobs(), &Jobs::finished, this, [this](JobId id) {
        for (Run& run : m_runs) {
            if (run.job == id)
                failureOf(run)(Error(tr("Cancelled.")));
        }
    });
    connect(m_view, &ExemplarView::exclusionRequested, this,
            [this](Side side, TermId cls, const Exemplar& exemplar, bool isExcluded) {
                Run& run = *shownRun();
                run.exclusions =
                    withExclusion(run.model->collection(), run.exclusions, side, cls, exemplar, isExcluded);
                rescore(run);
            });
}

void ExemplarPane::followRun(const RunResult& run)
{
    Run* own = nullptr;
    if (run.arguments.contains(exclusionsId) && namesExemplars(run.arguments) && learnerOf(run))
        own = &m_runs.emplace_back(Run{run, run.arguments[exclusionsId].toStringList()});
    if (m_runs.empty())
        return;
    for (const Proposal& proposal : run.proposals)
        m_runOf[proposal.id] = own;
    refresh();
}

void ExemplarPane::setProposal(ProposalPtr proposal)
{
    m_proposal = std::move(proposal);
    refresh();
}

void ExemplarPane::changeEvent(QEvent* event)
{
    QWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        refresh();
}

ExemplarPane::Run* ExemplarPane::shownRun() const
{
    return m_proposal ? m_runOf.value(m_proposal->id) : nullptr;
}

void ExemplarPane::load(Run& run)
{
    run.job = m_document.jobs().start(
        tr("Reading exemplars"), this,
        [learner = learnerOf(run.result), given = run.result.arguments,
         snapshot = m_document.snapshot()](const Progress& progress) {
            const Arguments arguments = resolveArguments(learner->describe().parameters, given);
            const MappingTask task =
                mappingTaskOf(snapshot, openOntology(arguments["target"].toString(), progress).ontology);
            return std::static_pointer_cast<const ExemplarModel>(
                exemplarsFor(task.source, task.target, corpusOf(arguments, progress), arguments, progress));
        },
        [this, &run](ModelPtr model) {
            run.model = std::move(model);
            run.job = 0;
            refresh();
        },
        failureOf(run));
}

void ExemplarPane::rescore(Run& run)
{
    RunResult wanted = run.result;
    wanted.arguments[exclusionsId] = run.exclusions;
    run.failure.clear();
    m_document.jobs().cancel(std::exchange(run.job, 0));
    run.job = m_document.jobs().start(
        tr("Updating the scores"), this,
        [wanted, earlier = run.model, file = m_document.file(), snapshot = m_document.snapshot(),
         languages = m_document.languages()](const Progress& progress) {
            const Learner& learner = *learnerOf(wanted);
            const ExemplarSettings settings(resolveArguments(learner.describe().parameters, wanted.arguments));
            const auto model = std::make_shared<const ExemplarModel>(earlier->sharedCollection(), settings, progress);
            return std::pair(model, axiomat::rescored(learner, file, *snapshot, wanted, model, {progress, languages}));
        },
        [this, &run](std::pair<ModelPtr, RunResult> outcome) {
            run.model = std::move(outcome.first);
            run.job = 0;
            adopt(run, std::move(outcome.second));
        },
        failureOf(run));
    refresh();
}

void ExemplarPane::adopt(Run& run, RunResult result)
{
    std::erase_if(result.proposals, [&](const Proposal& proposal) { return m_runOf.value(proposal.id, &run) != &run; });
    for (const Proposal& proposal : result.proposals)
        m_runOf[proposal.id] = &run;
    run.result = std::move(result);
    emit rescored(run.result);
    refresh();
}

Jobs::OnError ExemplarPane::failureOf(Run& run)
{
    return [this, &run](const Error& error) {
        run.failure = error.text();
        run.exclusions = run.result.arguments[exclusionsId].toStringList();
        run.job = 0;
        refresh();
    };
}

void ExemplarPane::refresh()
{
    Run* run = shownRun();
    const std::optional<EntityPair> pair = run && run->model ? classPairOf(*run->model, *m_proposal) : std::nullopt;
    setVisible(run && (pair || !run->model));
    if (!run)
        return;
    if (!run->model && run->job == 0 && run->failure.isEmpty())
        load(*run);
    m_view->setVisible(pair.has_value());
    if (pair)
        m_view->setPair(run->model, *pair, exemplarsNamedBy(run->model->collection(), run->exclusions),
                        m_document.languages());
    QString status = tonedHtml(tr("Untick those about another sense, and the scores follow."), Tone::Muted, palette());
    if (!run->failure.isEmpty()) {
        status = tonedHtml(run->failure, Tone::Negative, palette());
    } else if (run->job != 0) {
        status = tonedHtml(run->model ? tr("Updating the scores…") : tr("Reading…"), Tone::Muted, palette());
    } else if (!run->exclusions.isEmpty()) {
        status = tonedHtml(tr("Excluded: %L1.").arg(run->exclusions.size()), Tone::Muted, palette()) +
                 " <a href='save' style='text-decoration:none'>" +
                 tonedHtml(tr("Save the run with them…"), Tone::Accent, palette()) + "</a>";
    }
    m_status->setText("<b>" + tr("Exemplars") + "</b>&nbsp; " + status);
}

void ExemplarPane::save()
{
    Run& run = *shownRun();
    const QString path = QFileDialog::getSaveFileName(this, tr("Save Run"), {}, tr("Run files (*.json)"));
    if (path.isEmpty())
        return;
    m_document.jobs().start(
        tr("Saving the run"), this,
        [path, result = run.result](const Progress&) {
            refuseOverwriting(path, result.inputDigests.keys() +
                                        filesAmong(learnerOf(result)->describe().parameters, result.arguments));
            writeFileAtomically(path, runFileText(result));
            return true;
        },
        [](bool) {},
        [this, &run](const Error& error) {
            run.failure = error.text();
            refresh();
        });
}

} // namespace axiomat

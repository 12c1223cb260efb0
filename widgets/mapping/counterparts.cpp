#include "widgets/mapping/counterparts.h"

#include "learners/mapping/mappinglearner.h"
#include "widgets/mapping/remembered.h"

#include <QFileDialog>

namespace axiomat {
namespace {

constexpr std::array ontologyOptions{"target", "background"};

} // namespace

Counterparts::Counterparts(Document& document, QObject* parent)
    : QObject(parent), m_document(document), m_jobs(&document.jobs()), m_runs(1)
{
    for (const char* id : ontologyOptions)
        m_runs.front()[id] = rememberedOntology(document.file().path, id);
}

Counterparts::~Counterparts()
{
    while (m_jobs && !m_byPath.empty())
        forget(m_byPath.begin()->first);
}

void Counterparts::forget(const QString& path)
{
    if (auto entry = m_byPath.extract(path)) {
        m_jobs->cancel(entry.mapped().job);
        if (entry.mapped().counterpart.ontology)
            release(*m_jobs, std::move(entry.mapped().counterpart.ontology));
    }
}

void Counterparts::followRun(const RunResult& run)
{
    if (run.learner != mappingLearnerId &&
        std::ranges::count(run.proposals, ProposalKind::Mapping, &Proposal::kind) == 0)
        return;
    const QString target = run.arguments["target"].toString();
    m_runs.push_back(target.isEmpty() ? m_runs.back() : run.arguments);
    for (const Proposal& proposal : run.proposals)
        m_runOf[proposal.id] = m_runs.size() - 1;
    for (const char* id : ontologyOptions)
        rememberOntology(m_document.file().path, id, m_runs.back().value(id).toString());
    // The file may have changed since it was opened.
    forget(target);
    emit changed();
}

Arguments Counterparts::argumentsFor(const QString& proposalId) const
{
    return m_runs[runOf(proposalId)];
}

Counterparts::Counterpart Counterparts::of(const QString& proposalId)
{
    const QString path = argumentsFor(proposalId).value("target").toString();
    if (path.isEmpty())
        return {};
    if (!m_byPath.contains(path)) {
        const auto finish = [this](const Counterpart& counterpart) {
            m_byPath[counterpart.path] = {counterpart};
            emit changed();
        };
        const JobId job = m_jobs->start(
            tr("Opening %1").arg(QFileInfo(path).fileName()), this,
            [path](const Progress& progress) {
                try {
                    return Counterpart{path, openOntology(path, progress).ontology};
                } catch (const Error& error) {
                    return Counterpart{path, nullptr, error.diagnostic().cause};
                }
            },
            finish);
        m_byPath[path] = {{path}, job};
        connect(m_jobs, &Jobs::finished, this, [this, job, path, finish](JobId id) {
            if (id == job && m_byPath.contains(path) && m_byPath[path].job == job)
                finish({path, nullptr, tr("Opening it was stopped.")});
        });
    }
    return m_byPath[path].counterpart;
}

void Counterparts::choose(const QString& proposalId, QWidget* parent)
{
    const Parameter target = targetParameter();
    auto* dialog = new QFileDialog(parent, target.label, QFileInfo(m_document.file().path).path(), target.fileFilter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [this, run = runOf(proposalId)](const QString& path) {
        m_runs[run]["target"] = path;
        rememberOntology(m_document.file().path, "target", path);
        forget(path);
        emit changed();
    });
    dialog->open();
}

} // namespace axiomat

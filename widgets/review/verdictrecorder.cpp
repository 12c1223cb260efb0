#include "widgets/review/verdictrecorder.h"

#include "widgets/review/reviewer.h"
#include "widgets/review/verdicts.h"

namespace axiomat {
namespace {

constexpr qsizetype maxAxiomsAtOnce = 300;

bool isLarge(const std::vector<ProposalPtr>& proposals)
{
    qsizetype axioms = 0;
    return std::ranges::any_of(proposals, [&](const ProposalPtr& proposal) {
        axioms += proposal->axioms.size();
        return axioms > maxAxiomsAtOnce;
    });
}

} // namespace

VerdictRecorder::VerdictRecorder(Document& document, ReviewQueue& queue, QObject* parent)
    : QObject(parent), m_document(document), m_queue(queue)
{
    connect(&document.jobs(), &Jobs::finished, this, [this](JobId id) {
        if (id == m_job)
            setJob(0);
    });
}

void VerdictRecorder::record(Verdict verdict, const std::vector<ProposalPtr>& proposals,
                             const QHash<QString, QString>& rationales, const std::vector<ProposalPtr>& settled)
{
    const OntologyPtr snapshot = m_document.snapshot();
    const auto work = [snapshot, proposals, review = Review{verdict, currentReviewer()}, rationales,
                       ranges = IdRanges(m_document.file().path, currentIdOwner())](const Progress&) {
        return decideAll(snapshot, proposals, review, rationales, ranges);
    };
    const auto fail = [this](const Error& error) { emit failed(error.text()); };
    const auto done = [this, snapshot, proposals, verdict, settled](const ChangeSet& change) {
        if (snapshot != m_document.snapshot()) {
            emit failed(changedMeanwhileText());
            return;
        }
        m_queue.edit(change, undoText(verdict, proposals), settled);
        emit recorded(proposals, verdict);
    };
    if (isLarge(proposals)) {
        setJob(m_document.jobs().start(undoText(verdict, proposals), this, work, done, fail));
        return;
    }
    try {
        done(work({}));
    } catch (const Error& error) {
        fail(error);
    }
}

void VerdictRecorder::cancel()
{
    m_document.jobs().cancel(m_job);
    setJob(0);
}

void VerdictRecorder::setJob(JobId job)
{
    if (std::exchange(m_job, job) != job)
        emit busyChanged();
}

} // namespace axiomat

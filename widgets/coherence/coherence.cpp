#include "widgets/coherence/coherence.h"

namespace axiomat {

Coherence::Coherence(Document& document, CompleteCheck check) : m_document(document), m_check(std::move(check))
{
    m_rest.setSingleShot(true);
    m_rest.setInterval(m_check.delay);
    connect(&m_rest, &QTimer::timeout, this, &Coherence::startCheck);
    connect(&document.jobs(), &Jobs::finished, this, &Coherence::endCheck);
    connect(&document.reasoner(), &LiveReasoner::updated, this, &Coherence::followReasoner);
    connect(&document, &Document::changed, this, &Coherence::changed);
    if (document.reasoner().isUpToDate())
        followReasoner(true);
}

Coherence::~Coherence()
{
    m_document.jobs().cancel(m_inferring);
    dropCheck();
    release(m_document.jobs(), std::pair(std::move(m_inference), std::move(m_baseline)));
}

bool Coherence::isCurrent() const
{
    const LiveReasoner& live = m_document.reasoner();
    return m_inference && live.isUpToDate() && m_inference->reasoner->isSameLogicAs(*live.latest());
}

void Coherence::checkCompletely()
{
    if (m_wish == Wish::Requested || !m_failure.isEmpty())
        return;
    dropCheck();
    m_wish = Wish::Requested;
    startCheck();
    emit changed();
}

Coherence::Outcome Coherence::check(const CompleteCheck& how, const Inference& now, const InferencePtr& baseline,
                                    const Progress& progress)
{
    const DlCheck answer = how.run(*now.reasoner, progress);
    if (!answer.findings)
        return {.whyNotChecked = answer.whyNotChecked};
    Outcome outcome{completed(now, answer)};
    if (!baseline)
        return outcome;
    outcome.newFaults = newFaults(outcome.inference->findings, baseline->findings);
    // The earlier state is worth a check of its own only when there is something to blame on the edits.
    if (!outcome.newFaults.empty() && baseline->source != Inference::Source::Konclude) {
        const DlCheck earlier = how.run(*baseline->reasoner, progress);
        outcome.isKnownNew = earlier.findings.has_value();
        if (earlier.findings)
            outcome.newFaults = newFaults(outcome.inference->findings, completed(*baseline, earlier)->findings);
    }
    return outcome;
}

void Coherence::followReasoner(bool isNewLogic)
{
    const LiveReasoner& live = m_document.reasoner();
    if (!isNewLogic) {
        startCheck();
        emit changed();
        return;
    }
    dropCheck();
    m_document.jobs().cancel(m_inferring);
    if (!live.latest()) {
        fail(live.failure());
        return;
    }
    m_inferring = m_document.jobs().start(
        {}, this,
        [reasoner = live.latest(), before = m_inference](const Progress& progress) {
            return inferenceOf(reasoner, before, progress);
        },
        [this](InferencePtr inference) { adoptBuiltIn(std::move(inference)); },
        [this](const Error& error) { fail(error.text()); });
}

void Coherence::adoptBuiltIn(InferencePtr inference)
{
    if (m_wish != Wish::Requested) {
        const bool isDue = m_baseline && m_whyNotChecked.isEmpty() && !inference->findings.gaps.constructs.empty();
        m_wish = isDue ? Wish::Automatic : Wish::None;
    }
    if (m_wish == Wish::Automatic)
        m_rest.start();
    if (!m_baseline)
        m_baseline = inference;
    m_failure.clear();
    adopt(std::move(inference));
    startCheck();
}

void Coherence::fail(const QString& failure)
{
    m_failure = failure;
    m_wish = Wish::None;
    adopt(nullptr);
}

void Coherence::adopt(InferencePtr inference)
{
    InferencePtr old = std::exchange(m_inference, std::move(inference));
    emit inferenceChanged();
    emit changed();
    release(m_document.jobs(), std::move(old));
}

void Coherence::startCheck()
{
    if (m_wish == Wish::None || m_checking != 0 || m_rest.isActive() || !isCurrent())
        return;
    const bool isRequested = m_wish == Wish::Requested;
    m_isCheckAwaited = true;
    m_checking = m_document.jobs().start(
        isRequested ? tr("Checking with Konclude") : QString(), this,
        [how = m_check, now = m_inference, baseline = isRequested ? nullptr : m_baseline](const Progress& progress) {
            return check(how, *now, baseline, progress);
        },
        [this](const Outcome& outcome) { adoptOutcome(outcome); },
        [this](const Error& error) { adoptOutcome({.whyNotChecked = error.text()}); });
}

void Coherence::dropCheck()
{
    m_rest.stop();
    m_isCheckAwaited = false;
    m_document.jobs().cancel(m_checking);
}

void Coherence::adoptOutcome(const Outcome& outcome)
{
    m_isCheckAwaited = false;
    m_wish = Wish::None;
    m_whyNotChecked = outcome.whyNotChecked;
    if (!outcome.inference)
        return;
    release(m_document.jobs(), std::exchange(m_baseline, outcome.inference));
    adopt(outcome.inference);
    if (!outcome.newFaults.empty())
        emit faultsFound(outcome.newFaults, outcome.isKnownNew);
}

void Coherence::endCheck(JobId id)
{
    if (id != m_checking)
        return;
    m_checking = 0;
    // A check that is still awaited now was cancelled by the user.
    if (std::exchange(m_isCheckAwaited, false))
        m_wish = Wish::None;
    startCheck();
    emit changed();
}

} // namespace axiomat

#include "learners/core/jointrun.h"

#include "learners/core/commonparameters.h"
#include "learners/core/learners.h"
#include "learners/core/prerequisites.h"
#include "learners/core/severalruns.h"
#include "model/base/tr.h"

#include <algorithm>
#include <chrono>

namespace axiomat {
namespace {

/// The first learner's declaration of an input, made optional.
Parameter sharedParameter(const QString& id, const QString& help)
{
    for (const Learner* learner : allLearners()) {
        for (Parameter& parameter : learner->describe().parameters) {
            if (parameter.id != id)
                continue;
            parameter.help = help;
            parameter.optional = true;
            parameter.required = parameter.advanced = false;
            parameter.emptyText = parameter.kind == Parameter::Kind::File ? Tr::tr("None") : QString();
            return std::move(parameter);
        }
    }
    Q_UNREACHABLE();
}

QString lackOf(const Learner& learner, const Ontology& ontology, const Arguments& given)
{
    for (const Parameter& parameter : learner.describe().parameters) {
        const bool isNeeded = parameter.required || (parameter.kind == Parameter::Kind::Corpus && !parameter.optional);
        if (isNeeded && !given.contains(parameter.id))
            return Tr::tr("Needs the input “%1”.").arg(parameter.label);
    }
    const auto* prerequisites = dynamic_cast<const Prerequisites*>(&learner);
    return prerequisites ? prerequisites->lack(ontology, given) : QString();
}

std::unique_lock<std::timed_mutex> turnAt(std::timed_mutex& mutex, const QString& stage, const Progress& progress)
{
    std::unique_lock lock(mutex, std::defer_lock);
    while (!lock.try_lock_until(std::chrono::system_clock::now() + std::chrono::milliseconds(20)))
        progress.report(stage);
    return lock;
}

} // namespace

Parameter skipParameter()
{
    Parameter skip{.id = "skip",
                   .label = Tr::tr("Learners"),
                   .help = Tr::tr("Learners that are not to run."),
                   .kind = Parameter::Kind::Choices,
                   .defaultValue = QStringList()};
    for (const Learner* learner : allLearners()) {
        const LearnerInfo info = learner->describe();
        skip.choices.push_back({info.id, info.title});
    }
    return skip;
}

LearnerInfo jointRunInfo()
{
    return {.id = allLearnersId,
            .title = Tr::tr("Learn"),
            .summary = Tr::tr("Run every learner that has its inputs. Nothing leaves this computer."),
            .parameters = {sharedParameter(corpusParameter().id, Tr::tr("Texts about the domain.")),
                           sharedParameter("terms", Tr::tr("New terms to place among the classes, one a line.")),
                           sharedParameter("target", Tr::tr("An ontology to map to. It is only read.")),
                           sharedParameter("abox", Tr::tr("Files and folders with further individuals.")),
                           skipParameter()}};
}

Arguments inputsFor(const LearnerInfo& learner, const Arguments& joint)
{
    Arguments own;
    for (const Parameter& parameter : learner.parameters) {
        // Documents with a text for doing without them are only on offer.
        const bool isOnOffer = parameter.kind == Parameter::Kind::Corpus && !parameter.emptyText.isEmpty();
        if (!isOnOffer && !joint.value(parameter.id).toStringList().join(QString()).isEmpty())
            own[parameter.id] = joint[parameter.id];
    }
    return own;
}

std::vector<PlannedRun> planJointRun(const Ontology& ontology, const Arguments& joint)
{
    const Arguments resolved = resolveArguments(jointRunInfo().parameters, joint);
    const QStringList skipped = resolved[skipParameter().id].toStringList();
    std::vector<PlannedRun> plan;
    for (const Learner* learner : allLearners()) {
        const LearnerInfo info = learner->describe();
        const Arguments own = inputsFor(info, resolved);
        plan.push_back({learner, own, lackOf(*learner, ontology, own), skipped.contains(info.id)});
    }
    return plan;
}

JointRun::JointRun(OntologyFile file, OntologyPtr snapshot, QStringList languages, ReasonerPtr earlier)
    : m_file(std::move(file)), m_snapshot(std::move(snapshot)), m_languages(std::move(languages)),
      m_reasoner(std::move(earlier))
{
}

RunResult JointRun::run(const PlannedRun& planned, const Progress& progress,
                        std::shared_ptr<const OtherOntologies> others)
{
    RunContext context{.progress = progress, .languages = m_languages, .others = std::move(others)};
    if (planned.arguments.contains(corpusParameter().id)) {
        const auto turn = turnAt(m_corpusTurn, Tr::tr("Waiting for the documents"), progress);
        if (!m_corpus)
            m_corpus = corpusOf(planned.arguments, progress);
        context.corpus = m_corpus;
    }
    try {
        const auto turn = turnAt(m_reasonerTurn, Tr::tr("Waiting for the reasoner"), progress);
        if (!m_reasoner || m_reasoner->ontology() != m_snapshot)
            m_reasoner = m_reasoner ? m_reasoner->updated(m_snapshot, progress) : Reasoner::of(m_snapshot, progress);
        context.earlier = m_reasoner;
    } catch (const Error&) {
        // A learner that needs the reasoner meets the same fault, and the others can do without.
    }
    return runLearner(*planned.learner, m_file, *m_snapshot, planned.arguments, context);
}

} // namespace axiomat

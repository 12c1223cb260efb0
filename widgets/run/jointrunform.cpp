#include "widgets/run/jointrunform.h"

#include "learners/core/runcommand.h"
#include "widgets/corpus/pathlist.h"
#include "widgets/run/learnerlist.h"
#include "widgets/run/rememberedinputs.h"

#include <QLineEdit>

namespace axiomat {
namespace {

std::vector<Parameter> inputParameters()
{
    std::vector<Parameter> inputs = jointRunInfo().parameters;
    std::erase_if(inputs, [](const Parameter& each) { return each.id == skipParameter().id; });
    return inputs;
}

} // namespace

JointRunForm::JointRunForm(Document& document, QWidget* parent)
    : RunForm(document, jointRunInfo(), inputParameters(), parent, rememberedInputs(document.file().path)),
      m_document(document),
      m_learners(new LearnerList(rememberedInputs(document.file().path).value(skipParameter().id).toStringList()))
{
    appendField(skipParameter(), {m_learners, [this] { return m_learners->skipped(); }});
    connect(m_learners, &LearnerList::edited, this, &JointRunForm::replan);
    for (const PathList* list : findChildren<PathList*>())
        connect(list, &PathList::edited, this, &JointRunForm::replan);
    for (const QLineEdit* field : findChildren<QLineEdit*>())
        connect(field, &QLineEdit::textChanged, this, &JointRunForm::replan);
    replan();
}

void JointRunForm::replan()
{
    m_document.jobs().cancel(m_planning);
    m_planning = m_document.jobs().start(
        {}, this,
        [snapshot = m_document.snapshot(), joint = arguments()](const Progress&) {
            return planJointRun(*snapshot, joint);
        },
        [this](const std::vector<PlannedRun>& plan) {
            m_learners->setPlan(plan);
            setReady(std::ranges::any_of(plan, &PlannedRun::willRun));
        });
}

// `learn all` takes no model, so a learner with a chosen one gets a command of its own.
QString JointRunForm::commandOf(const Arguments& arguments) const
{
    const QString& path = m_document.file().path;
    QStringList skipped = m_learners->skipped();
    QStringList commands;
    bool hasOthers = false;
    for (PlannedRun& planned : planJointRun(m_document.ontology(), arguments)) {
        const Arguments presets = presetsOf(*planned.learner, path);
        hasOthers |= planned.willRun() && presets.isEmpty();
        if (planned.willRun() && !presets.isEmpty()) {
            const LearnerInfo info = planned.learner->describe();
            planned.arguments.insert(presets);
            commands << commandFor(info.id, info.parameters, path, planned.arguments);
            skipped << info.id;
        }
    }
    Arguments rest = arguments;
    rest[skipParameter().id] = skipped;
    if (hasOthers)
        commands.prepend(RunForm::commandOf(rest));
    return commands.join('\n');
}

} // namespace axiomat

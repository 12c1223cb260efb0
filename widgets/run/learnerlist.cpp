#include "widgets/run/learnerlist.h"

#include "learners/core/learners.h"
#include "widgets/review/labels.h"

#include <QCheckBox>
#include <QGridLayout>

namespace axiomat {
namespace {

QString readingText(const PlannedRun& planned)
{
    QStringList labels;
    for (const Parameter& parameter : jointRunInfo().parameters) {
        if (planned.arguments.contains(parameter.id))
            labels << parameter.label;
    }
    return labels.isEmpty() ? LearnerList::tr("Will run on the ontology alone.")
                            : LearnerList::tr("Will run with: %1.").arg(labels.join(", "));
}

} // namespace

LearnerList::LearnerList(QStringList skipped, QWidget* parent) : QWidget(parent), m_skipped(std::move(skipped))
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(16);
    grid->setColumnStretch(1, 1);
    for (const Learner* learner : allLearners()) {
        const LearnerInfo info = learner->describe();
        const Line line{new QCheckBox(info.title), wrappingLabel("status-" + info.id, Qt::RichText)};
        line.box->setObjectName("run-" + info.id);
        line.box->setToolTip(info.summary);
        line.box->setChecked(!m_skipped.contains(info.id));
        line.status->setWordWrap(false);
        line.status->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        connect(line.box, &QCheckBox::clicked, this, [this, id = info.id](bool runs) {
            m_skipped.removeAll(id);
            if (!runs)
                m_skipped << id;
            emit edited();
        });
        grid->addWidget(line.box, int(m_lines.size()), 0);
        grid->addWidget(line.status, int(m_lines.size()), 1);
        m_lines.emplace(learner, line);
    }
}

void LearnerList::setPlan(const std::vector<PlannedRun>& plan)
{
    for (const PlannedRun& planned : plan) {
        const Line& line = m_lines.at(planned.learner);
        const bool isAble = planned.lack.isEmpty();
        const QString text = !isAble ? planned.lack : planned.isSkipped ? tr("Will not run.") : readingText(planned);
        const Tone tone = !isAble ? Tone::Caution : planned.isSkipped ? Tone::Muted : Tone::Positive;
        line.box->setEnabled(isAble);
        line.box->setChecked(planned.willRun());
        line.box->setAccessibleDescription(text);
        line.status->setText(tonedHtml(text, tone, palette()));
    }
}

} // namespace axiomat

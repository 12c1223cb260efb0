#include "widgets/annotate/questioncard.h"

#include "model/annotation/confusion.h"
#include "widgets/annotate/answerlook.h"
#include "widgets/annotate/confusionpanel.h"
#include "widgets/annotate/pairlist.h"
#include "widgets/charts/bardelegate.h"
#include "widgets/review/classbox.h"
#include "widgets/review/labels.h"
#include "widgets/text/richtext.h"

#include <QBoxLayout>
#include <QEvent>
#include <QScrollBar>

namespace axiomat {
namespace {

/// The definition is never cut, since it is all that an annotator has to go by.
void describe(QLabel& box, const PacketClass& cls)
{
    const auto muted = [&](const QString& text) { return tonedHtml(text, Tone::Muted, box.palette()); };
    box.setText(QString("<div style='font-size:large; font-weight:600'>%1</div><div>%2</div>"
                        "<div style='margin-top:5px'>%3</div>")
                    .arg(textHtml(cls.label),
                         cls.parents.isEmpty()
                             ? muted(ClassBox::tr("A top-level class"))
                             : muted(ClassBox::tr("A kind of")) + ' ' + textHtml(cls.parents.join(", ")),
                         cls.definition.isEmpty() ? "<i>" + muted(ClassBox::tr("No definition")) + "</i>"
                                                  : textHtml(cls.definition.simplified())));
    box.setToolTip(plainToolTip(cls.iri));
}

QString answerHtml(Question question, GradedAnswer given, const QPalette& palette)
{
    return "<b>" + tonedHtml(titleOf(question, given.answer, given.isStrong), lookOf(given).tone, palette) + "</b>";
}

QString votesHtml(const std::vector<PairAnnotation>& votes, const QPalette& palette)
{
    const std::vector<Confusion> kinds = allConfusions();
    QString rows;
    for (const PairAnnotation& vote : votes) {
        QStringList reasons;
        if (!vote.rationale.isEmpty())
            reasons << textHtml(vote.rationale);
        for (const Confusion& kind : kinds) {
            if (vote.tags.contains(kind.id))
                reasons << "<i>" + tonedHtml(kind.title, Tone::Muted, palette) + "</i>";
        }
        rows +=
            QString("<tr><td style='white-space:pre'>%1   </td><td style='white-space:pre'>%2   </td><td>%3</td></tr>")
                .arg(textHtml(vote.annotator), answerHtml(vote.question, {vote.answer, vote.isStrong}, palette),
                     reasons.join(" · "));
    }
    return "<table cellpadding='2'>" + rows + "</table>";
}

} // namespace

QuestionCard::QuestionCard(const PairList& pairs)
    : m_pairs(pairs), m_question(wrappingLabel("question", Qt::PlainText)),
      m_standing(wrappingLabel("standing", Qt::RichText)), m_first(new ClassBox("firstBox")),
      m_second(new ClassBox("secondBox")), m_votes(wrappingLabel("votes", Qt::RichText)),
      m_confusions(new ConfusionPanel)
{
    setObjectName("questionCard");
    setAccessibleName(tr("Pair"));
    emphasise(*m_question, 1.4);
    auto* classes = new QHBoxLayout;
    classes->setContentsMargins(0, 5, 0, 5);
    classes->setSpacing(10);
    classes->addWidget(m_first, 1);
    classes->addWidget(m_second, 1);
    auto* layout = new QVBoxLayout;
    layout->setContentsMargins(18, 14, 18, 8);
    layout->setSpacing(5);
    layout->addWidget(m_question);
    layout->addWidget(m_standing);
    layout->addWidget(m_votes);
    layout->addLayout(classes);
    layout->addStretch(1);
    auto* content = new QWidget;
    auto* parts = new QVBoxLayout(content);
    parts->setContentsMargins({});
    parts->addLayout(layout, 1);
    parts->addWidget(m_confusions);
    m_confusions->setVisible(pairs.question() == Question::Disjoint);
    content->setBackgroundRole(QPalette::Base);
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void QuestionCard::showRow(int row)
{
    if (std::exchange(m_row, row) != row)
        verticalScrollBar()->setValue(0);
    if (row < 0)
        return;
    const auto [first, second] = m_pairs.classesAt(row);
    m_question->setText(questionText(m_pairs.question(), first.label, second.label));
    m_standing->setText(standingHtml());
    describe(*m_first, first);
    describe(*m_second, second);
    const std::vector<PairAnnotation> votes = m_pairs.votesAt(row);
    m_votes->setText(votesHtml(votes, palette()));
    m_votes->setVisible(!votes.empty());
}

QString QuestionCard::standingHtml() const
{
    const auto muted = [this](const QString& text) { return tonedHtml(text, Tone::Muted, palette()); };
    QStringList parts{muted(tr("Pair %L1 of %L2").arg(m_row + 1).arg(m_pairs.rowCount()))};
    if (const std::optional<GradedAnswer> given = m_pairs.replyAt(m_row).answer)
        parts << muted(m_pairs.takesRulings() ? tr("Ruling:") : tr("Your answer:")) + ' ' +
                     answerHtml(m_pairs.question(), *given, palette());
    if (const std::optional<double> score = m_pairs.scoreAt(m_row))
        parts << muted(tr("The model's confidence in “%1”:").arg(titleOf(m_pairs.question(), Answer::Yes))) + " <b>" +
                     tonedHtml(percentText(*score), Tone::Accent, palette()) + "</b>";
    return parts.join("&nbsp;&nbsp;&nbsp; ");
}

void QuestionCard::changeEvent(QEvent* event)
{
    QScrollArea::changeEvent(event);
    // Queued, since the parts of the card get the new palette after the card does.
    if (event->type() == QEvent::PaletteChange)
        QMetaObject::invokeMethod(
            this, [this] { showRow(m_row); }, Qt::QueuedConnection);
}

} // namespace axiomat

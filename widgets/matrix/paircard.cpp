#include "widgets/matrix/paircard.h"

#include "model/review/lowstart.h"
#include "widgets/charts/bardelegate.h"
#include "widgets/review/labels.h"
#include "widgets/review/passagelist.h"
#include "widgets/review/records.h"
#include "widgets/text/richtext.h"

#include <QBoxLayout>

namespace axiomat {
namespace {

constexpr qsizetype maxReasons = 4;

QString meaningOf(PairState state)
{
    switch (state) {
    case PairState::Asserted: return PairCard::tr("An axiom says so.");
    case PairState::Entailed: return PairCard::tr("This follows from other axioms.");
    case PairState::Overlap:
        return PairCard::tr("Not so: one lies below the other, or they share a subclass or an individual.");
    case PairState::Rejected:
        return PairCard::tr("This pair, or one below it, was rejected. Reopen that decision to decide it again.");
    case PairState::Unsure: return PairCard::tr("confidence; marked as unsure");
    case PairState::Open: break;
    }
    return PairCard::tr("confidence");
}

QString reasonsHtml(QList<Evidence> evidence, const QPalette& palette)
{
    evidence.removeIf([](const Evidence& reason) { return reason.contribution == 0 || isLowStart(reason); });
    std::ranges::stable_sort(evidence, std::greater(),
                             [](const Evidence& reason) { return std::abs(reason.contribution); });
    QString html = "<table cellpadding='3' style='margin-top:6px'>";
    for (const Evidence& reason : evidence.mid(0, maxReasons)) {
        html += QString("<tr><td>%1&nbsp;</td><td><b>%2</b>&nbsp; %3</td></tr>")
                    .arg(reason.contribution > 0 ? tonedHtml(PairCard::tr("for"), Tone::Positive, palette)
                                                 : tonedHtml(PairCard::tr("against"), Tone::Negative, palette),
                         textHtml(reason.title), textHtml(reason.statement));
    }
    return html + "</table>";
}

} // namespace

PairCard::PairCard(Document& document, QWidget* parent)
    : QScrollArea(parent), m_document(document), m_sentence(wrappingLabel("pairSentence", Qt::PlainText)),
      m_details(wrappingLabel("pairDetails", Qt::RichText)), m_passages(new PassageList(document.jobs()))
{
    setAccessibleName(tr("Current pair"));
    emphasise(*m_sentence, 1.25);
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(18, 14, 18, 8);
    layout->addWidget(m_sentence);
    layout->addWidget(m_details);
    layout->addWidget(m_passages);
    layout->addStretch(1);
    content->setBackgroundRole(QPalette::Base);
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void PairCard::setCell(const SiblingMatrix::Cell& cell)
{
    const QString sentence = axiomLines(m_document.names(), cell.proposal->axioms, plainSentence);
    if (cell.isDecidable())
        setProposal(*cell.proposal, sentence, meaningOf(cell.state));
    else
        setText(sentence, meaningOf(cell.state));
}

void PairCard::setProposal(const Proposal& proposal, const QString& sentence, const QString& meaning)
{
    m_sentence->setText(sentence);
    m_details->setText("<span style='font-size:large; font-weight:600'>" +
                       tonedHtml(percentText(proposal.confidence), Tone::Accent, palette()) + "</span> " +
                       tonedHtml(meaning, Tone::Muted, palette()) + reasonsHtml(proposal.evidence, palette()));
    m_passages->setPassages(proposal.passages);
}

void PairCard::setText(const QString& sentence, const QString& remark)
{
    m_sentence->setText(sentence);
    m_details->setText(tonedHtml(remark, Tone::Muted, palette()));
    m_passages->setPassages({});
}

} // namespace axiomat

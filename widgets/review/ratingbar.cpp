#include "widgets/review/ratingbar.h"

#include "widgets/review/labels.h"
#include "widgets/review/reviewer.h"

#include <QBoxLayout>
#include <QToolButton>

namespace axiomat {
namespace {

constexpr std::array choices{Relatedness::HighlyRelated, Relatedness::Related, Relatedness::NotRelated};

} // namespace

RatingBar::RatingBar(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_mean(wrappingLabel("meanRating", Qt::PlainText))
{
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 4, 0, 0);
    for (const Relatedness rating : choices) {
        auto* button = new QToolButton;
        m_buttons << button;
        button->setObjectName(idOf(rating));
        button->setText(tr("%1 (%2)").arg(titleOf(rating), QString::number(m_buttons.size())));
        button->setToolTip(tr("Your opinion of the pair. It is saved with the ontology, and asserts nothing."));
        button->setCheckable(true);
        button->setFocusPolicy(Qt::NoFocus);
        layout->addWidget(button);
        connect(button, &QToolButton::clicked, this, [this, rating] { toggle(rating); });
    }
    m_mean->setForegroundRole(QPalette::PlaceholderText);
    m_mean->setAlignment(Qt::AlignVCenter);
    layout->addWidget(m_mean, 1);
    connect(&document, &Document::changed, this, &RatingBar::refresh);
    hide();
}

void RatingBar::setProposal(ProposalPtr proposal)
{
    m_proposal = std::move(proposal);
    refresh();
}

bool RatingBar::pressKey(int key)
{
    QToolButton* button = isHidden() ? nullptr : m_buttons.value(key - Qt::Key_1);
    if (button)
        button->click();
    return button != nullptr;
}

PairRatings RatingBar::ratings() const
{
    Terms& terms = m_document.ontology().terms();
    return ratingsOf(m_document.ontology(), terms.iri(m_proposal->subject), terms.iri(m_proposal->object));
}

void RatingBar::toggle(Relatedness rating)
{
    // Taken first, since the selection may change while the reviewer is asked for.
    const PairRatings pair = ratings();
    const QString what = shortText(*m_proposal).simplified();
    if (pair.first != pair.second && (!currentReviewer().isEmpty() || editReviewer(this))) {
        const auto own = pair.byReviewer.find(currentReviewer().simplified());
        const bool isRepeat = own != pair.byReviewer.end() && *own == rating;
        m_document.edit(rate(m_document.ontology(), pair.first, pair.second, currentReviewer(),
                             isRepeat ? std::nullopt : std::optional(rating)),
                        tr("Rate %1").arg(what));
    }
    refresh();
}

void RatingBar::refresh()
{
    const PairRatings pair = m_proposal ? ratings() : PairRatings();
    setVisible(m_document.ontology().isClass(pair.first) && m_document.ontology().isClass(pair.second));
    const auto own = pair.byReviewer.find(currentReviewer().simplified());
    for (int index = 0; index < m_buttons.size(); ++index)
        m_buttons[index]->setChecked(own != pair.byReviewer.end() && *own == choices[index]);
    m_mean->setText(pair.byReviewer.isEmpty()
                        ? QString()
                        : tr("%1: mean %2 of %Ln rating(s)", nullptr, int(pair.byReviewer.size()))
                              .arg(titleOf(pair.overall()), QLocale().toString(pair.mean(), 'f', 2)));
}

} // namespace axiomat

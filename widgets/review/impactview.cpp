#include "widgets/review/impactview.h"

#include "widgets/explanation/explanationdialog.h"
#include "widgets/review/impacttext.h"
#include "widgets/review/keybutton.h"
#include "widgets/review/labels.h"
#include "widgets/text/richtext.h"
#include "widgets/theme/icons.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QEvent>
#include <QPainter>
#include <QProgressBar>
#include <QTextBrowser>

namespace axiomat {
namespace {

constexpr int sideMargin = 18;
constexpr int padding = 12;
constexpr int iconSide = 18;
constexpr int maxDetailLines = 9;
constexpr int patienceMilliseconds = 300;

} // namespace

ImpactView::ImpactView(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_headline(wrappingLabel("impactHeadline", Qt::PlainText)),
      m_incomplete(new QLabel), m_progress(new QProgressBar), m_details(new QTextBrowser), m_confirmation(new QWidget),
      m_why(new KeyButton("why", tr("Why?"), Qt::Key_W, Tone::Accent)),
      m_stop(new KeyButton("close", tr("Cancel"), Qt::Key_Escape, Tone::Muted)),
      m_rest(new KeyButton("accept-rest", tr("Accept the Rest"), Qt::Key_T, Tone::Positive)),
      m_anyway(new KeyButton("warning", tr("Accept Anyway"), Qt::Key_Y, Tone::Negative)),
      m_back(new KeyButton("back", tr("Back"), Qt::Key_Escape, Tone::Muted))
{
    setObjectName("impact");
    setAccessibleName(tr("Consequences"));
    emphasise(*m_headline, 1);
    m_headline->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_incomplete->setObjectName("impactIncomplete");
    m_incomplete->setTextFormat(Qt::RichText);
    m_progress->setTextVisible(false);
    m_progress->setFixedSize(110, 8);
    m_details->setObjectName("impactDetails");
    m_details->setAccessibleName(tr("Consequences in detail"));
    m_details->setOpenLinks(false);
    m_details->setFrameShape(QFrame::NoFrame);
    m_details->setFocusPolicy(Qt::NoFocus);
    m_details->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_details->viewport()->setAutoFillBackground(false);
    m_details->document()->setDocumentMargin(0);
    // They come and go, and the focus of a hidden one could land in a text field.
    for (KeyButton* button : {m_why, m_stop, m_rest, m_anyway, m_back})
        button->setFocusPolicy(Qt::NoFocus);
    m_patience.setSingleShot(true);
    m_patience.setInterval(patienceMilliseconds);
    layOut();

    connect(m_details->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &ImpactView::fitDetails);
    connect(m_details, &QTextBrowser::anchorClicked, this, [this](const QUrl& url) { followLink(url.toString()); });
    connect(m_incomplete, &QLabel::linkActivated, this, &ImpactView::followLink);
    connect(m_why, &QAbstractButton::clicked, this, [this] { explain(0); });
    connect(m_rest, &QAbstractButton::clicked, this, &ImpactView::acceptedRest);
    connect(m_anyway, &QAbstractButton::clicked, this, &ImpactView::acceptedAnyway);
    connect(m_stop, &QAbstractButton::clicked, this, &ImpactView::cancelled);
    connect(m_back, &QAbstractButton::clicked, this, &ImpactView::cancelled);
    connect(&document, &Document::languagesChanged, this, &ImpactView::refresh);
    connect(&m_patience, &QTimer::timeout, this, [this] {
        m_isSlow = true;
        refresh();
    });
    refresh();
}

void ImpactView::layOut()
{
    auto* choices = new QHBoxLayout(m_confirmation);
    choices->setContentsMargins(0, 6, 0, 2);
    choices->addWidget(m_rest);
    choices->addWidget(m_anyway);
    choices->addWidget(m_back);
    choices->addStretch(1);
    auto* heading = new QHBoxLayout;
    heading->addWidget(m_headline, 1);
    heading->addWidget(m_incomplete);
    auto* words = new QVBoxLayout;
    words->setSpacing(3);
    words->addLayout(heading);
    words->addWidget(m_details);
    auto* top = new QHBoxLayout;
    top->setSpacing(10);
    top->addLayout(words, 1);
    top->addWidget(m_progress);
    top->addWidget(m_stop);
    top->addWidget(m_why, 0, Qt::AlignTop);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(sideMargin + padding + iconSide + 8, 10, sideMargin + padding, 18);
    layout->setSpacing(2);
    layout->addLayout(top);
    layout->addWidget(m_confirmation);
}

void ImpactView::present(ImpactCheck* check, Step step, bool rationalesDiffer)
{
    if (check != m_check) {
        if (m_check)
            m_check->disconnect(this);
        m_document.jobs().cancel(m_explaining);
        m_check = check;
        m_isExpanded = m_isSlow = false;
        m_patience.stop();
        m_progress->setRange(0, 0);
        if (check) {
            connect(check, &ImpactCheck::progressed, this, [this](double fraction) {
                m_progress->setRange(0, fraction < 0 ? 0 : 100);
                m_progress->setValue(int(fraction * 100));
            });
        }
    }
    m_step = step;
    m_rationalesDiffer = rationalesDiffer;
    refresh();
}

bool ImpactView::pressKey(int key)
{
    for (KeyButton* button : {m_why, m_stop, m_rest, m_anyway, m_back}) {
        if (button->key() == key && button->isVisible()) {
            button->click();
            return true;
        }
    }
    return false;
}

void ImpactView::refresh()
{
    const Impact* impact = m_check ? m_check->impact() : nullptr;
    const bool isChecking = m_check && !impact && !m_check->isCancelled();
    const bool isHarmful = impact && impact->isHarmful();
    if (!isChecking) {
        m_patience.stop();
        m_isSlow = false;
    } else if (!m_isSlow && !m_patience.isActive()) {
        m_patience.start();
    }
    m_progress->setVisible(m_isSlow);
    m_stop->setVisible(m_isSlow);
    m_why->setVisible(impact && !impact->conflicts.empty());
    m_confirmation->setVisible(impact && !impact->isSafe() && m_step == Step::Confirming);
    m_rest->setVisible(isHarmful && !impact->harmless.empty());
    m_incomplete->setVisible(impact && !isHarmful && !impact->gaps.empty());

    QString html;
    if (impact) {
        const Names names = m_document.names();
        const ImpactText text{*impact, m_check->proposals(), names, palette(), m_isExpanded, m_rationalesDiffer};
        html = text.detailsHtml();
        if (isHarmful)
            setHeadline(text.headline(), "warning", Tone::Negative);
        else if (!impact->whyUnchecked.isEmpty())
            setHeadline(text.headline(), "unsure", Tone::Caution);
        else
            setHeadline(text.headline(), "accept", impact->gaps.empty() ? Tone::Positive : Tone::Muted);
        m_incomplete->setText(QString("<a href='ignored' style='text-decoration:none'>%1</a>")
                                  .arg(tonedHtml(tr("Checked in part"), Tone::Accent, palette())));
        m_incomplete->setToolTip(plainToolTip(text.ignored()));
    } else if (isChecking) {
        setHeadline(tr("Checking the consequences…"), "search", Tone::Muted);
        if (m_step == Step::Waiting)
            html = textHtml(tr("Will be accepted if nothing breaks. Other verdicts are ignored until then."));
    } else {
        setHeadline(tr("Not checked"), "unsure", Tone::Caution);
        html = textHtml(tr("The check was cancelled. Accept starts it again."));
    }
    if (std::exchange(m_html, html) != html)
        m_details->setHtml(html);
    fitDetails();
}

void ImpactView::setHeadline(const QString& text, const QString& iconName, Tone tone)
{
    m_headline->setText(text);
    setAccessibleDescription(text);
    m_iconName = iconName;
    m_tone = tone;
    update();
}

void ImpactView::fitDetails()
{
    const int line = fontMetrics().lineSpacing();
    m_details->setFixedHeight(std::clamp(int(m_details->document()->size().height()), line, maxDetailLines * line) + 1);
}

void ImpactView::followLink(const QString& href)
{
    const QString target = href.section(':', 1);
    if (const TermId entity = linkedEntity(href); entity != noTerm) {
        emit entityActivated(entity);
    } else if (href.startsWith("proposal:")) {
        emit proposalActivated(target);
    } else if (href.startsWith("why:")) {
        explain(target.toUInt());
    } else {
        m_isExpanded = !m_isExpanded;
        refresh();
    }
}

void ImpactView::explain(std::size_t conflict)
{
    const Conflict& chosen = m_check->impact()->conflicts.at(conflict);
    std::vector<ProposalPtr> members;
    for (const std::size_t member : chosen.members)
        members.push_back(m_check->proposals()[member]);
    m_document.jobs().cancel(m_explaining);
    m_explaining = m_document.jobs().start(
        {}, this,
        [members, reasoner = m_document.reasoner().latest()](const Progress& progress) {
            return reasoner->assuming(axiomsOf(*reasoner, members), progress);
        },
        [this, conclusions = chosen.consequences.conclusions()](ReasonerPtr reasoner) {
            auto* dialog = new ExplanationDialog(m_document, std::move(reasoner), conclusions, this);
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            connect(dialog, &ExplanationDialog::entityActivated, this, &ImpactView::entityActivated);
            dialog->open();
        });
}

void ImpactView::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor base = palette().base().color();
    const QColor color = colorOf(m_tone, palette());
    painter.fillRect(rect(), base);
    painter.setPen(blend(base, color, m_tone == Tone::Negative ? 0.5F : 0.25F));
    painter.setBrush(blend(base, color, 0.07F));
    painter.drawRoundedRect(QRectF(rect()).adjusted(sideMargin + 0.5, 2.5, -sideMargin - 0.5, -10.5), 6, 6);
    const int top = m_headline->geometry().center().y() - iconSide / 2 + 1;
    icon(m_iconName, m_tone).paint(&painter, sideMargin + padding, top, iconSide, iconSide);
}

void ImpactView::changeEvent(QEvent* event)
{
    QWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        refresh();
}

} // namespace axiomat

#include "widgets/concepts/conceptpane.h"

#include "widgets/concepts/memberpane.h"
#include "widgets/review/labels.h"
#include "widgets/review/rowtable.h"
#include "widgets/text/manchesteredit.h"
#include "widgets/text/richtext.h"

#include <QApplication>
#include <QCheckBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>

namespace axiomat {
namespace {

constexpr qsizetype maxSuggestions = 4;

} // namespace

ConceptPane::ConceptPane(Document& document, QWidget* parent)
    : QWidget(parent), m_study(new ConceptStudy(document, this)),
      m_summary(wrappingLabel("conceptSummary", Qt::PlainText)), m_members(new MemberPane),
      m_memberProblem(wrappingLabel("memberProblem", Qt::RichText)), m_name(new QLineEdit),
      m_suggestions(wrappingLabel("suggestedNames", Qt::RichText)),
      m_nameProblem(wrappingLabel("nameProblem", Qt::RichText)), m_definition(new ManchesterEdit),
      m_definitionProblem(wrappingLabel("definitionProblem", Qt::RichText)),
      m_details(wrappingLabel("definitionDetails", Qt::RichText)), m_place(wrappingLabel("conceptPlace", Qt::RichText)),
      m_axioms(wrappingLabel("conceptAxioms", Qt::RichText)),
      m_classify(new QCheckBox(tr("Also classify the individuals (C)")))
{
    m_name->setObjectName("conceptName");
    m_name->setAccessibleName(tr("Name"));
    m_name->installEventFilter(this);
    m_definition->setObjectName("conceptDefinition");
    m_definition->setAccessibleName(tr("Definition"));
    m_classify->setObjectName("classify");
    m_classify->setFocusPolicy(Qt::NoFocus);
    m_classify->setToolTip(tr("Accepting then asserts that each member is in the new class."));
    m_suggestions->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    layOut();
    tintFields();
    connectEdits();
    hide();

    connect(m_study, &ConceptStudy::revised, this, &ConceptPane::revised);
    connect(m_study, &ConceptStudy::portrayed, this, &ConceptPane::present);
    connect(m_study, &ConceptStudy::namesRead, m_definition, &ManchesterEdit::setNames);
    connect(m_study, &ConceptStudy::failed, this, [this](const QString& message) {
        if (m_study->proposal())
            presentOnly(tr("Its members cannot be shown."));
        showProblem(*m_memberProblem, message);
    });
    for (const QLabel* label : {m_details, m_place, m_axioms})
        connect(label, &QLabel::linkActivated, this, &ConceptPane::linkActivated);
}

void ConceptPane::layOut()
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 4, 0, 8);
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(8);
    grid->setColumnStretch(1, 1);
    int step = 0;
    const auto addStep = [&](const QString& title, const QString& help, std::initializer_list<QWidget*> parts) {
        auto* caption = new QLabel(QString("%1  %2").arg(++step).arg(title));
        caption->setToolTip(help);
        caption->setForegroundRole(QPalette::Link);
        emphasise(*caption, 1);
        auto* column = new QVBoxLayout;
        column->setSpacing(4);
        for (QWidget* part : parts)
            column->addWidget(part);
        grid->addWidget(caption, grid->rowCount(), 0, Qt::AlignTop);
        grid->addLayout(column, grid->rowCount() - 1, 1);
        return caption;
    };
    auto* naming = new QWidget;
    auto* row = new QHBoxLayout(naming);
    row->setContentsMargins({});
    row->addWidget(m_name, 3);
    row->addWidget(m_suggestions, 3);
    addStep(tr("Learn"), tr("What was found in the data."), {m_summary, m_memberProblem});
    grid->addWidget(m_members, grid->rowCount(), 0, 1, 2);
    addStep(tr("Enhance (N)"), tr("Name it, or take a suggestion by its number."), {naming, m_nameProblem})
        ->setContentsMargins(0, 4, 0, 0);
    addStep(tr("Define (D)"), tr("Edit the definition, and the members follow."),
            {m_definition, m_definitionProblem, m_details})
        ->setContentsMargins(0, 4, 0, 0);
    addStep(tr("Validate"), tr("Where the reasoner puts it. Its check for conflicts is below."), {m_place});
    addStep(tr("Assimilate"), tr("What accepting adds, as one undo step."), {m_axioms, m_classify});
}

template <typename Value>
void ConceptPane::ask(std::optional<Value> ConceptEdits::*edit, const Value& value)
{
    ConceptEdits edits = m_study->edits();
    edits.*edit = value;
    m_study->setEdits(std::move(edits));
}

void ConceptPane::connectEdits()
{
    connect(m_name, &QLineEdit::textEdited, this, [this](const QString& text) { ask(&ConceptEdits::label, text); });
    connect(m_suggestions, &QLabel::linkActivated, this, [this](const QString& href) { suggest(href.toInt()); });
    connect(m_definition, &QPlainTextEdit::textChanged, this,
            [this] { ask(&ConceptEdits::definition, m_definition->toPlainText()); });
    connect(m_classify, &QCheckBox::clicked, this, [this](bool isOn) {
        ask(&ConceptEdits::classifies, isOn);
        m_study->start();
    });
    connect(m_members, &MemberPane::droppedChanged, this, [this](const QStringList& iris) {
        ask(&ConceptEdits::dropped, iris);
        m_study->start();
    });
    connect(m_definition, &ManchesterEdit::left, this, &ConceptPane::leave);
    connect(m_members, &MemberPane::left, this, &ConceptPane::left);
}

void ConceptPane::leave()
{
    emit left();
    m_study->start();
}

void ConceptPane::setProposal(const ProposalPtr& proposal)
{
    const bool isSame = proposal && m_study->proposal() && proposal->id == m_study->proposal()->id;
    if (!isSame && isAncestorOf(QApplication::focusWidget()))
        emit left();
    m_study->setProposal(proposal);
    setVisible(proposal != nullptr);
    if (proposal && !isSame)
        presentOnly(tr("Reading the individuals…"));
}

// Nothing of the last concept may be taken for this one's, or be edited into it.
void ConceptPane::presentOnly(const QString& summary)
{
    m_definition->setReadOnly(true);
    present({.summary = summary}, {*m_study->proposal()});
    m_definition->setReadOnly(true);
}

void ConceptPane::present(const ConceptPortrait& portrait, const ConceptRevision& revision)
{
    m_summary->setText(portrait.summary);
    m_members->present(portrait);
    const QString& label = revision.proposal.subjectLabel;
    if (!revision.refused.label && !m_name->hasFocus()) {
        m_name->setText(label);
        m_name->setCursorPosition(0);
    }
    m_suggested = portrait.suggestions.mid(0, maxSuggestions);
    QStringList links;
    for (const QString& name : std::as_const(m_suggested)) {
        links << QString("%1&nbsp;<a href='%2' style='text-decoration:none'>%3</a>")
                     .arg(tonedHtml(QString("(%1)").arg(links.size() + 1), Tone::Muted, palette()),
                          QString::number(links.size()), textHtml(name));
    }
    m_suggestions->setText(links.join("&nbsp; "));

    const bool isTyping = m_definition->hasFocus() && !m_definition->isReadOnly();
    if (!revision.refused.definition && !isTyping) {
        const QSignalBlocker quiet(m_definition);
        m_definition->setPlainText(portrait.definition);
        m_definition->moveCursor(QTextCursor::End);
    }
    m_definition->setReadOnly(false);
    m_definition->markError(revision.errorPosition);
    showProblem(*m_memberProblem, revision.memberProblem);
    showProblem(*m_nameProblem, revision.nameProblem);
    showProblem(*m_definitionProblem, revision.definitionProblem);
    m_details->setText(portrait.detailsHtml);
    m_details->setVisible(!portrait.detailsHtml.isEmpty());
    m_place->setText(portrait.placeHtml);
    m_axioms->setText(portrait.axiomsHtml);
    m_classify->setChecked(portrait.classifies);
    m_classify->setEnabled(!portrait.mustClassify);
}

void ConceptPane::showProblem(QLabel& label, const QString& problem)
{
    label.setText(tonedHtml(problem, Tone::Negative, palette()));
    label.setVisible(!problem.isEmpty());
}

void ConceptPane::suggest(qsizetype index)
{
    m_name->setText(m_suggested.at(index));
    ask(&ConceptEdits::label, m_suggested.at(index));
    leave();
}

bool ConceptPane::pressKey(int key)
{
    if (key == Qt::Key_N) {
        m_name->setFocus();
        m_name->selectAll();
    } else if (key == Qt::Key_D) {
        m_definition->setFocus();
    } else if (key == Qt::Key_C) {
        m_classify->click();
    } else if (key >= Qt::Key_1 && key < Qt::Key_1 + m_suggested.size()) {
        suggest(key - Qt::Key_1);
    } else if (!m_members->pressKey(key)) {
        return false;
    }
    if (QWidget* field = QApplication::focusWidget(); isAncestorOf(field))
        emit fieldEntered(field);
    return true;
}

QString ConceptPane::objection() const
{
    if (m_study->edits().isEmpty())
        return {};
    if (!m_nameProblem->isHidden())
        return tr("Correct the name first.");
    return m_definitionProblem->isHidden() ? tr("Your change is still being made. Accept again once it shows.")
                                           : tr("Correct the definition first.");
}

bool ConceptPane::eventFilter(QObject* watched, QEvent* event)
{
    const auto* key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    if (!key || (!isEnter(*key) && key->key() != Qt::Key_Escape))
        return QWidget::eventFilter(watched, event);
    leave();
    return true;
}

void ConceptPane::changeEvent(QEvent* event)
{
    QWidget::changeEvent(event);
    if (event->type() != QEvent::PaletteChange)
        return;
    tintFields();
    m_study->start();
}

// On the dark card, their frames cannot be seen.
void ConceptPane::tintFields()
{
    QPalette tinted;
    if (isDark(palette()))
        tinted.setColor(QPalette::Base, blend(palette().color(QPalette::Base), palette().color(QPalette::Text), 0.14F));
    for (QWidget* field : std::initializer_list<QWidget*>{m_name, m_definition, m_classify})
        field->setPalette(tinted);
}

} // namespace axiomat

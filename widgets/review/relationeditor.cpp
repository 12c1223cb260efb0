#include "widgets/review/relationeditor.h"

#include "widgets/review/labels.h"
#include "widgets/review/rowtable.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QComboBox>
#include <QCompleter>
#include <QKeyEvent>
#include <QLineEdit>
#include <QToolButton>

namespace axiomat {

RelationEditor::RelationEditor(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_property(new QComboBox), m_direction(new QToolButton),
      m_form(new QToolButton), m_problem(wrappingLabel("propertyProblem", Qt::RichText))
{
    m_property->setObjectName("property");
    m_property->setAccessibleName(tr("Property"));
    m_property->setToolTip(tr("Pick a property, or type the name of a new one. Enter returns to the keys."));
    m_property->setEditable(true);
    m_property->setInsertPolicy(QComboBox::NoInsert);
    m_property->setFocusPolicy(Qt::StrongFocus);
    m_property->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_property->setMinimumContentsLength(10);
    m_property->completer()->setCompletionMode(QCompleter::PopupCompletion);
    m_property->completer()->setFilterMode(Qt::MatchContains);
    m_property->installEventFilter(this);
    m_property->completer()->popup()->installEventFilter(this);
    m_direction->setObjectName("direction");
    m_direction->setText(tr("Turn Round (D)"));
    m_form->setObjectName("form");
    auto* caption = new QLabel(tr("Property (P)"));
    caption->setForegroundRole(QPalette::PlaceholderText);
    auto* row = new QHBoxLayout;
    row->addWidget(caption);
    row->addWidget(m_property, 1);
    for (QToolButton* button : {m_direction, m_form}) {
        button->setFocusPolicy(Qt::NoFocus);
        row->addWidget(button);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 4, 0, 4);
    layout->addLayout(row);
    layout->addWidget(m_problem);
    hide();

    connect(m_property, &QComboBox::editTextChanged, this, [this](const QString& text) {
        revise({text, m_choice.isReversed, m_choice.form});
    });
    connect(m_property, &QComboBox::activated, this, &RelationEditor::left);
    connect(m_direction, &QToolButton::clicked, this, &RelationEditor::turnRound);
    connect(m_form, &QToolButton::clicked, this, &RelationEditor::switchForm);
    connect(&document, &Document::languagesChanged, this, [this] { m_proposer.reset(); });
}

const RelationProposer& RelationEditor::proposer()
{
    if (!m_proposer || m_proposerSnapshot != m_document.snapshot()) {
        m_proposerSnapshot = m_document.snapshot();
        m_proposer.emplace(m_document.names());
    }
    return *m_proposer;
}

void RelationEditor::setProposal(ProposalPtr proposal)
{
    const bool isTypingOn = proposal && m_proposal && proposal->id == m_proposal->id && m_property->hasFocus();
    if (!isTypingOn && m_property->hasFocus())
        emit left();
    m_proposal = std::move(proposal);
    setVisible(m_proposal != nullptr);
    if (!m_proposal)
        return;
    m_problem->hide();
    m_choice = choiceIn(m_document.names(), *m_proposal);
    m_form->setText(m_choice.form == RelationChoice::Form::Existential ? tr("As Domain and Range (F)")
                                                                       : tr("As Restriction (F)"));
    if (isTypingOn)
        return;
    QStringList names;
    for (const QString& suggestion : m_proposal->properties)
        names << proposer().nameOf(suggestion);
    names << proposer().propertyNames();
    names.removeDuplicates();
    const QSignalBlocker quiet(m_property);
    m_property->clear();
    m_property->addItems(names);
    m_property->setEditText(proposer().nameOf(m_choice.property));
}

bool RelationEditor::pressKey(int key)
{
    if (key == Qt::Key_P) {
        m_property->setFocus();
        m_property->lineEdit()->selectAll();
    } else if (key == Qt::Key_D) {
        turnRound();
    } else if (key == Qt::Key_F) {
        switchForm();
    }
    return key == Qt::Key_P || key == Qt::Key_D || key == Qt::Key_F;
}

bool RelationEditor::isInvalid() const
{
    return !m_problem->isHidden();
}

void RelationEditor::turnRound()
{
    revise({m_choice.property, !m_choice.isReversed, m_choice.form});
}

void RelationEditor::switchForm()
{
    using enum RelationChoice::Form;
    revise({m_choice.property, m_choice.isReversed, m_choice.form == Existential ? DomainAndRange : Existential});
}

void RelationEditor::revise(const RelationChoice& choice)
{
    try {
        emit revised(proposer().revised(*m_proposal, choice));
    } catch (const Error& error) {
        m_problem->setText(tonedHtml(error.text(), Tone::Negative, palette()));
        m_problem->show();
    }
}

bool RelationEditor::eventFilter(QObject* watched, QEvent* event)
{
    // Scrolling the card must not change the property that passes under the pointer.
    if (watched == m_property && event->type() == QEvent::Wheel) {
        event->ignore();
        return true;
    }
    if (event->type() != QEvent::KeyPress)
        return QWidget::eventFilter(watched, event);
    const auto& key = static_cast<const QKeyEvent&>(*event);
    QAbstractItemView* completions = m_property->completer()->popup();
    const bool picks = watched == completions && isEnter(key) && completions->selectionModel()->hasSelection();
    if (picks || (!isEnter(key) && key.key() != Qt::Key_Escape))
        return false;
    completions->hide();
    emit left();
    return true;
}

} // namespace axiomat

#include "widgets/annotate/answerdesk.h"

#include "widgets/annotate/answerlook.h"
#include "widgets/annotate/confusionpanel.h"
#include "widgets/annotate/questioncard.h"
#include "widgets/review/emptystate.h"
#include "widgets/review/keybutton.h"
#include "widgets/review/notice.h"
#include "widgets/review/rationalefield.h"
#include "widgets/review/rowtable.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QProgressBar>
#include <QSplitter>

namespace axiomat {

AnswerDesk::AnswerDesk(PairList* pairs, QString whenDone)
    : m_pairs(*pairs), m_whenDone(std::move(whenDone)), m_table(new RowTable(pairs, "pairList", tr("Pairs"))),
      m_count(new QLabel), m_progress(new QProgressBar), m_card(new QuestionCard(*pairs)),
      m_rationale(new RationaleField), m_done(new Notice(Tone::Positive, "allAnswered")),
      m_error(new Notice(Tone::Negative, "answerError")), m_empty(new EmptyState)
{
    setFocusPolicy(Qt::ClickFocus);
    auto* splitter = new QSplitter;
    splitter->addWidget(makeList());
    splitter->addWidget(makeDesk());
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({3600, 6400});
    addWidget(splitter);
    addWidget(m_empty);
    // Last, so that it outlives the views of it.
    pairs->setParent(this);

    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& row) {
        m_error->setMessage({});
        keepTyped();
        m_row = row.row();
        refresh();
    });
    connect(pairs, &PairList::modelAboutToBeReset, this, [this] { m_row = -1; });
    connect(pairs, &PairList::modelReset, this, &AnswerDesk::findPlace);
    connect(pairs, &PairList::dataChanged, this, &AnswerDesk::refresh);
    connect(pairs, &PairList::rowWanted, this, &AnswerDesk::goTo);
    connect(&m_card->confusions(), &ConfusionPanel::edited, this, &AnswerDesk::keepTyped);
    connect(m_rationale, &RationaleField::left, this, [this] { m_table->setFocus(); });
    m_rationale->installEventFilter(this);
    m_table->installEventFilter(this);
    findPlace();
}

AnswerDesk::~AnswerDesk()
{
    // The children go after the members, and must not call back then.
    m_rationale->removeEventFilter(this);
    m_table->removeEventFilter(this);
    m_table->selectionModel()->disconnect(this);
}

QWidget* AnswerDesk::makeList()
{
    m_table->setSortingEnabled(false);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->horizontalHeader()->setSectionResizeMode(PairList::PairColumn, QHeaderView::Stretch);
    m_table->fitColumn(PairList::AnswerColumn, titleOf(m_pairs.question(), Answer::No, false) + "MMM");
    m_count->setObjectName("answeredCount");
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(8);
    auto* progress = new QHBoxLayout;
    progress->setContentsMargins(10, 8, 10, 8);
    progress->setSpacing(10);
    progress->addWidget(m_count);
    progress->addWidget(m_progress, 1);
    auto* list = new QWidget;
    auto* layout = new QVBoxLayout(list);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_table, 1);
    layout->addLayout(progress);
    return list;
}

QWidget* AnswerDesk::makeDesk()
{
    auto* buttons = new QHBoxLayout;
    const auto add = [&](KeyButton* button) { buttons->addWidget(button, button->sizeHint().width()); };
    std::vector<GradedAnswer> answers{{Answer::Yes}, {Answer::No}, {Answer::Unknown}};
    if (m_pairs.question() == Question::Related)
        answers.insert(answers.begin(), {Answer::Yes, true});
    for (const GradedAnswer given : answers) {
        const AnswerLook look = lookOf(given);
        const QString title = titleOf(m_pairs.question(), given.answer, given.isStrong);
        add(withAction(new KeyButton(look.icon, title, look.key, look.tone), [this, given] { answer(given); }));
    }
    add(withAction(new KeyButton("back", tr("Back"), Qt::Key_B, Tone::Muted), [this] { goTo(m_row - 1); }));
    add(withAction(new KeyButton("forward", tr("Skip"), Qt::Key_S, Tone::Muted), [this] { goTo(m_row + 1); }));

    m_rationale->setPlaceholderText(tr("Rationale (optional)"));
    auto* reasons = new QHBoxLayout;
    reasons->addWidget(m_rationale, 1);
    reasons->addWidget(withAction(new KeyButton("rationale", tr("Rationale"), Qt::Key_E, Tone::Muted),
                                  [this] { m_rationale->setFocus(); }),
                       0, Qt::AlignBottom);
    auto* footer = new QVBoxLayout;
    footer->setContentsMargins(18, 10, 18, 10);
    footer->setSpacing(8);
    footer->addWidget(m_done);
    footer->addWidget(m_error);
    footer->addLayout(reasons);
    footer->addLayout(buttons);
    auto* desk = new QWidget;
    auto* layout = new QVBoxLayout(desk);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_card, 1);
    layout->addLayout(footer);
    return desk;
}

KeyButton* AnswerDesk::withAction(KeyButton* button, const std::function<void()>& action)
{
    m_buttons.append(button);
    connect(button, &QAbstractButton::clicked, this, [this, action] {
        m_table->setFocus();
        action();
    });
    return button;
}

AnswerDesk::PairIris AnswerDesk::irisAt(int row) const
{
    const auto [first, second] = m_pairs.classesAt(row);
    return {first.iri, second.iri};
}

void AnswerDesk::goTo(int row)
{
    if (row >= 0 && row < m_pairs.rowCount())
        m_table->goToRow(row);
}

void AnswerDesk::findPlace()
{
    const bool hadFocus = hasFocus() || (isAncestorOf(window()->focusWidget()) && !m_rationale->hasFocus());
    setCurrentIndex(m_pairs.rowCount() > 0 ? 0 : 1);
    goTo(std::max(m_pairs.nextUnanswered(0), 0));
    refresh();
    if (hadFocus)
        (m_row < 0 ? static_cast<QWidget*>(this) : m_table)->setFocus();
}

void AnswerDesk::refresh()
{
    const int answered = m_pairs.answeredCount();
    m_count->setText((m_pairs.takesRulings() ? tr("%L1 of %L2 ruled on") : tr("%L1 of %L2 answered"))
                         .arg(answered)
                         .arg(m_pairs.rowCount()));
    m_progress->setMaximum(std::max(m_pairs.rowCount(), 1));
    m_progress->setValue(answered);
    m_done->setMessage(answered == m_pairs.rowCount() ? m_whenDone : QString());
    m_card->showRow(m_row);
    if (m_row < 0)
        return;

    const PairIris pair = irisAt(m_row);
    const Reply stored = m_pairs.replyAt(m_row);
    // What is being typed stays, unless the pair or its record has changed under it.
    if (pair == m_shownPair && stored == m_shownReply)
        return;
    m_shownPair = pair;
    m_shownReply = stored;
    const auto draft = m_drafts.find(pair);
    const Reply& reply = stored.answer || draft == m_drafts.end() ? stored : draft->second;
    m_card->confusions().setTags(reply.tags);
    if (typed().rationale != reply.rationale) {
        m_rationale->setPlainText(reply.rationale);
        m_rationale->moveCursor(QTextCursor::End);
    }
    m_rationale->document()->setModified(false);
}

Reply AnswerDesk::typed() const
{
    return {m_shownReply.answer, m_rationale->toPlainText().trimmed(), m_card->confusions().tags()};
}

void AnswerDesk::keepTyped()
{
    if (m_row < 0)
        return;
    const Reply reply = typed();
    // The field changes line ends and spaces even in text that nobody touched.
    const bool isEdited = m_rationale->document()->isModified() && reply.rationale != m_shownReply.rationale;
    if (!reply.answer)
        m_drafts[m_shownPair] = reply;
    else if (isEdited || (m_card->confusions().isVisible() && reply.tags != m_shownReply.tags))
        record(reply);
}

void AnswerDesk::answer(GradedAnswer given)
{
    if (m_row < 0)
        return;
    Reply reply = typed();
    reply.answer = given;
    m_drafts[m_shownPair] = reply;
    if (reply != m_shownReply && !record(reply))
        return;
    const int next = m_pairs.nextUnanswered(m_row);
    goTo(next < 0 ? m_row + 1 : next);
}

bool AnswerDesk::record(const Reply& reply)
{
    // Asking for the reviewer's name takes the focus, which must not record the same text again.
    m_rationale->document()->setModified(false);
    m_error->setMessage({});
    try {
        return m_pairs.record(m_row, reply);
    } catch (const Error& error) {
        m_rationale->document()->setModified(true);
        m_error->setMessage(tr("The answer was not kept. %1").arg(error.text()));
        return false;
    }
}

void AnswerDesk::keyPressEvent(QKeyEvent* event)
{
    const int key = isEnter(*event) ? Qt::Key_E : event->key() == Qt::Key_Space ? Qt::Key_S : event->key();
    if (m_row < 0 || event->modifiers() & ~(Qt::KeypadModifier | Qt::ShiftModifier)) {
        event->ignore();
    } else if (!event->isAutoRepeat() || key == Qt::Key_S || key == Qt::Key_B) {
        const auto button = std::ranges::find(m_buttons, key, &KeyButton::key);
        if (button != m_buttons.end())
            (*button)->click();
        else
            event->setAccepted(m_card->confusions().pressKey(key));
    }
}

void AnswerDesk::focusInEvent(QFocusEvent*)
{
    if (m_row >= 0)
        m_table->setFocus();
}

void AnswerDesk::showEvent(QShowEvent*)
{
    window()->installEventFilter(this);
    m_table->scrollTo(m_table->currentIndex());
}

bool AnswerDesk::eventFilter(QObject* watched, QEvent* event)
{
    // Some keyboards have their digits on Shift, and the table would search for them.
    if (watched == m_table && event->type() == QEvent::KeyPress) {
        auto* press = static_cast<QKeyEvent*>(event);
        if (press->modifiers() == Qt::ShiftModifier && press->key() >= Qt::Key_0 && press->key() <= Qt::Key_Z) {
            keyPressEvent(press);
            return true;
        }
    }
    // A rationale that is being corrected must be in the file before that is saved or closed.
    bool isLeaving = event->type() == (watched == m_rationale ? QEvent::FocusOut : QEvent::Close);
    if (watched == m_rationale && event->type() == QEvent::ShortcutOverride) {
        const auto& press = static_cast<const QKeyEvent&>(*event);
        isLeaving = press.modifiers().testFlag(Qt::ControlModifier) &&
                    QList<int>{Qt::Key_S, Qt::Key_W, Qt::Key_R, Qt::Key_O, Qt::Key_N}.contains(press.key());
    }
    if (isLeaving)
        keepTyped();
    return QStackedWidget::eventFilter(watched, event);
}

} // namespace axiomat

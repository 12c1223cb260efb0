#include "widgets/text/manchesteredit.h"

#include "widgets/text/tokencolors.h"

#include <QAbstractItemView>
#include <QAbstractTextDocumentLayout>
#include <QCompleter>
#include <QRegularExpression>
#include <QStringListModel>
#include <QSyntaxHighlighter>

namespace axiomat {
namespace {

constexpr qsizetype maxMatches = 200;
constexpr int maxLines = 6;

const QStringList restrictionWords{"some", "only", "value", "min", "max", "exactly", "Self"};
const QStringList logicalWords{"and", "or", "not", "that", "inverse"};

/// Quoted names and texts, which may be unfinished, IRIs and bare words.
QRegularExpressionMatchIterator wordsIn(const QString& text)
{
    static const QRegularExpression word(
        R"re('(?:\\.|[^'\\])*+'?|"(?:\\.|[^"\\])*+"?|<[^\s<>]+>|[^\s(){}\[\],<>=]+)re");
    return word.globalMatch(text);
}

TokenRole roleOf(const QString& word)
{
    if (restrictionWords.contains(word, Qt::CaseInsensitive))
        return TokenRole::RestrictionWord;
    if (logicalWords.contains(word, Qt::CaseInsensitive))
        return TokenRole::LogicalWord;
    return word.startsWith('"') || bareLiteralType(word.toStdString()) != noTerm ? TokenRole::Literal
                                                                                 : TokenRole::Entity;
}

QStringView withoutQuote(QStringView name)
{
    return name.startsWith('\'') ? name.mid(1) : name;
}

class KeywordHighlighter : public QSyntaxHighlighter {
public:
    explicit KeywordHighlighter(QPlainTextEdit& field) : QSyntaxHighlighter(field.document()), m_field(field) {}

protected:
    void highlightBlock(const QString& text) override
    {
        for (const QRegularExpressionMatch& word : wordsIn(text)) {
            const TokenRole role = roleOf(word.captured());
            QTextCharFormat format;
            format.setForeground(colorOf(role, m_field.palette()));
            if (role == TokenRole::RestrictionWord || role == TokenRole::LogicalWord)
                format.setFontWeight(QFont::Bold);
            setFormat(int(word.capturedStart()), int(word.capturedLength()), format);
        }
    }

private:
    QPlainTextEdit& m_field;
};

} // namespace

ManchesterEdit::ManchesterEdit(QWidget* parent)
    : QPlainTextEdit(parent), m_highlighter(new KeywordHighlighter(*this)), m_matches(new QStringListModel(this)),
      m_completer(new QCompleter(m_matches, this))
{
    setTabChangesFocus(true);
    setToolTip(tr("Manchester syntax. Tab or Ctrl+Space completes a name, and Enter leaves the field."));
    m_completer->setWidget(this);
    m_completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this, &ManchesterEdit::insertName);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &ManchesterEdit::fitHeight);
    fitHeight();
}

void ManchesterEdit::fitHeight()
{
    // The layout of plain text gives its height in lines.
    const int lines = std::clamp(int(document()->size().height()), 1, maxLines);
    setFixedHeight(lines * (fontMetrics().lineSpacing() + 1) + 2 * (int(document()->documentMargin()) + frameWidth()) +
                   2);
}

void ManchesterEdit::markError(qsizetype position)
{
    QTextEdit::ExtraSelection mark{QTextCursor(document()), {}};
    // An error at the end of the text is shown on the last word.
    for (const QRegularExpressionMatch& word : wordsIn(position < 0 ? QString() : toPlainText())) {
        mark.cursor.setPosition(int(word.capturedStart()));
        mark.cursor.setPosition(int(word.capturedEnd()), QTextCursor::KeepAnchor);
        if (word.capturedEnd() > position)
            break;
    }
    const QColor red = colorOf(Tone::Negative, palette());
    mark.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    mark.format.setUnderlineColor(red);
    mark.format.setBackground(blend(palette().color(QPalette::Base), red, 0.15F));
    setExtraSelections(mark.cursor.hasSelection() ? QList{mark} : QList<QTextEdit::ExtraSelection>());
}

QTextCursor ManchesterEdit::begunName() const
{
    QTextCursor cursor = textCursor();
    cursor.clearSelection();
    const int end = cursor.position();
    for (const QRegularExpressionMatch& word : wordsIn(toPlainText().left(end))) {
        if (word.capturedEnd() == end)
            cursor.setPosition(int(word.capturedStart()), QTextCursor::KeepAnchor);
    }
    return cursor;
}

bool ManchesterEdit::complete()
{
    if (isReadOnly())
        return false;
    const QString begun = begunName().selectedText();
    QStringList matches;
    for (const QStringList* words : {&std::as_const(m_names), &restrictionWords, &logicalWords}) {
        for (const QString& word : *words) {
            if (matches.size() < maxMatches && withoutQuote(word).startsWith(withoutQuote(begun), Qt::CaseInsensitive))
                matches << word;
        }
    }
    if (matches.isEmpty() || matches == QStringList{begun})
        return false;
    if (matches.size() == 1) {
        insertName(matches.front());
        return true;
    }
    m_matches->setStringList(matches);
    QRect place = cursorRect();
    place.setWidth(m_completer->popup()->sizeHintForColumn(0) + 40);
    m_completer->complete(place);
    m_completer->popup()->setCurrentIndex(m_completer->completionModel()->index(0, 0));
    return true;
}

void ManchesterEdit::insertName(const QString& name)
{
    begunName().insertText(name);
}

bool ManchesterEdit::focusNextPrevChild(bool next)
{
    // With the list open, Tab is the completer's.
    if (m_completer->popup()->isVisible())
        return false;
    return (next && begunName().hasSelection() && complete()) || QPlainTextEdit::focusNextPrevChild(next);
}

void ManchesterEdit::keyPressEvent(QKeyEvent* event)
{
    const bool isChoosing = m_completer->popup()->isVisible();
    const bool leaves =
        event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Escape;
    if (isChoosing && (leaves || event->key() == Qt::Key_Tab)) {
        event->ignore();
        return;
    }
    if (leaves) {
        emit left();
        // In a dialog, these keys end it.
        event->setAccepted(!window()->inherits("QDialog"));
    } else if (event->key() == Qt::Key_Space && event->modifiers() == Qt::ControlModifier) {
        complete();
    } else {
        if (!event->text().isEmpty())
            m_completer->popup()->hide();
        QPlainTextEdit::keyPressEvent(event);
        // Even while it is read-only, a letter typed here is no command.
        event->accept();
    }
}

void ManchesterEdit::changeEvent(QEvent* event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        const QSignalBlocker quiet(this);
        m_highlighter->rehighlight();
    }
}

} // namespace axiomat

#include "widgets/corpus/documentviewer.h"

#include "model/base/tr.h"
#include "widgets/corpus/excerpt.h"
#include "widgets/document/jobs.h"
#include "widgets/review/labels.h"
#include "widgets/review/notice.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QFileInfo>
#include <QScrollBar>
#include <QTextEdit>
#include <QVBoxLayout>

namespace axiomat {
namespace {

QColor termColor(const QPalette& palette)
{
    return blend(palette.color(QPalette::Base), QColor(0xFF, 0xC4, 0x00), isDark(palette) ? 0.3F : 0.45F);
}

class DocumentViewer : public QDialog {
public:
    DocumentViewer(Passage passage, QWidget* parent);

    void showExcerpt(const Excerpt& excerpt);
    void showError(const Error& error);

private:
    void setTitle(const QString& title);
    void highlight(int start);

    Passage m_passage;
    QLabel* m_title = wrappingLabel("documentTitle", Qt::PlainText);
    Notice* m_notice = new Notice(Tone::Caution, "documentNotice");
    QTextEdit* m_text = new QTextEdit;
};

DocumentViewer::DocumentViewer(Passage passage, QWidget* parent) : QDialog(parent), m_passage(std::move(passage))
{
    setObjectName("documentViewer");
    setAttribute(Qt::WA_DeleteOnClose);
    emphasise(*m_title, 1.35);
    setTitle(m_passage.title);
    QLabel* place = wrappingLabel("documentPlace", Qt::PlainText);
    const QString path = QDir::toNativeSeparators(m_passage.path);
    place->setText(m_passage.line > 0 ? Tr::tr("%1, line %2").arg(path, QString::number(m_passage.line)) : path);
    if (!m_passage.url.isEmpty())
        place->setText(m_passage.date.isEmpty() ? m_passage.url
                                                : Tr::tr("%1, as of %2").arg(m_passage.url, m_passage.date));
    place->setForegroundRole(QPalette::PlaceholderText);
    place->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_text->setObjectName("documentText");
    m_text->setAccessibleName(Tr::tr("Text of the document"));
    m_text->setReadOnly(true);
    m_text->setUndoRedoEnabled(false);
    m_text->setPlaceholderText(Tr::tr("Reading…"));
    m_text->document()->setDocumentMargin(16);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 14, 16, 14);
    layout->addWidget(m_title);
    layout->addWidget(place);
    layout->addWidget(m_notice);
    layout->addWidget(m_text, 1);
    layout->addWidget(buttons);
    resize(fontMetrics().averageCharWidth() * 120, fontMetrics().height() * 44);
}

void DocumentViewer::showExcerpt(const Excerpt& excerpt)
{
    setTitle(excerpt.title);
    if (excerpt.passageStart < 0)
        m_notice->setMessage(Tr::tr("The document has changed, and this sentence is gone: “%1”").arg(m_passage.text));
    else if (!excerpt.isWhole)
        m_notice->setMessage(Tr::tr("The document is long, so only a part of it is shown."));
    layout()->activate();
    QTextBlockFormat paragraph;
    paragraph.setBottomMargin(fontMetrics().height() * 0.6);
    paragraph.setLineHeight(120, QTextBlockFormat::ProportionalHeight);
    QTextCursor writer(m_text->document());
    writer.setBlockFormat(paragraph);
    writer.insertText(excerpt.text);
    m_text->moveCursor(QTextCursor::Start);
    if (excerpt.passageStart >= 0)
        highlight(excerpt.passageStart);
}

void DocumentViewer::showError(const Error& error)
{
    m_notice->setMessage(error.diagnostic().cause);
    m_text->setPlaceholderText({});
    m_text->setPlainText(m_passage.text);
    highlight(0);
}

void DocumentViewer::setTitle(const QString& title)
{
    m_title->setText(title.isEmpty() ? QFileInfo(m_passage.path).fileName() : title);
    setWindowTitle(m_title->text());
}

void DocumentViewer::highlight(int start)
{
    const auto tinted = [&](int offset, int length, const QColor& color) {
        QTextEdit::ExtraSelection selection{QTextCursor(m_text->document()), {}};
        selection.cursor.setPosition(start + offset);
        selection.cursor.setPosition(start + offset + length, QTextCursor::KeepAnchor);
        selection.format.setBackground(color);
        return selection;
    };
    const QColor sentenceColor = blend(palette().color(QPalette::Base), colorOf(Tone::Accent, palette()), 0.16F);
    QList<QTextEdit::ExtraSelection> selections{tinted(0, int(m_passage.text.size()), sentenceColor)};
    for (const auto& [offset, length] : m_passage.highlights)
        selections.append(tinted(offset, length, termColor(palette())));
    m_text->setExtraSelections(selections);

    m_text->setTextCursor(tinted(0, 0, {}).cursor);
    // Asking for the size finishes the layout, and so gives the scroll bar its range.
    m_text->document()->size();
    QScrollBar* bar = m_text->verticalScrollBar();
    bar->setValue(bar->value() + m_text->cursorRect().top() - m_text->viewport()->height() / 3);
}

} // namespace

void showInDocument(const Passage& passage, Jobs& jobs, QWidget* parent)
{
    auto* viewer = new DocumentViewer(passage, parent);
    viewer->show();
    const JobId job = jobs.start(
        {}, viewer, [passage](const Progress& progress) { return excerptAround(passage, progress); },
        [viewer](const Excerpt& excerpt) { viewer->showExcerpt(excerpt); },
        [viewer](const Error& error) { viewer->showError(error); });
    QObject::connect(
        viewer, &QObject::destroyed, &jobs, [&jobs, job] { jobs.cancel(job); }, Qt::QueuedConnection);
}

QString passageHtml(const Passage& passage, const QPalette& palette)
{
    QList<std::pair<int, int>> highlights = passage.highlights;
    std::ranges::sort(highlights);
    QString html;
    int done = 0;
    for (const auto& [start, length] : highlights) {
        const int begin = std::max(start, done);
        const int end = start + length;
        if (end <= begin)
            continue;
        html += passage.text.mid(done, begin - done).toHtmlEscaped() +
                QString("<span style=\"background-color:%1\">%2</span>")
                    .arg(termColor(palette).name(), passage.text.mid(begin, end - begin).toHtmlEscaped());
        done = end;
    }
    return html + passage.text.mid(done).toHtmlEscaped();
}

} // namespace axiomat

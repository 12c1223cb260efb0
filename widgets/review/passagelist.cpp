#include "widgets/review/passagelist.h"

#include "widgets/corpus/documentviewer.h"
#include "widgets/review/labels.h"

#include <QFileInfo>
#include <QUrl>

namespace axiomat {
namespace {

constexpr int shownAtFirst = 3;

/// The site and date of a passage from a remote source. Its viewer has the whole address.
QString originHtml(const Passage& passage, const QPalette& palette)
{
    QStringList parts{QUrl(passage.url).host(), passage.date};
    parts.removeAll(QString());
    return parts.isEmpty() ? QString() : tonedHtml(" · " + parts.join(" · "), Tone::Muted, palette);
}

} // namespace

PassageList::PassageList(Jobs& jobs, QWidget* parent) : QLabel(parent)
{
    setObjectName("passages");
    setAccessibleName(tr("Sentences"));
    setTextFormat(Qt::RichText);
    setWordWrap(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setTextInteractionFlags(Qt::LinksAccessibleByMouse);
    hide();
    connect(this, &QLabel::linkActivated, this, [this, &jobs](const QString& href) {
        if (href != "all")
            return showInDocument(m_passages.value(href.toInt()), jobs, window());
        m_showsAll = true;
        refresh();
    });
}

void PassageList::setPassages(const QList<Passage>& passages)
{
    m_showsAll = m_showsAll && passages == m_passages;
    m_passages = passages;
    refresh();
}

bool PassageList::pressKey(int key)
{
    if (key != Qt::Key_O || m_passages.isEmpty())
        return false;
    emit linkActivated("0");
    return true;
}

void PassageList::refresh()
{
    const auto link = [&](const QString& href, const QString& text) {
        return "<a href='" + href + "' style='text-decoration:none'>" + tonedHtml(text, Tone::Accent, palette()) +
               "</a>";
    };
    const int count = int(m_showsAll ? m_passages.size() : std::min<qsizetype>(m_passages.size(), shownAtFirst));
    QString html;
    for (int index = 0; index < count; ++index) {
        const Passage& passage = m_passages[index];
        const QString source = passage.title.isEmpty() ? QFileInfo(passage.path).fileName() : passage.title;
        html += "<div style='margin-top:5px'>“" + passageHtml(passage, palette()) + "” " +
                link(QString::number(index),
                     fontMetrics().elidedText(source, Qt::ElideRight, 30 * fontMetrics().averageCharWidth())) +
                originHtml(passage, palette()) + "</div>";
    }
    if (const int more = int(m_passages.size()) - count; more > 0)
        html += "<div style='margin-top:3px'>" + link("all", tr("%Ln more sentence(s)", nullptr, more)) + "</div>";
    setText(html);
    setVisible(count > 0);
}

} // namespace axiomat

#include "widgets/annotate/studypane.h"

#include "model/annotation/wording.h"
#include "widgets/annotate/sheetfiles.h"
#include "widgets/banner/banner.h"
#include "widgets/review/reviewer.h"

#include <QDir>
#include <QEvent>
#include <QFileInfo>

namespace axiomat {

StudyPane::StudyPane(Document& document, Question question, Banner& banner)
    : m_document(document), m_question(question), m_banner(banner)
{
    const auto outdate = [this] {
        m_document.jobs().cancel(m_count);
        m_isStale = true;
        follow();
    };
    connect(&document, &Document::changed, this, outdate);
    connect(&document, &Document::languagesChanged, this, outdate);
}

StudyPane::~StudyPane()
{
    m_document.disconnect(this);
    m_document.jobs().cancel(m_count);
}

Jobs::OnError StudyPane::failure(const QString& message) const
{
    return [this, message](const Error& error) { m_banner.tell(Tone::Negative, message, {error.diagnostic()}); };
}

QString StudyPane::proposedPath(const QString& what) const
{
    const QFileInfo file(m_document.file().path);
    return file.dir().filePath(file.baseName() + '-' + idOf(m_question) + '-' + what);
}

void StudyPane::exportAs(const QString& what, const std::function<Sheet(const Names&)>& make)
{
    exportSheet(m_document.jobs(), m_banner, proposedPath(what),
                [make, snapshot = m_document.snapshot(), languages = m_document.languages()] {
                    return make(Names(*snapshot, languages));
                });
}

bool StudyPane::event(QEvent* event)
{
    // The window becomes active again after the reviewer's name was asked for.
    if (event->type() == QEvent::Show || event->type() == QEvent::WindowActivate)
        follow();
    return QWidget::event(event);
}

void StudyPane::follow()
{
    if (!isVisible())
        return;
    const QString reviewer = currentReviewer();
    if (m_isStale || reviewer != m_reviewer) {
        m_isStale = false;
        m_reviewer = reviewer;
        refresh();
    }
}

} // namespace axiomat

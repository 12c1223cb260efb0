#pragma once

#include "learners/annotation/sheet.h"
#include "model/annotation/annotation.h"
#include "widgets/document/document.h"

#include <QWidget>

namespace axiomat {

class Banner;

/// One step of the study of one question. It follows the document only while it is in sight, and counts in jobs.
class StudyPane : public QWidget {
    Q_OBJECT

public:
    /// The banner is where it reports.
    StudyPane(Document& document, Question question, Banner& banner);
    ~StudyPane() override;

protected:
    /// Brings the pane up to date, by way of count().
    virtual void refresh() = 0;

    /// Calls `work(names)` in a job and `done` with its value, unless another count or an edit comes first.
    template <typename Work, typename Done>
    void count(Work work, Done done)
    {
        m_document.jobs().cancel(m_count);
        m_count = m_document.jobs().start(
            {}, this,
            [work, snapshot = m_document.snapshot(), languages = m_document.languages()](const Progress& progress) {
                progress.checkStop();
                return work(Names(*snapshot, languages));
            },
            done, failure(tr("The answers could not be read.")));
    }

    /// Calls `work(snapshot, progress)` in a job, and `done` with a value that is right for the document as it is then:
    /// if that was edited meanwhile, the work is done again.
    template <typename Work, typename Done>
    void prepareEdit(const QString& title, const QString& ifFailed, Work work, Done done)
    {
        m_document.jobs().start(
            title, this,
            [work, snapshot = m_document.snapshot()](const Progress& progress) { return work(snapshot, progress); },
            [=, this, snapshot = m_document.snapshot()](const auto& value) {
                if (snapshot == m_document.snapshot())
                    done(value);
                else
                    prepareEdit(title, ifFailed, work, done);
            },
            failure(ifFailed));
    }

    /// Puts the message and the error on the banner.
    Jobs::OnError failure(const QString& message) const;
    /// A path beside the ontology, named after it and the question.
    QString proposedPath(const QString& what) const;
    void exportAs(const QString& what, const std::function<Sheet(const Names&)>& make);

    bool event(QEvent* event) override;

    Document& m_document;
    const Question m_question;
    Banner& m_banner;

private:
    void follow();

    JobId m_count = 0;
    bool m_isStale = true;
    QString m_reviewer;
};

} // namespace axiomat

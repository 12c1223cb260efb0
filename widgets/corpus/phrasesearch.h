#pragma once

#include "learners/corpus/corpus.h"
#include "widgets/document/jobs.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QTextBrowser;

namespace axiomat {

/// Finds a phrase in a corpus as it is typed: how many documents have it, and sentences that lead into them.
class PhraseSearch : public QWidget {
    Q_OBJECT

public:
    explicit PhraseSearch(Jobs& jobs);

    /// May be null.
    void setCorpus(CorpusPtr corpus);

protected:
    void changeEvent(QEvent* event) override;

private:
    struct Hits {
        std::size_t documentCount = 0;
        std::vector<Passage> passages;
    };

    void search();
    void showHits(Hits hits);
    void showMessage(const QString& message);
    void showPassages();

    Jobs& m_jobs;
    CorpusPtr m_corpus;
    QLineEdit* m_field;
    QLabel* m_count;
    QTextBrowser* m_view;
    std::vector<Passage> m_passages;
    JobId m_job = 0;
};

} // namespace axiomat

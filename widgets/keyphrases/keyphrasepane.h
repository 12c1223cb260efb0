#pragma once

#include "learners/corpus/corpus.h"
#include "widgets/document/document.h"

#include <QWidget>

class QPushButton;
class QSortFilterProxyModel;
class QStackedWidget;
class QTextBrowser;

namespace axiomat {

class ClassField;
class EmptyState;
class Notice;
class PhrasesModel;
class RowTable;

/// The ranked key phrases of a corpus, from which the user picks new classes. It works only while it is shown.
class KeyPhrasePane : public QWidget {
    Q_OBJECT

public:
    explicit KeyPhrasePane(Document& document, QWidget* parent = nullptr);

    /// Null for none.
    void setCorpus(CorpusPtr corpus);

signals:
    void entityActivated(axiomat::TermId entity);
    /// The user wants to learn where these terms belong.
    void placementRequested(const QStringList& terms);

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    QWidget* makeList();
    QLayout* makeAddRow();
    void findPhrases();
    void explainAbsence(const QString& title, const QString& text, const QString& action = {});
    void markClasses();
    /// As rows of the model.
    std::vector<int> selectedRows() const;
    QStringList selectedNewPhrases() const;
    QStringList selectedLabels() const;
    void showSelection();
    void followLink(const QUrl& link);
    void addSelection();
    void add(const QStringList& phrases, const QString& parentName);

    Document& m_document;
    CorpusPtr m_corpus;
    bool m_phrasesAreStale = false;
    bool m_marksAreStale = false;
    JobId m_finding = 0;
    JobId m_marking = 0;
    PhrasesModel* m_model;
    QSortFilterProxyModel* m_shown;
    RowTable* m_table;
    QTextBrowser* m_sample;
    ClassField* m_parentClass;
    QPushButton* m_add;
    QPushButton* m_place;
    Notice* m_error;
    EmptyState* m_empty;
    QStackedWidget* m_listOrEmpty;
};

} // namespace axiomat

#pragma once

#include "model/reasoning/inferredhierarchy.h"
#include "widgets/document/document.h"
#include "widgets/entity/rowcommand.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QSplitter;
class QTextBrowser;
class QToolButton;

namespace axiomat {

class Notice;
class OntoCleanBar;

/// The annotations of an entity above its description. For owl:Thing it presents the ontology as a whole.
/// The text is composed in the background, and only while the page is in view.
class EntityPage : public QWidget {
    Q_OBJECT

public:
    explicit EntityPage(Document& document, QWidget* parent = nullptr);

    void setEntity(TermId entity);
    /// Null while nothing is inferred.
    void setInferred(InferredHierarchyPtr hierarchy);
    /// Gives the rows their buttons, and the title a button for the first of `actions` and a menu of them all.
    void enableEditing(const QList<QAction*>& actions);

signals:
    void editRequested(const axiomat::RowCommand& command);
    /// The user followed a link.
    void entityActivated(axiomat::TermId entity);
    void explanationRequested(const axiomat::Axiom& conclusion);

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    QLayout* makeHeader();
    QWidget* makePane(QLabel* heading, QTextBrowser* browser, QWidget* button = nullptr);
    void refresh();
    void shareRoom();
    void showHeader();
    void follow(const QString& href, const std::vector<RowCommand>& commands);

    Document& m_document;
    TermId m_entity = "owl:Thing"_term;
    TermId m_shownEntity = noTerm;
    std::size_t m_mostRows;
    InferredHierarchyPtr m_inferred;
    JobId m_job = 0;
    QLabel* m_symbol;
    QLabel* m_title;
    QLabel* m_iri;
    Notice* m_fault;
    QLabel* m_descriptionHeading;
    QTextBrowser* m_annotations;
    QTextBrowser* m_description;
    OntoCleanBar* m_tags;
    QToolButton* m_annotate;
    QBoxLayout* m_commandBar;
    QSplitter* m_panes;
    bool m_isSplitByHand = false;
    std::vector<RowCommand> m_annotationCommands;
    std::vector<RowCommand> m_descriptionCommands;
};

} // namespace axiomat

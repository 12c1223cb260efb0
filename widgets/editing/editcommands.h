#pragma once

#include "widgets/document/document.h"
#include "widgets/entity/rowcommand.h"

class QAction;
class QWidget;

namespace axiomat {

class Banner;
class EditForm;

/// The commands that edit a document, for menus to show. They apply to the selected entity, and each is one undo step.
class EditCommands : public QObject {
    Q_OBJECT

public:
    /// Forms open over `owner`, and go when it does.
    EditCommands(Document& document, Banner& banner, QWidget* owner);

    /// With their separators.
    const QList<QAction*>& actions() const { return m_actions; }
    /// Those that are about the selected entity, for its context menu.
    QList<QAction*> entityActions() const;
    /// owl:Thing stands for the ontology as a whole.
    void setEntity(TermId entity);
    void perform(const RowCommand& command);

signals:
    /// The entity to show now: one that was just made.
    void entityMade(axiomat::TermId entity);
    /// The selected entity is gone, and this one is nearest to it.
    void entityReplaced(axiomat::TermId successor);
    /// The user wants the file saved and read again, for its new imports.
    void reloadRequested();

private:
    enum class Needs { Nothing, Selection, Entity, Class };

    void addCreations();
    void addChanges();
    QAction* add(const char* name, const QString& caption, const QString& keys, Needs needs, std::function<void()> run);
    void addSeparator();
    void create(Construct kind, const std::vector<TermId>& parents);
    void remove(const RowCommand& command);
    void await(const EditForm* form);
    void commit(const ChangeSet& change, const QString& description);
    void follow(const ChangeSet& change);
    bool isWhole() const { return m_entity == "owl:Thing"_term; }

    Document& m_document;
    Banner& m_banner;
    QWidget* m_owner;
    QList<QAction*> m_actions;
    std::vector<std::pair<QAction*, Needs>> m_needs;
    QAction* m_addChild = nullptr;
    QAction* m_addSibling = nullptr;
    TermId m_entity = "owl:Thing"_term;
    Construct m_kind = Construct::Class;
};

} // namespace axiomat

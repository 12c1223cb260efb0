#include "widgets/editing/editcommands.h"

#include "model/browsing/trees.h"
#include "model/editing/annotationedits.h"
#include "model/editing/axiomedits.h"
#include "model/editing/editsummary.h"
#include "model/editing/entityedits.h"
#include "model/editing/iriedits.h"
#include "model/owl/concepts.h"
#include "widgets/banner/banner.h"
#include "widgets/editing/entityforms.h"
#include "widgets/editing/statementforms.h"
#include "widgets/review/reviewer.h"
#include "widgets/theme/icons.h"

#include <QAction>

namespace axiomat {
namespace {

using enum Construct;

/// After a change of IRI, the entity under its other IRI; else its nearest in the same tree.
TermId successorOf(const Graph& graph, const ChangeSet& change, TermId gone, Construct kind)
{
    const Terms& terms = graph.terms();
    TermId nearest = kind == ObjectProperty ? "owl:topObjectProperty"_term
                     : kind == DataProperty ? "owl:topDataProperty"_term
                                            : "owl:Thing"_term;
    for (const Triple& old : change.removed) {
        if (old.subject != gone || !terms.isIri(old.object))
            continue;
        if (old.predicate == "rdfs:subClassOf"_term || old.predicate == "rdfs:subPropertyOf"_term)
            nearest = old.object;
        if (old.predicate != "rdf:type"_term)
            continue;
        for (const Triple& now : change.added) {
            if (now == Triple{now.subject, old.predicate, old.object} && terms.isIri(now.subject) &&
                change.added.size() == change.removed.size())
                return now.subject;
        }
        if (!terms.isReserved(old.object)) {
            const std::vector<TermId> fellows = graph.subjects(old.predicate, old.object);
            nearest = !fellows.empty() && terms.isIri(fellows.back()) ? fellows.back() : old.object;
        }
    }
    return nearest;
}

bool touchesImports(const ChangeSet& change)
{
    const auto importsIn = [](const std::vector<Triple>& triples) {
        std::vector<TermId> imports;
        for (const Triple& triple : triples) {
            if (triple.predicate == "owl:imports"_term)
                imports.push_back(triple.object);
        }
        return imports;
    };
    return importsIn(change.added) != importsIn(change.removed);
}

} // namespace

EditCommands::EditCommands(Document& document, Banner& banner, QWidget* owner)
    : QObject(owner), m_document(document), m_banner(banner), m_owner(owner)
{
    addCreations();
    addSeparator();
    addChanges();
    addSeparator();
    setEntity(m_entity);
    connect(&document, &Document::changed, this, &EditCommands::follow);
}

void EditCommands::addCreations()
{
    m_addChild = add("addChild", {}, tr("Ctrl+E"), Needs::Selection, [this] { create(m_kind, {m_entity}); });
    m_addChild->setIcon(icon("add"));
    m_addSibling = add("addSibling", tr("Add &Sibling…"), tr("Ctrl+Shift+E"), Needs::Entity,
                       [this] { create(m_kind, statedParents(m_document.ontology(), m_entity)); });
    add("addIndividual", tr("Add Indi&vidual…"), {}, Needs::Selection,
        [this] { create(NamedIndividual, {m_kind == Class ? m_entity : "owl:Thing"_term}); });
    add("addObjectProperty", tr("Add &Object Property…"), {}, Needs::Nothing, [this] { create(ObjectProperty, {}); });
    add("addDataProperty", tr("Add Data &Property…"), {}, Needs::Nothing, [this] { create(DataProperty, {}); });
    add("addAnnotationProperty", tr("Add Annotation Propert&y…"), {}, Needs::Nothing,
        [this] { create(AnnotationProperty, {}); });
}

void EditCommands::addChanges()
{
    const auto asking = [this](EditForm* (*ask)(QWidget*, Document&, TermId)) {
        return [this, ask] { await(ask(m_owner, m_document, m_entity)); };
    };
    add("addAnnotation", tr("Add Anno&tation…"), tr("Ctrl+T"), Needs::Selection, [this] {
        await(askForAnnotation(m_owner, m_document, {isWhole() ? m_document.ontology().header() : m_entity}));
    });
    add("addAxiom", tr("Add A&xiom…"), tr("Ctrl+Shift+T"), Needs::Nothing,
        [this] { perform({.section = tr("&Axiom")}); });
    add("rename", tr("R&ename…"), tr("F2"), Needs::Entity, asking(askForLabel))->setIcon(icon("edit"));
    add("changeIri", tr("Change &IRI…"), tr("Ctrl+U"), Needs::Selection, [this] {
        await(isWhole() ? askForOntologyIri(m_owner, m_document) : askForIri(m_owner, m_document, m_entity));
    });
    add("move", tr("Move to Anot&her Parent…"), tr("Ctrl+Shift+V"), Needs::Class, asking(askForParent));
    add("disjointSiblings", tr("Make Primitive Siblings Dis&joint…"), tr("Ctrl+J"), Needs::Class,
        asking(askToMakeSiblingsDisjoint));
    add("deprecate", tr("Depre&cate…"), {}, Needs::Entity, asking(askToDeprecate));
    add("delete", tr("&Delete…"), tr("Ctrl+Del"), Needs::Entity, asking(askToDelete));
}

QAction* EditCommands::add(const char* name, const QString& caption, const QString& keys, Needs needs,
                           std::function<void()> run)
{
    auto* action = new QAction(caption, this);
    action->setObjectName(name);
    action->setShortcut(keys);
    connect(action, &QAction::triggered, this, std::move(run));
    m_actions << action;
    m_needs.emplace_back(action, needs);
    return action;
}

void EditCommands::addSeparator()
{
    m_actions.emplace_back(new QAction(this))->setSeparator(true);
}

QList<QAction*> EditCommands::entityActions() const
{
    QList<QAction*> actions = m_actions;
    for (const auto& [action, needs] : m_needs) {
        if (needs == Needs::Nothing)
            actions.removeOne(action);
    }
    return actions;
}

void EditCommands::setEntity(TermId entity)
{
    m_entity = entity;
    const Ontology& ontology = m_document.ontology();
    // Back may lead to an entity that has been deleted.
    m_kind = ontology.graph().about(entity).empty() ? ontology.kindOf(entity) : shownKindOf(ontology, entity);
    const bool isEditable = isEntity(m_kind) && m_kind != Datatype && !ontology.terms().isReserved(entity);
    for (const auto& [action, needs] : m_needs)
        action->setEnabled(needs <= Needs::Selection || (isEditable && (needs == Needs::Entity || m_kind == Class)));
    if (m_kind == NamedIndividual && isConcept(ontology, entity))
        m_addSibling->setEnabled(false);
    const bool isProperty = m_kind == ObjectProperty || m_kind == DataProperty || m_kind == AnnotationProperty;
    m_addChild->setEnabled(m_kind == Class || isProperty);
    m_addChild->setText(isWhole() ? tr("Add C&lass…") : isProperty ? tr("Add Su&bproperty…") : tr("Add Su&bclass…"));
}

void EditCommands::create(Construct kind, const std::vector<TermId>& parents)
{
    if (IdRanges(m_document.file().path, {}).exist() && currentIdOwner().isEmpty() && !editReviewer(m_owner))
        return;
    await(askForEntity(m_owner, m_document, kind, parents));
}

void EditCommands::perform(const RowCommand& command)
{
    if (command.verb == RowCommand::Verb::Remove)
        remove(command);
    else if (command.object == RowCommand::Object::OntologyIri)
        await(askForOntologyIri(m_owner, m_document));
    else if (command.object == RowCommand::Object::Import)
        await(askForImport(m_owner, m_document));
    else if (command.object == RowCommand::Object::Annotation)
        await(askForAnnotation(m_owner, m_document, command.triple));
    else
        await(askForAxiom(m_owner, m_document, command));
}

void EditCommands::remove(const RowCommand& command)
{
    const Ontology& ontology = m_document.ontology();
    const bool isAxiom = command.object == RowCommand::Object::Axiom;
    const bool isImport = command.object == RowCommand::Object::Import;
    try {
        const ChangeSet change = isAxiom    ? removeAxiom(ontology, command.axiom)
                                 : isImport ? removeImport(ontology, command.triple.object)
                                            : removeAnnotation(ontology, command.triple);
        checkCanBeSaved(m_document.file(), change);
        commit(change, isAxiom ? tr("Remove Axiom") : isImport ? tr("Remove Import") : tr("Remove Annotation"));
    } catch (const Error& error) {
        m_banner.tell(Tone::Caution, error.text());
    }
}

void EditCommands::await(const EditForm* form)
{
    connect(form, &EditForm::finishedWith, this, &EditCommands::commit);
}

void EditCommands::commit(const ChangeSet& change, const QString& description)
{
    const int reopened = decisionsReopenedBy(m_document.ontology(), change);
    m_document.edit(m_document.ontology().own().effectOf(change.added, change.removed), description);
    if (reopened > 0)
        m_banner.tell(Tone::Accent,
                      tr("That took back %n decision(s), which may be proposed again.", nullptr, reopened));
    if (const TermId made = entityMadeBy(change); made != noTerm && made != m_entity)
        emit entityMade(made);
}

void EditCommands::follow(const ChangeSet& change)
{
    if (touchesImports(change)) {
        m_banner.tell(Tone::Accent, tr("The change of imports takes effect when the file is saved and read again."));
        m_banner.offer(
            tr("Save and Reload"),
            [this, alive = QPointer(this)] {
                if (alive)
                    emit reloadRequested();
            },
            "saveAndReload");
    }
    const Graph& graph = m_document.ontology().graph();
    if (!isWhole() && std::ranges::count(change.removed, m_entity, &Triple::subject) > 0 &&
        graph.about(m_entity).empty() && graph.pointingAt(m_entity).empty())
        emit entityReplaced(successorOf(graph, change, m_entity, m_kind));
}

} // namespace axiomat

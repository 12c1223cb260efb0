#include "widgets/editing/entityforms.h"

#include "model/base/tr.h"
#include "model/browsing/trees.h"
#include "model/editing/annotationedits.h"
#include "model/editing/entityedits.h"
#include "model/editing/iriedits.h"
#include "model/editing/phrases.h"
#include "model/editing/retirement.h"
#include "model/owl/hierarchy.h"
#include "widgets/review/reviewer.h"
#include "widgets/run/classfield.h"

#include <QComboBox>

namespace axiomat {
namespace {

/// Short enough for a menu item or a sentence.
QString shortLabel(const Document& document, TermId entity)
{
    constexpr qsizetype longest = 60;
    const QString label = document.names().label(entity).simplified();
    return label.size() > longest ? label.left(longest) + "…" : label;
}

QString titleForNew(Construct kind)
{
    switch (kind) {
    case Construct::Class: return Tr::tr("Add Class");
    case Construct::ObjectProperty: return Tr::tr("Add Object Property");
    case Construct::DataProperty: return Tr::tr("Add Data Property");
    case Construct::AnnotationProperty: return Tr::tr("Add Annotation Property");
    default: return Tr::tr("Add Individual");
    }
}

QLineEdit* addIriField(EditForm& form, const QString& caption, const char* name, TermId iri)
{
    const Terms& terms = form.document().ontology().terms();
    return form.add(caption, name, new QLineEdit(terms.isIri(iri) ? terms.string(iri) : QString()));
}

} // namespace

EditForm* askForEntity(QWidget* parent, Document& document, Construct kind, const std::vector<TermId>& parents)
{
    QStringList above;
    for (const TermId each : parents) {
        if (!document.ontology().terms().isReserved(each))
            above << Tr::tr("“%1”").arg(shortLabel(document, each));
    }
    const QString place =
        kind == Construct::NamedIndividual ? Tr::tr("It will be an instance of %1.") : Tr::tr("It goes under %1.");
    const QString path = document.file().path;
    const QString iri = IdRanges(path, {}).exist() ? Tr::tr("Its IRI is the next in your ID range.")
                                                   : Tr::tr("Its IRI follows the style of the ontology.");
    auto* form = new EditForm(parent, document, titleForNew(kind),
                              above.isEmpty() ? iri : place.arg(above.join(", ")) + ' ' + iri, Tr::tr("Add"));
    const auto* name = form->add(Tr::tr("&Name"), "name", new QLineEdit);
    form->start(titleForNew(kind), [=] {
        return [=, label = name->text(), owner = currentIdOwner()](const Names& names) {
            IdRanges ranges(path, owner);
            ChangeSet change = addEntity(names.ontology(), kind, label, parents, ranges);
            ranges.remember();
            return change;
        };
    });
    return form;
}

EditForm* askForLabel(QWidget* parent, Document& document, TermId entity)
{
    auto* form = new EditForm(parent, document, Tr::tr("Rename"),
                              Tr::tr("This changes the label. The IRI and the labels in other languages stay."),
                              Tr::tr("Rename"));
    const auto* name = form->add(Tr::tr("&Name"), "name", new QLineEdit(document.names().label(entity)));
    form->start(Tr::tr("Rename %1").arg(shortLabel(document, entity)), [=] {
        return [=, label = name->text()](const Names& names) { return relabel(names, entity, label); };
    });
    return form;
}

EditForm* askForIri(QWidget* parent, Document& document, TermId entity)
{
    const QString label = shortLabel(document, entity);
    auto* form = new EditForm(parent, document, Tr::tr("Change IRI"),
                              Tr::tr("The IRI of “%1” changes wherever this file uses it, decisions included. Other "
                                     "files that use it are not changed.")
                                  .arg(label),
                              Tr::tr("Change"));
    QLineEdit* field = addIriField(*form, Tr::tr("&IRI"), "iri", entity);
    form->start(Tr::tr("Change the IRI of %1").arg(label), [=] {
        return [=, iri = field->text()](const Names& names) {
            return changeIri(names.ontology(), entity, iriValue(names.ontology(), iri));
        };
    });
    const std::string_view name = localName(document.ontology().terms().text(entity));
    const auto length = static_cast<int>(QString::fromUtf8(name.data(), std::ssize(name)).size());
    field->setSelection(static_cast<int>(field->text().size()) - length, length);
    return form;
}

EditForm* askForParent(QWidget* parent, Document& document, TermId cls)
{
    const QString label = shortLabel(document, cls);
    auto* form = new EditForm(parent, document, Tr::tr("Move to Another Parent"),
                              Tr::tr("“%1” moves with its subclasses. For the top level, give owl:Thing.").arg(label),
                              Tr::tr("Move"));
    const auto* target = form->add(Tr::tr("&New parent"), "parent", new ClassField(document));
    const std::vector<TermId> parents = statedParents(document.ontology(), cls);
    auto* leaves = form->add(Tr::tr("&Instead of"), "from", new QComboBox);
    for (const TermId each : parents)
        leaves->addItem(shortLabel(document, each));
    if (parents.size() > 1)
        leaves->addItem(Tr::tr("All its parents"));
    form->fields().setRowVisible(leaves, !parents.empty());
    form->start(Tr::tr("Move %1").arg(label), [=] {
        const auto chosen = static_cast<std::size_t>(leaves->currentIndex());
        return [cls, from = chosen < parents.size() ? std::vector{parents[chosen]} : parents,
                name = target->className()](const Names& names) {
            return moveClass(names.ontology(), cls, from, findParentClass(names, name));
        };
    });
    return form;
}

EditForm* askToDeprecate(QWidget* parent, Document& document, TermId entity)
{
    const QString label = shortLabel(document, entity);
    auto* form = new EditForm(parent, document, Tr::tr("Deprecate"),
                              Tr::tr("“%1” keeps its IRI and annotations, and loses its logical axioms. A replacement "
                                     "takes its place in the axioms of others.")
                                  .arg(label),
                              Tr::tr("Deprecate"));
    auto* replacement = form->add(Tr::tr("Re&placement"), "replacement", new ClassField(document));
    auto* reason = form->add(Tr::tr("&Reason"), "reason", new QLineEdit);
    for (QLineEdit* field : {static_cast<QLineEdit*>(replacement), reason}) {
        field->setPlaceholderText(Tr::tr("Optional"));
        // Queued, since a completion names its class only after it has set the text.
        QObject::connect(field, &QLineEdit::textChanged, form, &EditForm::updatePreview, Qt::QueuedConnection);
    }
    form->addPreview();
    form->start(Tr::tr("Deprecate %1").arg(label), [=] {
        return [entity, name = replacement->className(), why = reason->text()](const Names& names) {
            return deprecateEntity(names.ontology(), entity, name.isEmpty() ? noTerm : entityNamed(names, name), why);
        };
    });
    return form;
}

EditForm* askToDelete(QWidget* parent, Document& document, TermId entity)
{
    const QString label = shortLabel(document, entity);
    QString summary =
        Tr::tr("“%1” goes, with all that mentions it. If others may use its IRI, deprecate it instead.").arg(label);
    if (document.ontology().isClass(entity) && !assertedChildren(document.ontology(), entity).empty())
        summary += ' ' + Tr::tr("Its subclasses move up to its parents.");
    auto* form = new EditForm(parent, document, Tr::tr("Delete"), summary, Tr::tr("Delete"));
    form->addPreview();
    form->start(Tr::tr("Delete %1").arg(label),
                [=] { return [=](const Names& names) { return deleteEntity(names.ontology(), entity); }; });
    return form;
}

EditForm* askToMakeSiblingsDisjoint(QWidget* parent, Document& document, TermId cls)
{
    const QString label = shortLabel(document, cls);
    auto* form = new EditForm(
        parent, document, Tr::tr("Make Primitive Siblings Disjoint"),
        Tr::tr("Among “%1” and its siblings, defined and deprecated classes are left out.").arg(label), Tr::tr("Add"));
    form->addPreview();
    form->start(Tr::tr("Make the siblings of %1 disjoint").arg(label),
                [=] { return [=](const Names& names) { return makeSiblingsDisjoint(names.ontology(), cls); }; });
    return form;
}

EditForm* askForOntologyIri(QWidget* parent, Document& document)
{
    const Ontology& ontology = document.ontology();
    auto* form = new EditForm(parent, document, Tr::tr("Ontology IRI"),
                              Tr::tr("The IRIs of its classes and properties stay as they are."), Tr::tr("Change"));
    const auto* iriField = addIriField(*form, Tr::tr("&IRI"), "iri", ontology.header());
    auto* versionField = addIriField(*form, Tr::tr("&Version IRI"), "version",
                                     ontology.own().object(ontology.header(), "owl:versionIRI"_term));
    versionField->setPlaceholderText(Tr::tr("Optional"));
    form->start(Tr::tr("Change the IRI of the ontology"), [=] {
        return [iri = iriField->text(), version = versionField->text().trimmed()](const Names& names) {
            const Ontology& edited = names.ontology();
            return setOntologyIri(edited, iriValue(edited, iri),
                                  version.isEmpty() ? noTerm : iriValue(edited, version));
        };
    });
    return form;
}

EditForm* askForImport(QWidget* parent, Document& document)
{
    auto* form = new EditForm(parent, document, Tr::tr("Add Import"),
                              Tr::tr("Give the IRI of the other ontology. If its file is not found beside this one, "
                                     "you can locate or download it afterwards."),
                              Tr::tr("Add"));
    const auto* field = addIriField(*form, Tr::tr("&IRI"), "iri", noTerm);
    form->start(Tr::tr("Add an import"), [=] {
        return [iri = field->text()](const Names& names) {
            return addImport(names.ontology(), iriValue(names.ontology(), iri));
        };
    });
    return form;
}

} // namespace axiomat

#include "widgets/editing/statementforms.h"

#include "model/base/strings.h"
#include "model/base/tr.h"
#include "model/editing/annotationedits.h"
#include "model/editing/axiomedits.h"
#include "model/owl/namedindividuals.h"
#include "model/owl/rendering.h"
#include "widgets/text/completions.h"
#include "widgets/text/manchesteredit.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace axiomat {
namespace {

/// Leaves Enter to the form; with Shift it breaks the line.
class ValueEdit : public QPlainTextEdit {
public:
    /// Unlike toPlainText(), it keeps no-break spaces.
    QString value() const
    {
        return document()->toRawText().replace(QChar::ParagraphSeparator, '\n').replace(QChar::LineSeparator, '\n');
    }

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
        if (isEnter && !event->modifiers().testFlag(Qt::ShiftModifier)) {
            QKeyEvent plain(QEvent::KeyPress, Qt::Key_Return, Qt::NoModifier);
            QCoreApplication::sendEvent(window(), &plain);
        } else {
            QPlainTextEdit::keyPressEvent(event);
        }
    }
};

/// An entity that has a label is likeliest to lack a definition.
QComboBox* propertyChoice(const Names& names, const Triple& old)
{
    auto* choice = new QComboBox;
    choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const AnnotationChoice& each : annotationChoices(names))
        choice->addItem(each.name, each.property);
    if (old.predicate != noTerm && choice->findData(old.predicate) < 0)
        choice->addItem(names.label(old.predicate), old.predicate);
    int lacking = 0;
    while (lacking < 2 && names.ontology().graph().object(old.subject, choice->itemData(lacking).value<TermId>()))
        ++lacking;
    choice->setCurrentIndex(old.predicate == noTerm ? lacking : choice->findData(old.predicate));
    return choice;
}

/// What reading typed text takes. It keeps the snapshot that its parser points at.
struct Vocabulary {
    Vocabulary(OntologyPtr ontology, const QStringList& languages, const Progress& progress)
        : snapshot(std::move(ontology)), parser(Names(*snapshot, languages)),
          completions(completionsFor(Names(*snapshot, languages), namedIndividuals(*snapshot), progress))
    {
    }

    OntologyPtr snapshot;
    LineParser parser;
    QStringList completions;
};
using VocabularyPtr = std::shared_ptr<const Vocabulary>;

QString textOf(const Names& names, const RowCommand& command)
{
    QStringList parts;
    for (const Expression& part : command.shown)
        parts << manchesterText(names, part);
    const bool isFact = signatureOf(command.frame.construct).sorts.size() == 3;
    return parts.join(isFact ? " " : ", ");
}

QString hintFor(const RowCommand& command)
{
    const auto isStatus = [](const Expression& note) { return note[0].term == "axm:status"_term; };
    const QString hint = Tr::tr("Write Manchester syntax, with single quotes around names that have spaces. Tab or "
                                "Ctrl+Space completes a name.");
    if (std::ranges::none_of(command.axiom.annotations, isStatus))
        return hint;
    return hint + ' ' + Tr::tr("This axiom was accepted in a review. Changed, it is yours and loses that record.");
}

} // namespace

EditForm* askForAnnotation(QWidget* parent, Document& document, const Triple& old)
{
    const Names names = document.names();
    const Terms& terms = document.ontology().terms();
    const bool isNew = old.object == noTerm;
    const QString title = isNew ? Tr::tr("Add Annotation") : Tr::tr("Edit Annotation");
    auto* form = new EditForm(parent, document, title, Tr::tr("Enter ends the form, and Shift+Enter breaks the line."),
                              isNew ? Tr::tr("Add") : Tr::tr("Change"));
    const auto* property = form->add(Tr::tr("&Property"), "property", propertyChoice(names, old));
    auto* value = form->add(Tr::tr("&Value"), "value", new ValueEdit);
    value->setTabChangesFocus(true);
    value->setFixedHeight(value->fontMetrics().lineSpacing() * 6);
    value->setPlainText(terms.string(old.object));
    value->moveCursor(QTextCursor::End);
    const TermId model = isNew ? names.labelLiteral(old.subject) : old.object;
    const std::string_view tag = model == noTerm ? "en" : terms.isLiteral(model) ? terms.language(model) : "";
    auto* language = form->add(Tr::tr("&Language"), "language", new QLineEdit(toQString(tag)));
    language->setPlaceholderText(Tr::tr("None, or a tag such as en"));
    auto* isIri = form->add({}, "isIri", new QCheckBox(Tr::tr("The value is an &IRI")));
    QObject::connect(isIri, &QCheckBox::toggled, language, &QWidget::setDisabled);
    isIri->setChecked(terms.isIri(old.object));
    form->start(title, [=] {
        return [old, predicate = property->currentData().value<TermId>(), text = value->value(),
                code = language->text().trimmed(), asIri = isIri->isChecked()](const Names& current) {
            const Ontology& ontology = current.ontology();
            const Triple revised{old.subject, predicate,
                                 asIri ? iriValue(ontology, text)
                                       : textValue(ontology.terms(), text, code, old.object)};
            return old.object ? replaceAnnotation(ontology, old, revised) : addAnnotation(ontology, revised);
        };
    });
    value->setFocus();
    return form;
}

EditForm* askForAxiom(QWidget* parent, Document& document, const RowCommand& command)
{
    const bool isNew = command.verb == RowCommand::Verb::Add;
    const QString title = isNew ? Tr::tr("Add Axiom") : Tr::tr("Edit Axiom");
    auto* form = new EditForm(parent, document, title, hintFor(command), isNew ? Tr::tr("Add") : Tr::tr("Change"));
    auto* field = form->add(command.section, "expression", new ManchesterEdit);
    field->setPlainText(textOf(document.names(), command));
    field->moveCursor(QTextCursor::End);
    field->setToolTip({});
    if (command.frame.entity == noTerm)
        field->setPlaceholderText(Tr::tr("Such as “%1” or “%2”").arg("eats InverseOf eatenBy", "Transitive: partOf"));

    const auto vocabulary = std::make_shared<VocabularyPtr>();
    const auto check = [=, frame = command.frame] {
        if (!*vocabulary)
            return;
        const QString text = field->toPlainText();
        const ParsedLine line = frame.parse((*vocabulary)->parser, (*vocabulary)->snapshot->terms(), text);
        // What is still being typed is not wrong yet.
        const bool isBehind = text.mid(line.errorPosition).contains(' ') && text[line.errorPosition] != '\'';
        field->markError(!line.expression && isBehind ? line.errorPosition : -1);
    };
    QObject::connect(field, &QPlainTextEdit::textChanged, form, check);
    const JobId reading = document.jobs().start(
        {}, form,
        [snapshot = document.snapshot(), languages = document.languages()](const Progress& progress) {
            return std::make_shared<const Vocabulary>(snapshot, languages, progress);
        },
        [=](VocabularyPtr read) {
            field->setNames(read->completions);
            *vocabulary = std::move(read);
            check();
        });
    QObject::connect(form, &QDialog::finished, form, [&jobs = document.jobs(), vocabulary, reading] {
        jobs.cancel(reading);
        release(jobs, std::exchange(*vocabulary, nullptr));
    });
    form->start(title, [=] {
        return [isNew, frame = command.frame, old = command.axiom, known = *vocabulary,
                text = field->toPlainText()](const Names& names) {
            const Ontology& ontology = names.ontology();
            const Axiom axiom = expressionOf(known ? frame.parse(known->parser, ontology.terms(), text)
                                                   : frame.parse(LineParser(names), ontology.terms(), text));
            return isNew ? addAxiom(ontology, axiom) : replaceAxiom(ontology, old, axiom);
        };
    });
    return form;
}

} // namespace axiomat

#include "widgets/run/parametereditor.h"

#include "learners/core/commonparameters.h"
#include "model/base/tr.h"
#include "widgets/corpus/pathlist.h"
#include "widgets/corpus/rememberedcorpus.h"
#include "widgets/mapping/remembered.h"
#include "widgets/run/classfield.h"
#include "widgets/sources/sourcesdialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QHBoxLayout>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <limits>

namespace axiomat {
namespace {

template <typename Widget>
Widget* named(Widget* widget, const Parameter& parameter)
{
    widget->setObjectName(parameter.id);
    widget->setAccessibleName(parameter.label);
    widget->setAccessibleDescription(parameter.help);
    return widget;
}

ParameterEditor flagEditor(const Parameter& parameter)
{
    auto* box = named(new QCheckBox, parameter);
    box->setChecked(parameter.defaultValue.toBool());
    return {box, [box] { return box->isChecked(); }};
}

ParameterEditor integerEditor(const Parameter& parameter)
{
    using Limits = std::numeric_limits<int>;
    const auto bounded = [](double value) { return int(std::clamp<double>(value, Limits::min(), Limits::max())); };
    auto* box = named(new QSpinBox, parameter);
    box->setRange(bounded(parameter.minimum), bounded(parameter.maximum));
    box->setSpecialValueText(parameter.emptyText);
    box->setValue(bounded(parameter.defaultValue.toDouble()));
    return {box, [box] { return qlonglong{box->value()}; }};
}

ParameterEditor numberEditor(const Parameter& parameter)
{
    auto* box = named(new QDoubleSpinBox, parameter);
    const double value = parameter.defaultValue.toDouble();
    // Enough decimals that the default is not rounded.
    while (box->decimals() < 12 && QString::number(value, 'f', box->decimals()).toDouble() != value)
        box->setDecimals(box->decimals() + 1);
    box->setRange(parameter.minimum, parameter.maximum);
    box->setSingleStep(std::min(1.0, (parameter.maximum - parameter.minimum) / 20));
    box->setValue(value);
    if (parameter.defaultValue.toString().isEmpty()) {
        box->setMinimum(parameter.minimum - box->singleStep());
        box->setSpecialValueText(parameter.emptyText);
        box->setValue(box->minimum());
    }
    return {box,
            [box, least = parameter.minimum] { return box->value() < least ? QVariant(QString()) : box->value(); }};
}

ParameterEditor choiceEditor(const Parameter& parameter)
{
    auto* box = named(new QComboBox, parameter);
    for (const Parameter::Choice& choice : parameter.choices)
        box->addItem(choice.label, choice.id);
    box->setCurrentIndex(box->findData(parameter.defaultValue));
    return {box, [box] { return box->currentData(); }};
}

ParameterEditor choicesEditor(const Parameter& parameter)
{
    constexpr int columns = 3;
    auto* group = named(new QWidget, parameter);
    auto* grid = new QGridLayout(group);
    grid->setContentsMargins({});
    for (const Parameter::Choice& choice : parameter.choices) {
        auto* box = new QCheckBox(choice.label);
        box->setObjectName(choice.id);
        box->setChecked(parameter.defaultValue.toStringList().contains(choice.id));
        grid->addWidget(box, grid->count() / columns, grid->count() % columns);
    }
    group->setFocusProxy(group->findChild<QCheckBox*>());
    return {group, [group] {
                QStringList chosen;
                for (const QCheckBox* box : group->findChildren<QCheckBox*>()) {
                    if (box->isChecked())
                        chosen.append(box->objectName());
                }
                return chosen;
            }};
}

ParameterEditor classEditor(const Parameter& parameter, Document& document)
{
    auto* field = named(new ClassField(document), parameter);
    field->setPlaceholderText(parameter.emptyText);
    field->setText(parameter.defaultValue.toString());
    return {field, [field] { return field->className(); }};
}

QLineEdit* textField(const Parameter& parameter)
{
    auto* field = named(new QLineEdit(parameter.defaultValue.toString()), parameter);
    field->setPlaceholderText(parameter.emptyText);
    field->setClearButtonEnabled(true);
    return field;
}

ParameterEditor textEditor(const Parameter& parameter)
{
    QLineEdit* field = textField(parameter);
    return {field, [field] { return field->text(); }};
}

ParameterEditor linesEditor(const Parameter& parameter)
{
    auto* field = named(new QPlainTextEdit(parameter.defaultValue.toStringList().join('\n')), parameter);
    field->setPlaceholderText(parameter.emptyText);
    field->setTabChangesFocus(true);
    field->setFixedHeight(field->fontMetrics().lineSpacing() * 11 / 2);
    return {field, [field] { return field->toPlainText().split('\n'); }};
}

Parameter withRememberedOntology(Parameter parameter, const Document& document)
{
    if (parameter.isOntology && parameter.defaultValue.toString().isEmpty())
        parameter.defaultValue = rememberedOntology(document.file().path, parameter.id);
    return parameter;
}

QWidget* withButton(QWidget* field, const QString& caption, std::function<void()> perform)
{
    auto* row = new QWidget;
    auto* button = new QPushButton(caption);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, field, std::move(perform));
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(field, 1);
    layout->addWidget(button);
    row->setFocusProxy(field);
    return row;
}

ParameterEditor fileEditor(const Parameter& parameter)
{
    QLineEdit* field = textField(parameter);
    const auto browse = [field, parameter] {
        auto* dialog = new QFileDialog(field, parameter.label, field->text(), parameter.fileFilter);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setFileMode(QFileDialog::ExistingFile);
        QObject::connect(dialog, &QFileDialog::fileSelected, field, &QLineEdit::setText);
        dialog->open();
    };
    return {withButton(field, Tr::tr("Browse…"), browse), [field] { return field->text(); }};
}

ParameterEditor sourceEditor(const Parameter& parameter)
{
    auto* box = named(new QComboBox, parameter);
    const auto fill = [box, parameter](const QString& chosen) {
        box->clear();
        box->addItem(parameter.emptyText, QString());
        try {
            for (const SourceSettings& source : savedSources())
                box->addItem(Tr::tr("%1 (%2)").arg(source.name, source.address().host()), source.name);
        } catch (const Error&) {
            // The settings page says what is wrong with the list.
        }
        box->setCurrentIndex(std::max(0, box->findData(chosen)));
    };
    fill(parameter.defaultValue.toString());
    const auto setUp = [box, fill] {
        auto* dialog = new SourcesDialog(box);
        QObject::connect(dialog, &QDialog::finished, box, [box, dialog, fill](int result) {
            fill(result == QDialog::Accepted ? dialog->currentName() : box->currentData().toString());
        });
        dialog->open();
    };
    return {withButton(box, Tr::tr("Set Up…"), setUp), [box] { return box->currentData(); }};
}

ParameterEditor corpusEditor(const Parameter& parameter, const QStringList& remembered)
{
    auto* list = named(new PathList, parameter);
    list->setFileFilter(parameter.fileFilter);
    list->setPaths(parameter.id == corpusParameter().id ? remembered : parameter.defaultValue.toStringList());
    if (parameter.emptyText.isEmpty() || list->paths().isEmpty())
        return {list, [list] { return list->paths(); }};
    // The remembered documents are only offered.
    auto* none = new QCheckBox(parameter.emptyText);
    none->setObjectName("withoutDocuments");
    QObject::connect(none, &QCheckBox::toggled, list, &QWidget::setDisabled);
    none->setChecked(true);
    auto* both = new QWidget;
    auto* layout = new QVBoxLayout(both);
    layout->setContentsMargins({});
    layout->addWidget(none);
    layout->addWidget(list);
    return {both, [list, none] { return none->isChecked() ? QStringList() : list->paths(); }};
}

} // namespace

ParameterEditor makeEditor(const Parameter& parameter)
{
    switch (parameter.kind) {
    case Parameter::Kind::Flag: return flagEditor(parameter);
    case Parameter::Kind::Integer: return integerEditor(parameter);
    case Parameter::Kind::Number: return numberEditor(parameter);
    case Parameter::Kind::Choice: return choiceEditor(parameter);
    case Parameter::Kind::Choices: return choicesEditor(parameter);
    case Parameter::Kind::Corpus: return corpusEditor(parameter, {});
    case Parameter::Kind::File: return fileEditor(parameter);
    case Parameter::Kind::Source: return sourceEditor(parameter);
    case Parameter::Kind::Lines: return linesEditor(parameter);
    case Parameter::Kind::ClassName:
    case Parameter::Kind::Text: return textEditor(parameter);
    }
    Q_UNREACHABLE();
}

ParameterEditor makeEditor(const Parameter& parameter, Document& document)
{
    if (parameter.kind == Parameter::Kind::ClassName)
        return classEditor(parameter, document);
    if (parameter.kind == Parameter::Kind::Corpus)
        return corpusEditor(parameter, rememberedCorpus(document.file().path));
    return makeEditor(withRememberedOntology(parameter, document));
}

} // namespace axiomat

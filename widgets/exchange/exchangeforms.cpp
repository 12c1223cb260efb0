#include "widgets/exchange/exchangeforms.h"

#include "learners/exchange/mappingimport.h"
#include "model/base/tr.h"
#include "widgets/banner/banner.h"
#include "widgets/exchange/comparisondialog.h"
#include "widgets/handover/exportdialog.h"
#include "widgets/mapping/remembered.h"
#include "widgets/review/reviewer.h"
#include "widgets/run/jobform.h"
#include "widgets/run/parametereditor.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>

namespace axiomat {
namespace {

using RunPtr = std::shared_ptr<const RunResult>;
using Field = std::function<QString()>;

RunPtr lastMappingRun(const std::vector<RunResult>& runs)
{
    const auto last = std::find_if(runs.rbegin(), runs.rend(), [](const RunResult& run) {
        return !run.proposals.empty() && run.proposals.front().kind == ProposalKind::Mapping;
    });
    return last == runs.rend() ? nullptr : std::make_shared<RunResult>(*last);
}

Field addField(JobForm& form, Document& document, const Parameter& parameter)
{
    const ParameterEditor editor = makeEditor(parameter, document);
    form.fields().addRow(parameter.label, editor.widget);
    return [value = editor.value] { return value().toString().trimmed(); };
}

Field addMappingFile(JobForm& form, Document& document, const QString& label)
{
    return addField(form, document,
                    {.id = "mappings",
                     .label = label,
                     .kind = Parameter::Kind::File,
                     .emptyText = Tr::tr("SSSOM, Alignment or table"),
                     .fileFilter = Tr::tr("Mappings") + " (*.tsv *.csv *.txt *.rdf *.xml *.json *.gz);;" +
                                   Tr::tr("All files") + " (*)"});
}

QString required(const QString& path)
{
    if (path.isEmpty())
        throw Error(Tr::tr("Choose a file of mappings."));
    return path;
}

Field addTarget(JobForm& form, Document& document)
{
    return addField(form, document,
                    {.id = "target",
                     .label = Tr::tr("Other ontology"),
                     .kind = Parameter::Kind::File,
                     .defaultValue = rememberedOntology(document.file().path, "target"),
                     .emptyText = Tr::tr("Optional, for its labels")});
}

/// Gives the run if that is chosen, and null for the decisions.
std::function<RunPtr()> addOrigin(JobForm& form, Document& document, const RunPtr& run, const QString& preferred)
{
    Parameter origin{.id = "origin",
                     .label = Tr::tr("Mappings"),
                     .kind = Parameter::Kind::Choice,
                     .defaultValue = run ? preferred : "decisions",
                     .choices = {{"decisions", Tr::tr("The decisions in this ontology")}}};
    if (run)
        origin.choices.push_back(
            {"run", Tr::tr("The last run (%Ln proposal(s))", nullptr, int(run->proposals.size()))});
    return [chosen = addField(form, document, origin), run] { return chosen() == "run" ? run : nullptr; };
}

MappingSet chosenMappings(const RunPtr& run, const Names& names, const OtherOntology& other)
{
    return run ? mappingsOf(*run) : mappingsOf(names.ontology(), other.ontology());
}

void saveExport(Banner& banner, Document& document, const ExportedMappings& exported, MappingFormat format,
                const QStringList& inputs)
{
    const bool isSssom = format == MappingFormat::Sssom;
    askWhereToExport(banner, document,
                     {Tr::tr("Export Mappings"),
                      isSssom ? ".sssom" : "-alignment",
                      {isSssom ? "SSSOM (*.tsv)" : Tr::tr("Alignments") + " (*.rdf *.xml)"},
                      inputs},
                     [exported](const Ontology&, const QString&, const Progress&) {
                         return Exported{.bytes = exported.text, .omissions = exported.diagnostics};
                     });
}

} // namespace

void askToImportMappings(QWidget* parent, Document& document, const std::function<void(const RunResult&)>& imported)
{
    auto* form = new JobForm(parent, document, Tr::tr("Import Mappings"),
                             Tr::tr("The matches of another tool join the review queue."), Tr::tr("Import"));
    const Field file = addMappingFile(*form, document, Tr::tr("File"));
    const Field target = addTarget(*form, document);
    auto* reject = new QCheckBox(Tr::tr("&Record negated rows as my rejections"));
    reject->setObjectName("recordRejections");
    form->fields().addRow(QString(), reject);
    QObject::connect(reject, &QCheckBox::clicked, form, [reject](bool isChecked) {
        reject->setChecked(isChecked && (!currentReviewer().isEmpty() || editReviewer(reject->window())));
    });
    form->ask(
        [=, &document] {
            return [path = file(), other = target(), languages = document.languages(),
                    reviewer = reject->isChecked() ? currentReviewer() : QString()](const Names& names,
                                                                                    const Progress& progress) {
                ImportedMappings read = importMappings(required(path), names, {other, languages, progress}, progress);
                ChangeSet change =
                    reviewer.isEmpty() ? ChangeSet() : recordRejections(names.ontology(), read, reviewer);
                return std::pair(std::move(read), std::move(change));
            };
        },
        [&document, imported](const std::pair<ImportedMappings, ChangeSet>& result) {
            const auto& [read, change] = result;
            if (!change.added.empty())
                document.edit(document.ontology().own().effectOf(change.added),
                              Tr::tr("Reject %Ln imported mapping(s)", nullptr, int(read.rejected.size())));
            imported(read.run);
        });
}

void askToExportMappings(Banner& banner, Document& document, const std::vector<RunResult>& runs)
{
    auto* form = new JobForm(banner.window(), document, Tr::tr("Export Mappings"),
                             Tr::tr("SSSOM keeps rejections, close matches, reviewers and their reasons. The "
                                    "Alignment format holds only equivalent, narrower and broader matches."),
                             Tr::tr("Export…"));
    const RunPtr run = lastMappingRun(runs);
    const auto origin = addOrigin(*form, document, run, "decisions");
    const Field formatId = addField(*form, document,
                                    {.id = "format",
                                     .label = Tr::tr("Format"),
                                     .kind = Parameter::Kind::Choice,
                                     .defaultValue = "sssom",
                                     .choices = {{"sssom", "SSSOM"}, {"alignment", Tr::tr("Alignment format")}}});
    const Field target = addTarget(*form, document);
    const auto addSssomField = [&](const QString& id, const QString& label, const QString& emptyText) {
        Field field = addField(*form, document,
                               {.id = id, .label = label, .kind = Parameter::Kind::Text, .emptyText = emptyText});
        auto* widget = form->findChild<QWidget*>(id);
        QObject::connect(form->findChild<QComboBox*>("format"), &QComboBox::currentIndexChanged, widget,
                         [widget, formatId] { widget->setEnabled(formatId() == "sssom"); });
        return field;
    };
    const Field license = addSssomField("license", Tr::tr("Licence IRI"), Tr::tr("Unspecified"));
    const Field id = addSssomField("set-id", Tr::tr("IRI of the set"), Tr::tr("Made from the content"));
    form->ask(
        [=, &document] {
            return [chosen = origin(), path = target(), languages = document.languages(),
                    format = formatId() == "sssom" ? MappingFormat::Sssom : MappingFormat::Alignment,
                    header = MappingHeader{id(), license()}](const Names& names, const Progress& progress) {
                const OtherOntology other(path, languages, progress);
                return std::tuple(exportMappings(chosenMappings(chosen, names, other), names, other, format, header),
                                  format, path);
            };
        },
        [&banner, &document](const std::tuple<ExportedMappings, MappingFormat, QString>& result) {
            const auto& [exported, format, other] = result;
            saveExport(banner, document, exported, format, {other});
        });
}

void askToCompareMappings(Banner& banner, Document& document, const std::vector<RunResult>& runs)
{
    auto* form = new JobForm(banner.window(), document, Tr::tr("Compare Mappings with a Reference"),
                             Tr::tr("Gives precision, recall and F1, with the pairs that are wrong or missed."),
                             Tr::tr("Compare"));
    const RunPtr run = lastMappingRun(runs);
    const Field reference = addMappingFile(*form, document, Tr::tr("Reference"));
    const auto origin = addOrigin(*form, document, run, "run");
    const Field target = addTarget(*form, document);
    form->ask(
        [=, &document] {
            return [path = reference(), chosen = origin(), otherPath = target(),
                    languages = document.languages()](const Names& names, const Progress& progress) {
                const OtherOntology other(otherPath, languages, progress);
                return std::pair(
                    compareMappings(chosenMappings(chosen, names, other), required(path), names, other, progress),
                    QFileInfo(path).fileName());
            };
        },
        [&banner, &document](const std::pair<MappingComparison, QString>& result) {
            showComparison(banner, document, result.first, result.second);
        });
}

} // namespace axiomat

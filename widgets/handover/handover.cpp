#include "widgets/handover/handover.h"

#include "learners/handover/acceptedaxioms.h"
#include "learners/handover/reviewreport.h"
#include "learners/handover/robottemplate.h"
#include "learners/handover/verdictimport.h"
#include "model/base/spreadsheet.h"
#include "model/review/record.h"
#include "widgets/banner/banner.h"
#include "widgets/mapping/counterparts.h"
#include "widgets/review/reviewer.h"
#include "widgets/review/reviewqueue.h"
#include "widgets/run/jobform.h"
#include "widgets/run/parametereditor.h"

namespace axiomat {
namespace {

QString tabsFilter()
{
    return Handover::tr("Tab-separated values") + " (*.tsv)";
}

QString commasFilter()
{
    return Handover::tr("Comma-separated values") + " (*.csv)";
}

KnownProposals proposalsIn(const ReviewQueue& queue)
{
    KnownProposals known;
    for (int entry = 0; entry < queue.entryCount(); ++entry) {
        const ProposalPtr& proposal = known.proposals.emplace_back(queue.proposal(entry));
        if (proposal->kind == ProposalKind::Mapping)
            known.otherOntologies[proposal->id] = queue.counterparts().argumentsFor(proposal->id)["target"].toString();
    }
    return known;
}

} // namespace

Handover::Handover(Document& document, ReviewQueue& queue, Banner& banner, QObject* parent)
    : QObject(parent), m_document(document), m_queue(queue), m_banner(banner)
{
}

void Handover::exportModule()
{
    if (!hasAccepted())
        return;
    QStringList filters;
    for (const SyntaxInfo& info : allSyntaxes()) {
        if (info.writable)
            filters.insert(info.syntax == m_document.file().syntax ? 0 : filters.size(),
                           info.name + " (*." + info.extensions.front() + ')');
    }
    askWhereToWrite({tr("Export the Accepted Axioms as an OWL Module"), "-accepted", filters},
                    [](const Ontology& ontology, const QString& path, const Progress& progress) {
                        return acceptedModule(ontology, {}, path, progress);
                    });
}

void Handover::exportTemplate()
{
    if (!hasAccepted())
        return;
    askWhereToWrite(
        {tr("Export the Accepted Axioms as a ROBOT Template"), "-template", {tabsFilter(), commasFilter()}},
        [languages = m_document.languages()](const Ontology& ontology, const QString& path, const Progress& progress) {
            return robotTemplate(Names(ontology, languages), separatorFor(path), progress);
        });
}

void Handover::exportReport()
{
    const SharedProposals open = openProposals();
    if (open.empty() && allRecords(m_document.ontology().graph()).empty()) {
        m_banner.tell(Tone::Accent, tr("There is nothing to report yet. Decide some proposals in the Review tab."));
        return;
    }
    askWhereToWrite({tr("Export a Review Report"), "-review", {tr("Web pages") + " (*.html)"}, {}, true},
                    [open, languages = m_document.languages(), source = m_document.file().path](
                        const Ontology& ontology, const QString& /*path*/, const Progress& progress) {
                        return reviewReport(ontology, languages, source, open, progress);
                    });
}

void Handover::exportQueue()
{
    const SharedProposals open = openProposals();
    if (open.empty()) {
        m_banner.tell(Tone::Accent, tr("No proposal is open. Run a learner from the Learn menu."));
        return;
    }
    askWhereToWrite({tr("Export the Queue as a Spreadsheet"), "-queue", {commasFilter(), tabsFilter()}, {}, true},
                    [open, languages = m_document.languages()](const Ontology& ontology, const QString& path,
                                                               const Progress& progress) {
                        return queueTable(ontology, languages, open, separatorFor(path), progress);
                    });
}

void Handover::importVerdicts()
{
    using enum Parameter::Kind;
    auto* form = new JobForm(m_banner.window(), m_document, tr("Import Verdicts"),
                             tr("Records the verdicts in a table that was exported from the queue, as one step that "
                                "you can undo. Accepts that would cause a conflict stay open."),
                             tr("Import"));
    const auto addField = [&](const Parameter& parameter) {
        const ParameterEditor editor = makeEditor(parameter, m_document);
        form->fields().addRow(parameter.label, editor.widget);
        return [value = editor.value] { return value().toString().trimmed(); };
    };
    const auto table = addField({.id = "table",
                                 .label = tr("Table"),
                                 .kind = File,
                                 .emptyText = tr("With the columns id and verdict"),
                                 .fileFilter = tr("Tables") + " (*.csv *.tsv *.txt);;" + tr("All files") + " (*)"});
    const auto reviewer = addField({.id = "tableReviewer",
                                    .label = tr("Filled in by"),
                                    .kind = Text,
                                    .defaultValue = currentReviewer(),
                                    .emptyText = tr("A name or ORCID")});
    const auto encoding = addField({.id = "encoding",
                                    .label = tr("Encoding"),
                                    .kind = Choice,
                                    .defaultValue = "UTF-8",
                                    .choices = {{"UTF-8", tr("Unicode")},
                                                {"windows-1252", tr("Western European (Windows)")},
                                                {"windows-1250", tr("Central European (Windows)")},
                                                {"macintosh", tr("Western European (Mac)")}}});
    form->ask(
        [this, table, reviewer, encoding] {
            const QString owner = currentIdOwner().isEmpty() ? reviewer() : currentIdOwner();
            return [path = table(), who = reviewer(), charset = encoding().toUtf8(), known = proposalsIn(m_queue),
                    snapshot = m_document.snapshot(), source = m_document.file().path,
                    owner](const Names& /*names*/, const Progress& progress) {
                if (path.isEmpty())
                    throw Error(tr("Choose the table."));
                if (who.isEmpty())
                    throw Error(tr("Say who filled in the table."));
                IdRanges ranges(source, owner);
                ImportedVerdicts imported = axiomat::importVerdicts(snapshot, readFilledTable(path, charset, progress),
                                                                    known, who, ranges, progress);
                ranges.remember();
                return imported;
            };
        },
        [this](const ImportedVerdicts& imported) {
            m_document.edit(m_document.ontology().own().effectOf(imported.change.added, imported.change.removed),
                            tr("Import %Ln verdict(s)", nullptr, imported.recorded()));
            std::vector<Diagnostic> details = imported.conflicts;
            details.insert(details.end(), imported.remarks.begin(), imported.remarks.end());
            m_banner.tell(details.empty() ? Tone::Positive : Tone::Caution, imported.summary(), details);
        });
}

SharedProposals Handover::openProposals() const
{
    return m_queue.proposals(m_queue.openEntries(0, std::size_t(m_queue.openCount()), [](int) { return true; }));
}

bool Handover::hasAccepted()
{
    if (std::ranges::count(allRecords(m_document.ontology().own()), Verdict::Accepted, &Record::verdict) > 0)
        return true;
    m_banner.tell(Tone::Accent, tr("No axiom has been accepted yet. Accept some proposals in the Review tab."));
    return false;
}

void Handover::askWhereToWrite(ExportTarget target, const ExportWriter& writer)
{
    target.inputs = proposalsIn(m_queue).otherPaths();
    askWhereToExport(m_banner, m_document, target, writer);
}

} // namespace axiomat

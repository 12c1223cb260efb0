#include "widgets/imports/importsbanner.h"

#include "widgets/imports/importchooser.h"

#include <QPointer>
#include <algorithm>

namespace axiomat {
namespace {

bool hasAddress(const MissingImport& import)
{
    return !import.address.isEmpty();
}

} // namespace

ImportsBanner::ImportsBanner(Document& document, FilePicker pickFile, QWidget* parent)
    : Banner(parent), m_document(document), m_pickFile(std::move(pickFile))
{
    if (document.ontology().context().missingImports.isEmpty())
        return;
    document.jobs().start(
        {}, this, [file = document.file()](const Progress&) { return missingImportsOf(file); },
        [this](std::vector<MissingImport> missing) {
            m_missing = std::move(missing);
            showMissing();
        });
}

void ImportsBanner::showMissing(const std::vector<Diagnostic>& failures)
{
    std::vector<Diagnostic> details = failures;
    for (const MissingImport& import : m_missing)
        details.push_back({import.iri});
    if (failures.empty())
        tell(Tone::Caution,
             tr("%Ln import(s) could not be read, so classes and axioms may be lacking.", nullptr,
                int(m_missing.size())),
             details);
    else
        tell(Tone::Negative, tr("%Ln import(s) could not be added.", nullptr, int(failures.size())), details);
    if (m_needsReload) {
        offer(
            tr("Load the Others"), [this] { emit importsSupplied(); }, "loadImports");
        return;
    }
    offer(
        tr("Locate…"), [this] { locate(); }, "locateImport");
    if (std::ranges::any_of(m_missing, hasAddress))
        offer(
            tr("Download…"), [this] { download(); }, "downloadImport");
}

void ImportsBanner::locate()
{
    // The document may be replaced while a dialog is up.
    const QPointer<ImportsBanner> alive(this);
    const std::vector<MissingImport> chosen = m_missing.size() == 1 ? m_missing : askWhichToLocate(window(), m_missing);
    if (!alive || chosen.empty())
        return;
    const QString path = FilePicker(m_pickFile)(window());
    if (!alive || path.isEmpty())
        return;
    supply(tr("Checking the import"),
           [opened = m_document.file().path, iri = chosen.front().iri, path](const Progress& progress) {
               locateImport(opened, iri, path, progress);
               return Outcome{1};
           });
}

void ImportsBanner::download()
{
    const QPointer<ImportsBanner> alive(this);
    std::vector<MissingImport> offered;
    std::ranges::copy_if(m_missing, std::back_inserter(offered), hasAddress);
    const std::vector<MissingImport> chosen = askWhichToDownload(window(), offered);
    if (!alive || chosen.empty())
        return;
    supply(tr("Downloading %Ln import(s)", nullptr, int(chosen.size())),
           [opened = m_document.file().path, chosen](const Progress& progress) {
               Outcome outcome;
               for (const MissingImport& import : chosen) {
                   try {
                       downloadImport(opened, import, progress);
                       ++outcome.supplied;
                   } catch (const Error& error) {
                       outcome.failures.push_back(error.diagnostic());
                   } catch (const Cancelled&) {
                       break;
                   }
               }
               return outcome;
           });
}

void ImportsBanner::supply(const QString& title, std::function<Outcome(const Progress&)> work)
{
    Jobs& jobs = m_document.jobs();
    const JobId job = jobs.start(
        title, this, std::move(work),
        [this](const Outcome& outcome) {
            // Reloading at once would take the failures out of sight.
            m_needsReload = outcome.supplied > 0 && !outcome.failures.empty();
            showMissing(outcome.failures);
            if (outcome.supplied > 0 && !m_needsReload)
                emit importsSupplied();
        },
        [this](const Error& error) { showMissing({error.diagnostic()}); });
    // What was stored before a cancel is in the catalog, and must be loaded.
    jobs.keepOutcome(job);
    tell(Tone::Accent, tr("%1…").arg(title));
    offer(
        tr("Cancel"), [&jobs, job] { jobs.cancel(job); }, "cancelImport");
}

} // namespace axiomat

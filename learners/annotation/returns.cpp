#include "learners/annotation/returns.h"

#include "learners/annotation/classfinder.h"
#include "learners/annotation/returnedfile.h"
#include "model/base/tr.h"

#include <map>

namespace axiomat {
namespace {

/// The newest answer in each slot, from the ontology and the files so far.
class Ledger {
public:
    explicit Ledger(const Ontology& ontology) : m_ontology(ontology)
    {
        for (PairAnnotation& stored : readAnnotations(ontology)) {
            const AnnotationSlot slot = slotOf(ontology.terms(), stored);
            m_entries.emplace(slot, Entry{std::move(stored), false});
        }
    }

    void merge(PairAnnotation given, bool isFromTable, MergedFile& counts)
    {
        const auto [position, isNew] = m_entries.try_emplace(slotOf(m_ontology.terms(), given));
        Entry& entry = position->second;
        const QDateTime earlier = isNew ? QDateTime() : entry.answer.date;
        const bool isNewer = !earlier.isValid() || given.date > earlier;
        if (isNew) {
            ++counts.added;
        } else if (saysTheSame(entry.answer, given)) {
            ++counts.unchanged;
            // An answer that was changed and changed back needs its new date, or the one between would win.
            if (!isNewer)
                return;
        } else if (isNewer || (isFromTable && given.date == earlier)) {
            // The last is a cell that was edited in an exported table.
            ++counts.replaced;
        } else {
            ++counts.outdated;
            return;
        }
        if (!isNewer)
            given.date = dateAfter(earlier);
        entry = {std::move(given), true};
    }

    ChangeSet change() const
    {
        std::vector<PairAnnotation> changed;
        for (const auto& [slot, entry] : m_entries) {
            if (entry.isChanged)
                changed.push_back(entry.answer);
        }
        return setAnnotations(m_ontology, changed);
    }

private:
    struct Entry {
        PairAnnotation answer{.date = {}};
        bool isChanged = false;
    };

    const Ontology& m_ontology;
    std::map<AnnotationSlot, Entry> m_entries;
};

void mergeFile(ReturnedFile file, Ledger& ledger, MergedFile& merged)
{
    if (!file.whyForeign.isEmpty()) {
        merged.status = MergedFile::Status::Foreign;
        merged.note = file.whyForeign;
        return;
    }
    merged.unanswered = file.unanswered;
    for (PairAnnotation& answer : file.answers) {
        merged.annotators << answer.annotator;
        if (answer.first && answer.second)
            ledger.merge(std::move(answer), file.isTable, merged);
        else
            ++merged.skipped;
    }
    merged.annotators.removeDuplicates();
    merged.annotators.sort();
    if (merged.skipped > 0)
        merged.note = Tr::tr("Answers on classes that the ontology does not have were skipped.");
}

} // namespace

Merge mergeReturns(const Ontology& ontology, const QStringList& paths, const TableDefaults& defaults,
                   const Progress& progress)
{
    Ledger ledger(ontology);
    ClassFinder finder(ontology);
    Merge merge;
    for (const QString& path : paths) {
        progress.report(Tr::tr("Merging answers"),
                        static_cast<double>(merge.files.size()) / static_cast<double>(paths.size()));
        MergedFile merged{path};
        try {
            mergeFile(readReturnedFile(ontology, finder, path, defaults, progress), ledger, merged);
        } catch (const Error& error) {
            const Diagnostic& fault = error.diagnostic();
            merged.status = MergedFile::Status::Unreadable;
            merged.note =
                fault.line > 0 ? Tr::tr("Line %1: %2").arg(QString::number(fault.line), fault.cause) : fault.cause;
        }
        merge.files.push_back(std::move(merged));
    }
    merge.change = ledger.change();
    return merge;
}

} // namespace axiomat

#include "learners/handover/verdictimport.h"

#include "learners/mapping/contradictions.h"
#include "model/base/tr.h"
#include "model/reasoning/conflicts.h"
#include "model/review/applicability.h"
#include "model/review/finaliris.h"
#include "model/review/mapping.h"
#include "model/review/record.h"
#include "model/review/rejections.h"
#include "model/review/subclass.h"
#include "model/storage/ontologyfile.h"

#include <QFileInfo>
#include <QLocale>
#include <map>

namespace axiomat {
namespace {

QString harmSentence(const Names& names, const Consequences& consequences)
{
    if (!consequences.isConsistent)
        return Tr::tr("Accepting would make the ontology inconsistent.");
    if (!consequences.unsatisfiable.empty())
        return Tr::tr("Accepting would make “%1” unsatisfiable.").arg(names.label(consequences.unsatisfiable.front()));
    return Tr::tr("Accepting would close a cycle.");
}

class Importer {
public:
    Importer(OntologyPtr ontology, const FilledTable& table, QString reviewer, Progress progress)
        : m_ontology(std::move(ontology)), m_path(table.path), m_reviewer(std::move(reviewer)),
          m_progress(std::move(progress)), m_result{.remarks = table.remarks}
    {
    }

    /// The proposals that the table gives a verdict which is yet to be recorded, by that verdict.
    std::map<Verdict, std::vector<Proposal>> match(const FilledTable& table, const SharedProposals& known)
    {
        QHash<QString, const Proposal*> byId;
        for (const auto& proposal : known)
            byId[proposal->id] = proposal.get();
        std::map<Verdict, std::vector<Proposal>> chosen;
        std::size_t unknown = 0;
        for (const TableVerdict& row : table.verdicts) {
            m_progress.checkStop();
            m_rows[row.id] = &row;
            if (isSettled(row))
                continue;
            const Proposal* proposal = byId.value(row.id);
            unknown += proposal ? 0 : 1;
            if (const QString obstacle = obstacleTo(row, proposal); obstacle.isEmpty())
                chosen[row.verdict].push_back(*proposal);
            else
                m_result.remarks.push_back(at(row.id, obstacle));
        }
        if (unknown == table.verdicts.size())
            throw Error(
                Tr::tr("No id in the table is that of a known proposal. It needs the run that it was made from."),
                m_path);
        return chosen;
    }

    /// Each rationale needs a decide() of its own. Those all see one snapshot, so that their cost does not add up.
    void record(Verdict verdict, const std::vector<Proposal>& proposals)
    {
        std::map<QString, std::vector<Proposal>> byRationale;
        for (const Proposal& proposal : proposals)
            byRationale[m_rows[proposal.id]->rationale].push_back(proposal);
        Review review{verdict, m_reviewer};
        std::vector<Triple> added;
        std::vector<Triple> removed;
        for (const auto& [rationale, group] : byRationale) {
            m_progress.report(Tr::tr("Recording the verdicts"));
            review.rationale = rationale;
            const ChangeSet step = decide(*m_ontology, group, review);
            added.insert(added.end(), step.added.begin(), step.added.end());
            removed.insert(removed.end(), step.removed.begin(), step.removed.end());
        }
        const ChangeSet change = m_ontology->own().effectOf(std::move(added), std::move(removed));
        m_ontology = m_ontology->applied(change);
        m_result.change = m_result.change.followedBy(change);
        (verdict == Verdict::Accepted   ? m_result.accepted
         : verdict == Verdict::Rejected ? m_result.rejected
                                        : m_result.unsure) = int(proposals.size());
    }

    std::vector<Proposal> harmlessAmong(std::vector<Proposal> accepted, const QHash<QString, QString>& otherOntologies)
    {
        const auto dropRefused = [&] {
            std::erase_if(accepted, [&](const Proposal& proposal) { return m_refused.contains(proposal.id); });
        };
        checkRejections(accepted);
        dropRefused();
        checkCoherence(accepted);
        dropRefused();
        checkOtherOntologies(accepted, otherOntologies);
        dropRefused();
        return accepted;
    }

    const Ontology& ontology() const { return *m_ontology; }

    ImportedVerdicts finish()
    {
        std::ranges::stable_sort(m_result.conflicts, {}, &Diagnostic::line);
        std::ranges::stable_sort(m_result.remarks, {}, &Diagnostic::line);
        return std::move(m_result);
    }

private:
    Diagnostic at(const QString& id, const QString& cause) const { return {cause, m_path, m_rows[id]->line}; }

    void refuse(const QString& id, const QString& cause)
    {
        m_refused << id;
        m_result.conflicts.push_back(at(id, cause));
    }

    /// Empty if the row's verdict can be recorded.
    QString obstacleTo(const TableVerdict& row, const Proposal* proposal) const
    {
        if (!proposal)
            return Tr::tr("No proposal has the id %1.").arg(row.id);
        if (!row.fingerprint.isEmpty() && row.fingerprint != fingerprintOf(*proposal))
            return Tr::tr("This proposal has other axioms now than when the table was made, so it stays open.");
        try {
            checkApplicable(*m_ontology, *proposal);
            return {};
        } catch (const Error& error) {
            return error.text();
        }
    }

    /// A table may be older than a decision, so it overturns only doubts.
    bool isSettled(const TableVerdict& row)
    {
        const std::vector<Record> records = recordsOf(m_ontology->graph(), row.id);
        auto standing = std::ranges::find(records, row.verdict, &Record::verdict);
        if (standing == records.end())
            standing =
                std::ranges::find_if(records, [](const Record& each) { return each.verdict != Verdict::Unsure; });
        if (standing == records.end())
            return false;
        const Review earlier = readRecord(*m_ontology, *standing).review;
        if (earlier.verdict != row.verdict) {
            const QString pattern = earlier.verdict == Verdict::Accepted
                                        ? Tr::tr("%1 has accepted this proposal. Reopen that decision first.")
                                        : Tr::tr("%1 has rejected this proposal. Reopen that decision first.");
            m_result.remarks.push_back(at(row.id, pattern.arg(earlier.reviewer)));
        } else if (!row.rationale.isEmpty() && storedText(row.rationale) != earlier.rationale) {
            m_result.remarks.push_back(
                at(row.id, Tr::tr("This verdict is on record with another rationale, which stays.")));
        } else {
            ++m_result.recordedBefore;
        }
        return true;
    }

    void checkRejections(const std::vector<Proposal>& accepted)
    {
        const Rejections rejections = Rejections::of(*m_ontology, m_progress);
        for (const Proposal& proposal : accepted) {
            if (std::ranges::any_of(parseAxioms(m_ontology->terms(), proposal.axioms),
                                    [&](const Axiom& axiom) { return rejections.oppose(axiom); }))
                refuse(proposal.id, Tr::tr("Accepting would make a rejected pair disjoint after all."));
        }
    }

    void checkCoherence(const std::vector<Proposal>& accepted)
    {
        if (std::ranges::all_of(accepted, isSkosMapping))
            return;
        const ReasonerPtr reasoner = Reasoner::of(m_ontology, m_progress);
        if (!reasoner->isConsistent()) {
            m_result.remarks.push_back(
                {Tr::tr("The ontology is inconsistent already, so the consequences were not checked.")});
            return;
        }
        std::vector<std::vector<Axiom>> batch;
        QStringList texts;
        for (const Proposal& proposal : accepted) {
            batch.push_back(withClassesMadeSince(*m_ontology, parseAxioms(m_ontology->terms(), proposal.axioms)));
            texts << proposal.axioms;
        }
        const OntologyPtr named = withNewClasses(*m_ontology, texts);
        for (const Conflict& conflict : conflictsIn(*reasoner, batch, m_progress)) {
            QStringList lines;
            for (const std::size_t member : conflict.members)
                lines << QString::number(m_rows[accepted[member].id]->line);
            QString cause = harmSentence(Names(*named), conflict.consequences);
            if (lines.size() > 1)
                cause += ' ' + Tr::tr("It takes the lines %1 together.").arg(lines.join(", "));
            for (const std::size_t member : conflict.members)
                refuse(accepted[member].id, cause);
        }
        std::vector<Axiom> harmless;
        for (std::size_t member = 0; member < accepted.size(); ++member) {
            if (!m_refused.contains(accepted[member].id))
                std::ranges::move(batch[member], std::back_inserter(harmless));
        }
        if (!reasoner->assuming(harmless, m_progress)->gaps().empty())
            m_result.remarks.push_back({Tr::tr("The built-in reasoner passed over some axioms, so a conflict may have "
                                               "gone unnoticed. A check with Konclude is complete.")});
    }

    void checkOtherOntologies(const std::vector<Proposal>& accepted, const QHash<QString, QString>& paths)
    {
        std::map<QString, std::vector<Proposal>> byPath;
        for (const Proposal& proposal : accepted) {
            if (isOwlMapping(proposal))
                byPath[paths.value(proposal.id)].push_back(proposal);
        }
        for (const auto& [path, mappings] : byPath) {
            if (!QFileInfo::exists(path)) {
                m_result.remarks.push_back({Tr::tr("The other ontology is not at hand, so it was not checked."), path});
                continue;
            }
            const OntologyPtr other = openOntology(path, m_progress).ontology;
            for (const QString& id : contradictingMappings(m_ontology, other, mappings, m_progress))
                refuse(id, contradictionText());
        }
    }

    OntologyPtr m_ontology; ///< with what has been recorded so far
    QString m_path;
    QString m_reviewer;
    Progress m_progress;
    ImportedVerdicts m_result;
    QHash<QString, const TableVerdict*> m_rows;
    QSet<QString> m_refused;
};

} // namespace

QString ImportedVerdicts::summary() const
{
    QStringList sentences{
        recorded() == 0
            ? Tr::tr("No verdict was recorded.")
            : Tr::tr("Recorded %Ln verdict(s): %1 accepted, %2 rejected, %3 unsure.", nullptr, recorded())
                  .arg(QLocale().toString(accepted), QLocale().toString(rejected), QLocale().toString(unsure))};
    if (recordedBefore > 0)
        sentences << Tr::tr("Passed over %Ln verdict(s) already on record.", nullptr, recordedBefore);
    if (!conflicts.empty())
        sentences << Tr::tr("Left %Ln conflicting proposal(s) open.", nullptr, int(conflicts.size()));
    return sentences.join(' ');
}

ImportedVerdicts importVerdicts(const OntologyPtr& ontology, const FilledTable& table, const KnownProposals& known,
                                const QString& reviewer, IdRanges& ranges, const Progress& progress)
{
    Importer importer(ontology, table, reviewer, progress);
    std::map<Verdict, std::vector<Proposal>> chosen = importer.match(table, known.proposals);
    // These come first, so that no accept overturns a rejection in the same table.
    for (const Verdict verdict : {Verdict::Rejected, Verdict::Unsure})
        importer.record(verdict, chosen[verdict]);
    std::vector<Proposal> accepted =
        importer.harmlessAmong(std::move(chosen[Verdict::Accepted]), known.otherOntologies);
    importer.record(Verdict::Accepted, withFinalIris(importer.ontology(), std::move(accepted), ranges));
    return importer.finish();
}

} // namespace axiomat

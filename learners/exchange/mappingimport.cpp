#include "learners/exchange/mappingimport.h"

#include "learners/core/commonparameters.h"
#include "model/base/files.h"
#include "model/base/strings.h"
#include "model/base/tr.h"

#include <QFileInfo>
#include <set>

namespace axiomat {
namespace {

using Pair = std::pair<QString, QString>;

Pair pairOf(const Mapping& mapping)
{
    return {mapping.subject.iri, mapping.object.iri};
}

std::set<Pair> settledPairs(const Ontology& ontology)
{
    std::set<Pair> pairs;
    for (const StoredMapping& stored : readMappings(ontology))
        pairs.insert(pairOf(stored.mapping));
    return pairs;
}

/// Where a row comes from, and what it says for itself.
QString provenanceOf(const Correspondence& row, const QString& fileName)
{
    QStringList details = QStringList{row.tool, row.justification} + row.reviewers;
    details.removeAll(QString());
    const QString origin = details.isEmpty() ? fileName : QString("%1 (%2)").arg(fileName, details.join(", "));
    const QString sentence = row.isRejected ? Tr::tr("Rejected in %1.") : Tr::tr("Proposed in %1.");
    return (sentence.arg(origin) + ' ' + row.comment).trimmed();
}

Proposal proposalOf(Terms& terms, Correspondence row, const QString& fileName)
{
    ClassOrTerm& object = row.mapping.object;
    if (object.label.isEmpty())
        object.label = toQString(localName(object.iri.toStdString()));
    Proposal proposal = mappingProposal(terms, row.mapping, row.confidence.value_or(1));
    proposal.learner = importedLearner;
    proposal.evidence = {{"imported", Tr::tr("Imported"), provenanceOf(row, fileName), proposal.confidence}};
    return proposal;
}

bool isFullIri(const QString& text)
{
    return text.indexOf(':') > 0 && std::ranges::none_of(text, [](QChar letter) {
               return letter <= u' ' || QStringView(u"<>\"").contains(letter);
           });
}

void dropStrangers(MappingSet& set, const Ontology& source, const Ontology* target)
{
    std::erase_if(set.rows, [&](const Correspondence& row) {
        const auto& [subject, object] = pairOf(row.mapping);
        if (!hasEntity(source, subject))
            set.omissions.add(Tr::tr("about what this ontology lacks"), subject);
        else if (target && !hasEntity(*target, object))
            set.omissions.add(Tr::tr("about what the other ontology lacks"), object);
        else if (!isFullIri(object))
            set.omissions.add(Tr::tr("without a full IRI"), object);
        else
            return false;
        return true;
    });
}

} // namespace

ImportedMappings importMappings(const QString& path, const Names& source, const OtherOntology& target,
                                const Progress& progress)
{
    const Ontology& ontology = source.ontology();
    MappingSet set = readMappingFile(path, progress);
    const int turned = orient(set, source, target.names());
    dropStrangers(set, ontology, target.ontology());
    if (set.rows.empty()) {
        QStringList causes{Tr::tr("The file has no mapping for this ontology.")};
        std::ranges::transform(set.omissions.diagnostics(), std::back_inserter(causes), &Diagnostic::cause);
        throw Error(causes.join(' '), path);
    }
    if (std::ssize(set.rows) > maxProposals)
        throw Error(Tr::tr("The file has more than %L1 mappings for this ontology.").arg(maxProposals), path);

    // Matches come first, so that a pair that is negated in one relation can still be proposed in another.
    std::ranges::stable_sort(
        set.rows, {}, [](const Correspondence& row) { return std::pair(row.isRejected, -row.confidence.value_or(1)); });
    std::set<std::pair<Pair, MatchRelation>> negated;
    for (const Correspondence& row : set.rows) {
        if (row.isRejected)
            negated.emplace(pairOf(row.mapping), row.mapping.relation);
    }
    const std::set<Pair> settled = settledPairs(ontology);
    const QString fileName = QFileInfo(path).fileName();
    std::set<Pair> taken;
    ImportedMappings imported{.run = {.learner = importedLearner}};
    RunResult& run = imported.run;
    for (const Correspondence& row : set.rows) {
        progress.checkStop();
        const Pair pair = pairOf(row.mapping);
        if (settled.contains(pair)) {
            set.omissions.add(Tr::tr("about a pair that is decided already"));
        } else if (!row.isRejected && negated.contains({pair, row.mapping.relation})) {
            set.omissions.add(Tr::tr("that another row negates"), row.mapping.subject.label);
        } else if (!taken.insert(pair).second) {
            set.omissions.add(Tr::tr("about the same pair as another row"), row.mapping.subject.label);
        } else if (row.isRejected) {
            imported.rejected.push_back(proposalOf(ontology.terms(), row, fileName));
        } else {
            run.proposals.push_back(proposalOf(ontology.terms(), row, fileName));
        }
    }
    run.arguments["target"] = target.path();
    run.inputDigests[path] = digestOf(readFile(path));
    run.diagnostics = set.omissions.diagnostics();
    if (turned > 0)
        run.diagnostics.push_back({Tr::tr("Turned %Ln row(s) round, to start from this ontology.", nullptr, turned)});
    if (!imported.rejected.empty())
        run.diagnostics.push_back(
            {Tr::tr("The file rejects %Ln further pair(s).", nullptr, int(imported.rejected.size()))});
    return imported;
}

ChangeSet recordRejections(const Ontology& ontology, const ImportedMappings& imported, const QString& reviewer)
{
    const std::set<Pair> settled = settledPairs(ontology);
    std::map<QString, std::vector<Proposal>> byRationale;
    for (const Proposal& proposal : imported.rejected) {
        if (!settled.contains({proposal.subject, proposal.object}))
            byRationale[proposal.evidence.front().statement].push_back(proposal);
    }
    std::vector<Triple> added;
    for (const auto& [rationale, proposals] : byRationale)
        std::ranges::copy(decide(ontology, proposals, {Verdict::Rejected, reviewer, rationale}).added,
                          std::back_inserter(added));
    return ontology.own().effectOf(std::move(added));
}

} // namespace axiomat

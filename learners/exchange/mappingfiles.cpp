#include "learners/exchange/mappingfiles.h"

#include "learners/core/runfile.h"
#include "learners/exchange/mappingimport.h"
#include "model/base/encoding.h"
#include "model/base/files.h"
#include "model/base/gzip.h"
#include "model/base/sparsetable.h"
#include "model/base/strings.h"
#include "model/base/tr.h"
#include "model/exchange/alignment.h"
#include "model/exchange/sssom.h"
#include "model/storage/ontologyfile.h"
#include "model/syntax/xml/xmlscanner.h"

#include <QDir>

namespace axiomat {
namespace {

MappingSet readMappingTable(const QString& path)
{
    MappingSet set;
    visitTable(path, {"source", "target"}, {"relation", "confidence"}, [&](const TableRow& row) {
        const QStringList& cells = row.cells;
        if (cells[0].isEmpty() || cells[1].isEmpty())
            throw Error(Tr::tr("The row lacks its source or its target."), {}, row.line);
        const auto relation = cells[2].isEmpty() ? MatchRelation::Equivalent : relationWithSign(cells[2]);
        if (!relation)
            return set.omissions.add(unknownRelationReason(), cells[2]);
        const std::optional<double> confidence = confidenceIn(cells[3], row.line);
        set.rows.push_back({.mapping = {{cells[0]}, {cells[1]}, *relation}, .confidence = confidence});
    });
    return set;
}

QByteArray sideMetadataOf(const QString& path)
{
    const QFileInfo file(path.endsWith(".gz") ? path.chopped(3) : path);
    const QString side = file.dir().filePath(file.completeBaseName() + ".yml");
    return QFileInfo::exists(side) ? decodeText(readFile(side)).utf8 : QByteArray();
}

void turnRound(Mapping& mapping)
{
    std::swap(mapping.subject, mapping.object);
    if (mapping.relation == MatchRelation::Narrower)
        mapping.relation = MatchRelation::Broader;
    else if (mapping.relation == MatchRelation::Broader)
        mapping.relation = MatchRelation::Narrower;
}

void takeLabel(ClassOrTerm& end, const Names& names)
{
    const TermId term = names.ontology().terms().findIri(end.iri);
    if (hasEntity(names.ontology(), end.iri) && (end.label.isEmpty() || names.labelLiteral(term) != noTerm))
        end.label = names.label(term);
}

QString iriOf(const Ontology* ontology)
{
    return ontology && ontology->terms().isIri(ontology->header()) ? ontology->terms().string(ontology->header())
                                                                   : QString();
}

} // namespace

MappingSet readMappingFile(const QString& path, const Progress& progress)
try {
    QByteArray bytes = readFile(path);
    if (isGzipped(bytes))
        bytes = gunzipped(bytes);
    const QByteArray text = decodeText(bytes, declaredXmlCharset(bytes)).utf8;
    const auto first = std::ranges::find_if_not(text, isSpace);
    if (first != text.end() && *first == '<')
        return parseAlignment(text, progress);
    if (first != text.end() && *first == '{')
        return mappingsOf(readRunFile(path));
    if (isSssom(text))
        return parseSssom(text, sideMetadataOf(path), progress);
    if (text.contains("curie_map"))
        throw Error(Tr::tr("SSSOM needs a header row with the columns subject_id, predicate_id and object_id."));
    return readMappingTable(path);
} catch (const Error& error) {
    throw error.in(path);
}

MappingSet mappingsOf(const RunResult& run)
{
    MappingSet set;
    const bool isOurs = run.learner != importedLearner;
    for (const Proposal& proposal : run.proposals) {
        if (proposal.kind != ProposalKind::Mapping) {
            set.omissions.add(Tr::tr("with a proposal of another kind"));
            continue;
        }
        set.rows.push_back({.mapping = mappingIn(proposal),
                            .confidence = proposal.confidence,
                            .form = formIn(proposal.axioms),
                            .justification = isOurs ? "CompositeMatching" : "",
                            .tool = isOurs ? "Axiomat" : ""});
    }
    return set;
}

MappingSet mappingsOf(const Ontology& ontology, const Ontology* target)
{
    MappingSet set;
    for (const StoredMapping& stored : readMappings(ontology)) {
        const Review& review = stored.review;
        if (review.verdict == Verdict::Unsure) {
            set.omissions.add(Tr::tr("that a reviewer was unsure of"));
        } else if (target && !hasEntity(*target, stored.mapping.object.iri)) {
            set.omissions.add(Tr::tr("leading elsewhere than into the other ontology"), stored.mapping.object.iri);
        } else {
            // No confidence: that of the proposal would be read as the reviewer's, or even as that of the rejection.
            set.rows.push_back({.mapping = stored.mapping,
                                .isRejected = review.verdict == Verdict::Rejected,
                                .form = stored.form,
                                .justification = review.date.isValid() ? "ManualMappingCuration" : "",
                                .reviewers = review.reviewer.isEmpty() ? QStringList() : QStringList{review.reviewer},
                                .date = review.date.date(),
                                .comment = review.rationale});
        }
    }
    return set;
}

bool hasEntity(const Ontology& ontology, const QString& iri)
{
    const TermId term = ontology.terms().findIri(iri);
    return term != noTerm &&
           (ontology.graph().object(term, "rdf:type"_term) != noTerm || ontology.kindOf(term) != Construct::Iri);
}

int orient(MappingSet& set, const Names& source, const Names* target)
{
    const Ontology& ontology = source.ontology();
    // A mapping that was accepted as an OWL axiom has declared the other entity here too.
    QSet<QString> guests;
    for (const StoredMapping& stored : readMappings(ontology))
        guests << stored.mapping.object.iri;
    const auto fit = [&](const ClassOrTerm& ours, const ClassOrTerm& theirs) {
        return (hasEntity(ontology, ours.iri) ? (guests.contains(ours.iri) ? 1 : 2) : 0) +
               (target && hasEntity(target->ontology(), theirs.iri) ? 2 : 0);
    };
    std::vector<int> leanings;
    qint64 overall = 0;
    for (const Correspondence& row : set.rows) {
        leanings.push_back(fit(row.mapping.subject, row.mapping.object) - fit(row.mapping.object, row.mapping.subject));
        overall += leanings.back();
    }
    int turned = 0;
    for (std::size_t index = 0; index < set.rows.size(); ++index) {
        Correspondence& row = set.rows[index];
        if ((leanings[index] == 0 ? overall : leanings[index]) < 0) {
            turnRound(row.mapping);
            ++turned;
        }
        takeLabel(row.mapping.subject, source);
        if (target)
            takeLabel(row.mapping.object, *target);
        if (const TermId subject = ontology.terms().findIri(row.mapping.subject.iri))
            row.kind = ontology.kindOf(subject);
    }
    return turned;
}

OtherOntology::OtherOntology(const QString& path, const QStringList& languages, const Progress& progress)
{
    if (path.isEmpty())
        return;
    m_path = QFileInfo(path).absoluteFilePath();
    m_ontology = openOntology(path, progress).ontology;
    m_names.emplace(*m_ontology, languages);
}

ExportedMappings exportMappings(MappingSet set, const Names& source, const OtherOntology& target, MappingFormat format,
                                MappingHeader header)
{
    if (set.rows.empty())
        throw Error(Tr::tr("There are no mappings to export."));
    orient(set, source, target.names());
    header.sourceOntology = iriOf(&source.ontology());
    header.targetOntology = iriOf(target.ontology());
    header.prefixes = source.ontology().context().prefixes;
    if (target.ontology())
        header.prefixes.merge(Prefixes(target.ontology()->context().prefixes));
    QByteArray text =
        format == MappingFormat::Sssom ? sssomText(set, header) : alignmentText(set, header, set.omissions);
    return {std::move(text), set.omissions.diagnostics()};
}

} // namespace axiomat

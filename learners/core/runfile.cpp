#include "learners/core/runfile.h"

#include "learners/core/jsonfile.h"
#include "learners/core/severalruns.h"
#include "model/base/parallel.h"
#include "model/base/tr.h"
#include "model/review/conceptjson.h"
#include "model/review/mapping.h"
#include "model/review/relation.h"
#include "model/review/subclass.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <set>

namespace axiomat {

namespace {

constexpr int formatVersion = 1;

QJsonObject toJson(const Passage& passage)
{
    QJsonArray highlights;
    for (const auto& [start, length] : passage.highlights)
        highlights.append(QJsonArray{start, length});
    QJsonObject json{{"text", passage.text}, {"highlights", highlights}, {"path", passage.path},
                     {"line", passage.line}, {"title", passage.title},   {"offset", passage.offset}};
    for (const auto& [key, value] : {std::pair("url", passage.url), {"date", passage.date}}) {
        if (!value.isEmpty())
            json[key] = value;
    }
    return json;
}

Passage passageFrom(const QJsonValue& json)
{
    Passage passage{json["text"].toString(),  {},
                    json["path"].toString(),  json["line"].toInteger(),
                    json["title"].toString(), json["offset"].toInteger(),
                    json["url"].toString(),   json["date"].toString()};
    for (const QJsonValue highlight : json["highlights"].toArray()) {
        const int start = highlight[0].toInt(-1);
        const int length = highlight[1].toInt(-1);
        if (start < 0 || length < 0 || length > passage.text.size() - start)
            throw Error(Tr::tr("A highlight lies outside its passage."));
        passage.highlights.append({start, length});
    }
    return passage;
}

double confidenceIn(const QJsonValue& json)
{
    const double confidence = json["confidence"].toDouble(-1);
    if (confidence < 0 || confidence > 1)
        throw Error(Tr::tr("Its confidence is no number from 0 to 1."));
    return confidence;
}

ClassOrTerm termFrom(const QJsonValue& json)
{
    if (json["iri"].toString().isEmpty())
        throw Error(Tr::tr("The term “%1” has no IRI.").arg(json["label"].toString()));
    return {json["iri"].toString(), json["label"].toString()};
}

QJsonArray toJson(const QList<ParentOption>& options)
{
    QJsonArray json;
    for (const auto& [parent, confidence] : options)
        json.append(QJsonObject{{"iri", parent.iri}, {"label", parent.label}, {"confidence", confidence}});
    return json;
}

QList<ParentOption> optionsFrom(const QJsonValue& json)
{
    QList<ParentOption> options;
    for (const QJsonValue option : json.toArray())
        options.append({termFrom(option), confidenceIn(option)});
    return options;
}

/// A relation's id is that of its pair, which its axioms must then be about.
bool hasItsId(const Proposal& proposal, Terms& terms)
{
    if (proposal.kind == ProposalKind::Mapping) {
        const Proposal expected = mappingProposal(terms, mappingIn(proposal), 0);
        return proposal.id == expected.id && proposal.axioms == expected.axioms &&
               proposal.relation == expected.relation;
    }
    const std::vector<Axiom> axioms = parseAxioms(terms, proposal.axioms);
    if (proposal.kind == ProposalKind::Subclass) {
        const Axiom edge = subclassAxiom(terms, proposal.subject, proposal.object);
        const auto isOther = [&](const Axiom& axiom) { return isLogicalAxiom(axiom.construct) && axiom != edge; };
        return std::ranges::count(axioms, edge) == 1 && std::ranges::none_of(axioms, isOther) &&
               proposalId(terms, {edge}) == proposal.id;
    }
    if (hasConcept(proposal)) {
        const Axiom declaration = make(Construct::Declaration, namedClass(terms.iri(proposal.subject)));
        return !proposal.id.isEmpty() && std::ranges::count(axioms, declaration) == 1;
    }
    if (proposal.kind != ProposalKind::Relation)
        return !axioms.empty() && proposalId(terms, axioms) == proposal.id;
    const std::set<TermId> pair{terms.iri(proposal.subject), terms.iri(proposal.object)};
    std::set<TermId> classes;
    for (const Axiom& axiom : axioms) {
        forEachLeaf(axiom, [&](const Expression& each) {
            if (each.is(Construct::Class))
                classes.insert(each.term);
        });
    }
    return classes == pair && relationId(terms, *pair.begin(), *pair.rbegin()) == proposal.id;
}

QJsonObject toJson(const Proposal& proposal)
{
    QJsonArray evidence;
    for (const Evidence& reason : proposal.evidence) {
        evidence.append(QJsonObject{{"feature", reason.feature},
                                    {"title", reason.title},
                                    {"statement", reason.statement},
                                    {"value", reason.value ? QJsonValue(*reason.value) : QJsonValue()},
                                    {"contribution", reason.contribution}});
    }
    QJsonObject json{{"id", proposal.id},
                     {"kind", idOf(proposal.kind)},
                     {"subject", proposal.subject},
                     {"object", proposal.object},
                     {"subjectLabel", proposal.subjectLabel},
                     {"objectLabel", proposal.objectLabel},
                     {"confidence", proposal.confidence},
                     {"calibrated", proposal.calibrated},
                     {"settles", proposal.settles},
                     {"axioms", QJsonArray::fromStringList(proposal.axioms)},
                     {"evidence", evidence}};
    QJsonArray measures;
    for (const Measure& measure : proposal.measures)
        measures.append(QJsonObject{{"id", measure.id}, {"title", measure.title}, {"value", measure.value}});
    QJsonArray passages;
    for (const Passage& passage : proposal.passages)
        passages.append(toJson(passage));
    for (const auto& [key, list] : {std::pair("measures", measures),
                                    {"passages", passages},
                                    {"alternatives", toJson(proposal.alternatives)},
                                    {"properties", QJsonArray::fromStringList(proposal.properties)}}) {
        if (!list.isEmpty())
            json[key] = list;
    }
    if (!proposal.relation.isEmpty())
        json["relation"] = proposal.relation;
    if (hasConcept(proposal)) {
        ConceptDraft draft = conceptIn(proposal);
        json.remove("properties");
        const QStringList members = membersOf(draft);
        json["members"] = QJsonArray::fromStringList(members);
        // There may be very many, so they are not written twice.
        if (members == draft.individuals)
            draft.individuals.clear();
        json["concept"] = jsonOf(draft);
    }
    return json;
}

Proposal proposalFrom(const QJsonObject& json, const QString& learner, Terms& terms)
{
    const std::optional<ProposalKind> kind = proposalKindWithId(json["kind"].toString());
    if (!kind)
        throw Error(Tr::tr("Its kind “%1” is unknown.").arg(json["kind"].toString()));
    Proposal proposal{.id = json["id"].toString(),
                      .kind = *kind,
                      .learner = learner,
                      .subject = json["subject"].toString(),
                      .object = json["object"].toString(),
                      .subjectLabel = json["subjectLabel"].toString(),
                      .objectLabel = json["objectLabel"].toString(),
                      .confidence = confidenceIn(json),
                      .calibrated = json["calibrated"].toBool(),
                      .settles = json["settles"].toInteger(1),
                      .axioms = json["axioms"].toVariant().toStringList(),
                      .relation = json["relation"].toString()};
    proposal.properties = json["properties"].toVariant().toStringList();
    if (proposal.kind == ProposalKind::Concept && json.contains("concept")) {
        ConceptDraft draft = conceptFrom(json["concept"]);
        if (draft.individuals.isEmpty() && !isOfClasses(draft))
            draft.individuals = json["members"].toVariant().toStringList();
        setConcept(proposal, draft);
    }
    if (!hasItsId(proposal, terms))
        throw Error(Tr::tr("Its id “%1” does not match its axioms.").arg(proposal.id));
    const QJsonArray evidence = json["evidence"].toArray();
    for (const QJsonValue reason : evidence) {
        const QJsonValue value = reason["value"];
        proposal.evidence.push_back(
            {reason["feature"].toString(), reason["title"].toString(), reason["statement"].toString(),
             value.isDouble() ? std::optional(value.toDouble()) : std::nullopt, reason["contribution"].toDouble()});
    }
    for (const QJsonValue measure : json["measures"].toArray())
        proposal.measures.append({measure["id"].toString(), measure["title"].toString(), measure["value"].toDouble()});
    for (const QJsonValue passage : json["passages"].toArray())
        proposal.passages.append(passageFrom(passage));
    proposal.alternatives = optionsFrom(json["alternatives"]);
    return proposal;
}

QByteArray compact(const QJsonObject& json)
{
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

/// In batches, so that the text is not held twice.
void appendLines(QByteArray& text, const std::vector<Proposal>& proposals)
{
    constexpr std::size_t batchSize = 4096;
    for (std::size_t first = 0; first < proposals.size(); first += batchSize) {
        std::vector<QByteArray> lines(std::min(batchSize, proposals.size() - first));
        parallelFor(lines.size(), [&](std::size_t index) { lines[index] = compact(toJson(proposals[first + index])); });
        for (std::size_t index = 0; index < lines.size(); ++index)
            text.append(first + index == 0 ? "\n" : ",\n").append(lines[index]);
    }
}

RunResult runFrom(const QJsonObject& json, const QString& path)
{
    if (!json["learner"].isString() || !json["proposals"].isArray())
        throw Error(Tr::tr("This is no run file: it lacks “learner” or “proposals”."), path);
    RunResult run{.learner = json["learner"].toString(), .arguments = json["arguments"].toObject().toVariantMap()};
    run.source = json["source"].toObject().toVariantMap();
    const QJsonObject digests = json["inputDigests"].toObject();
    for (const QString& input : digests.keys())
        run.inputDigests[input] = digests[input].toString();
    for (const QString& diagnostic : json["diagnostics"].toVariant().toStringList())
        run.diagnostics.push_back({diagnostic});
    Terms terms;
    const QJsonArray proposals = json["proposals"].toArray();
    for (const QJsonValue proposal : proposals) {
        try {
            run.proposals.push_back(proposalFrom(proposal.toObject(), run.learner, terms));
        } catch (const Error& error) {
            throw Error(
                Tr::tr("Proposal %1: %2").arg(QString::number(run.proposals.size() + 1), error.diagnostic().cause),
                path);
        }
    }
    try {
        for (const QJsonValue each : json["unplaced"].toArray())
            run.unplaced.append({termFrom(each), optionsFrom(each["candidates"])});
    } catch (const Error& error) {
        throw Error(
            Tr::tr("Unplaced term %1: %2").arg(QString::number(run.unplaced.size() + 1), error.diagnostic().cause),
            path);
    }
    return run;
}

} // namespace

QByteArray runFileText(const RunResult& run)
{
    QJsonObject digests;
    for (auto input = run.inputDigests.begin(); input != run.inputDigests.end(); ++input)
        digests[input.key()] = input.value();
    QJsonArray diagnostics;
    for (const Diagnostic& diagnostic : run.diagnostics)
        diagnostics.append(diagnostic.text());
    QJsonObject head{{"formatVersion", formatVersion},
                     {"learner", run.learner},
                     {"arguments", QJsonObject::fromVariantMap(run.arguments)},
                     {"inputDigests", digests},
                     {"diagnostics", diagnostics}};
    if (!run.source.isEmpty())
        head["source"] = QJsonObject::fromVariantMap(run.source);
    // One proposal a line: runs compare well, and no second copy of a large run is held as a JSON tree.
    QByteArray text = compact(head);
    text.chop(1);
    text += ",\"proposals\":[";
    appendLines(text, run.proposals);
    if (!run.unplaced.isEmpty())
        text += "\n],\"unplaced\":[";
    for (const UnplacedTerm& each : run.unplaced) {
        text += (&each == run.unplaced.constData() ? "\n" : ",\n") +
                compact({{"iri", each.term.iri}, {"label", each.term.label}, {"candidates", toJson(each.candidates)}});
    }
    return text += "\n]}\n";
}

QByteArray runFileText(const std::vector<RunResult>& runs)
{
    QByteArray text = R"({"formatVersion":)" + QByteArray::number(formatVersion) + R"(,"runs":[)";
    for (const RunResult& run : runs)
        text.append(&run == runs.data() ? "\n" : ",").append(runFileText(run));
    return text += "]}\n";
}

std::vector<RunResult> readRuns(const QString& path)
{
    const QJsonObject json = readVersionedJson(path, Tr::tr("run file"), formatVersion);
    std::vector<RunResult> runs;
    for (const QJsonValue run : json["runs"].isArray() ? json["runs"].toArray() : QJsonArray{json})
        runs.push_back(runFrom(run.toObject(), path));
    return runs;
}

RunResult readRunFile(const QString& path)
{
    return merged(readRuns(path));
}

} // namespace axiomat

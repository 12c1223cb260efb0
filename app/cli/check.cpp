#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/learning.h"
#include "app/cli/reasoning.h"
#include "model/base/files.h"
#include "model/base/overwriting.h"
#include "model/base/table.h"
#include "model/base/tr.h"
#include "model/syntax/functional.h"

#include <QJsonArray>
#include <QJsonObject>

namespace axiomat::cli {
namespace {

struct Report {
    const OntologyFile& file;
    bool isByKonclude = false;
    DlCheck check;
    std::vector<Explanation> explanations;
};

/// The faults that do not just follow from others, at most `limit`.
std::vector<Axiom> rootCauses(const Findings& findings, std::size_t limit)
{
    std::vector<Axiom> faults = findings.conclusions();
    faults.resize(std::min(limit, findings.isConsistent ? findings.rootCount : faults.size()));
    return faults;
}

QByteArray hierarchyTable(const Terms& terms, std::vector<Taxonomy::Edge> edges)
{
    std::ranges::sort(edges, {}, [&](const Taxonomy::Edge& edge) {
        return std::pair(terms.text(edge.child), terms.text(edge.parent));
    });
    std::vector<QStringList> rows;
    rows.reserve(edges.size());
    for (const Taxonomy::Edge& edge : edges)
        rows.push_back({terms.string(edge.child), terms.string(edge.parent)});
    return tableText({"child", "parent"}, rows);
}

QJsonArray irisOf(const Terms& terms, std::span<const TermId> entities)
{
    QJsonArray iris;
    for (const TermId entity : entities)
        iris << terms.string(entity);
    return iris;
}

QJsonObject jsonOf(const OntologyFile& file, const Explanation& explanation)
{
    const Terms& terms = file.ontology->terms();
    QJsonArray reasons;
    for (const Reason& reason : explanation.reasons) {
        reasons << QJsonObject{{"axiom", functionalText(terms, reason.axiom)},
                               {"file", reason.importPath.isEmpty() ? file.path : reason.importPath},
                               {"proposals", QJsonArray::fromStringList(reason.proposals)}};
    }
    return {{"conclusion", functionalText(terms, explanation.conclusion)}, {"axioms", reasons}};
}

QJsonObject jsonOf(const Report& report)
{
    const Terms& terms = report.file.ontology->terms();
    const bool isChecked = report.check.findings.has_value();
    const Findings findings = report.check.findings.value_or(Findings());
    QJsonArray explanations;
    for (const Explanation& explanation : report.explanations)
        explanations << jsonOf(report.file, explanation);
    return {{"reasoner", report.isByKonclude ? "konclude" : "builtin"},
            {"consistent", isChecked ? QJsonValue(findings.isConsistent) : QJsonValue()},
            {"notChecked", isChecked ? QJsonValue() : QJsonValue(report.check.whyNotChecked)},
            {"complete", isChecked && findings.gaps.empty()},
            {"ignored", QJsonArray::fromStringList(findings.gaps.descriptions())},
            {"unsatisfiable", irisOf(terms, findings.unsatisfiable)},
            {"rootCauses", irisOf(terms, std::span(findings.unsatisfiable).first(findings.rootCount))},
            {"individuals", irisOf(terms, findings.individuals)},
            {"explanations", explanations}};
}

QString verdictOf(const Findings& findings)
{
    if (!findings.isConsistent)
        return Tr::tr("The ontology is inconsistent.");
    if (!findings.unsatisfiable.empty())
        return Tr::tr("Found %Ln unsatisfiable class(es).", nullptr, static_cast<int>(findings.unsatisfiable.size()));
    return findings.gaps.empty() ? Tr::tr("The ontology is consistent, and every class can have members.")
                                 : Tr::tr("No fault was found.");
}

QString textOf(const Report& report, const Findings& findings, bool asMarkdown)
{
    const Names names(*report.file.ontology);
    QStringList paragraphs{verdictOf(findings) + '\n' +
                           (findings.gaps.empty() ? Tr::tr("The check was complete.") : gapSentence(findings.gaps))};
    if (!findings.gaps.constructs.empty() && !report.isByKonclude)
        paragraphs.last() += '\n' + Tr::tr("For all of OWL 2 DL, add --reasoner konclude.");
    const auto list = [&](const QString& title, std::span<const TermId> entities) {
        QStringList lines;
        for (const TermId entity : entities) {
            const QString label = names.label(entity).simplified();
            lines << (asMarkdown ? "- " + markdownText(label) : "  " + label);
        }
        if (!lines.isEmpty())
            paragraphs << title + '\n' + lines.join('\n');
    };
    list(Tr::tr("Contradictory individuals:"), findings.individuals);
    list(Tr::tr("Root causes:"), std::span(findings.unsatisfiable).first(findings.rootCount));
    list(Tr::tr("Unsatisfiable because of those:"), std::span(findings.unsatisfiable).subspan(findings.rootCount));
    for (const Explanation& explanation : report.explanations)
        paragraphs << (asMarkdown ? markdownOf : explanationText)(names, explanation, report.file.path).trimmed();
    return paragraphs.join("\n\n");
}

int run(const Invocation& invocation)
{
    const Progress& progress = invocation.progress;
    const auto koncludeLimit = koncludeLimitOf(invocation);
    const int mostExplained = wholeNumberOf(invocation, "--explain", 0, defaultExplanations);
    if (invocation.has("--json") && invocation.has("--markdown"))
        throw Error(Tr::tr("Choose one of --json and --markdown."));
    const OntologyFile file = openArgument(invocation);
    const bool wantsTable = invocation.has("--hierarchy");
    refuseOverwriting(invocation.value("--hierarchy"), filesOf(file));

    Report report{file, koncludeLimit.has_value()};
    DlCheck& check = report.check;
    ReasonerPtr reasoner;
    try {
        reasoner = Reasoner::of(file.ontology, progress);
        check = koncludeLimit ? checkWithKonclude(*reasoner, *koncludeLimit, progress) : DlCheck{reasoner->findings()};
    } catch (const Error& error) {
        check.whyNotChecked = error.text();
    }
    if (check.findings) {
        report.explanations =
            explanationsOf(reasoner, rootCauses(*check.findings, mostExplained), koncludeLimit, progress);
        if (wantsTable) {
            const QByteArray table =
                hierarchyTable(file.ontology->terms(), koncludeLimit ? check.hierarchy : reasoner->hierarchy(progress));
            progress.checkStop();
            writeFileAtomically(invocation.value("--hierarchy"), table);
        }
    }
    if (invocation.has("--json"))
        printJson(QJsonDocument(jsonOf(report)));
    if (!check.findings)
        throw Error(Tr::tr("Not checked. %1").arg(check.whyNotChecked));
    if (!invocation.has("--json"))
        printLine(textOf(report, *check.findings, invocation.has("--markdown")));
    return check.findings->isCoherent() ? exitDone : exitFinding;
}

} // namespace

Command checkCommand()
{
    return {"check",
            Tr::tr("Classify the ontology, and explain what is inconsistent or unsatisfiable"),
            {ontologyArgument(),
             jsonFlag(),
             {"--markdown", Tr::tr("Print Markdown, for an issue or a pull request"), {}, Option::Kind::Flag},
             reasonerOption(),
             timeLimitOption(),
             {"--explain", Tr::tr("How many root causes to explain; %1 by default").arg(defaultExplanations), "N"},
             {"--hierarchy", Tr::tr("Write the direct subsumptions to this table"), "OUT.tsv"}},
            run};
}

} // namespace axiomat::cli

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "model/base/tr.h"
#include "model/owl/rendering.h"
#include "model/review/mapping.h"
#include "model/review/relation.h"
#include "model/review/subclass.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QLocale>

namespace axiomat::cli {
namespace {

QJsonObject toJson(const Decision& decision)
{
    return {{"id", decision.id},
            {"verdict", idOf(decision.review.verdict)},
            {"rationale", decision.review.rationale},
            {"reviewer", decision.review.reviewer},
            {"date", decision.review.date.toString(Qt::ISODate)},
            {"confidence", decision.confidence},
            {"learner", decision.learner},
            {"evidence", decision.evidence},
            {"axioms", QJsonArray::fromStringList(decision.axioms)}};
}

void printDecision(const Names& names, const Decision& decision)
{
    const Review& review = decision.review;
    QStringList lines{
        QStringList{decision.id, idOf(review.verdict), review.date.toString(Qt::ISODate), review.reviewer}.join("  ")};
    if (decision.mapping)
        lines << mappingSentence(*decision.mapping);
    for (const Axiom& axiom : parseAxioms(names.ontology().terms(), decision.axioms)) {
        if (isLogicalAxiom(axiom.construct) || isRelatedPair(axiom))
            lines << manchesterText(names, axiom);
    }
    lines << review.rationale.split('\n', Qt::SkipEmptyParts);
    printLine(lines.join("\n    "));
}

int run(const Invocation& invocation)
{
    const OntologyFile file = openArgument(invocation);
    const std::vector<Decision> decisions = readDecisions(*file.ontology);
    if (invocation.has("--json")) {
        QJsonArray list;
        for (const Decision& decision : decisions)
            list << toJson(decision);
        printJson(QJsonDocument(list));
        return exitDone;
    }
    const OntologyPtr named = withTermsOf(*file.ontology, decisions);
    for (const Decision& decision : decisions)
        printDecision(Names(*named, QLocale().uiLanguages()), decision);
    if (decisions.empty())
        printNote(Tr::tr("The ontology holds no decisions."));
    return exitDone;
}

} // namespace

Command decisionsCommand()
{
    return {"decisions", Tr::tr("List what was decided, by whom and why"), {ontologyArgument(), jsonFlag()}, run};
}

} // namespace axiomat::cli

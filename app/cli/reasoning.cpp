#include "app/cli/reasoning.h"

#include "app/cli/console.h"
#include "model/base/tr.h"
#include "model/owl/rendering.h"

namespace axiomat::cli {

Option reasonerOption()
{
    return {"--reasoner", Tr::tr("builtin (the default), or konclude for all of OWL 2 DL"), "NAME"};
}

Option timeLimitOption()
{
    return {"--time-limit", Tr::tr("The seconds that Konclude gets; %1 by default").arg(defaultKoncludeLimit.count()),
            "S"};
}

int wholeNumberOf(const Invocation& invocation, const QString& key, int least, int otherwise)
{
    if (!invocation.has(key))
        return otherwise;
    bool isNumber = false;
    const int number = invocation.value(key).toInt(&isNumber);
    if (!isNumber || number < least)
        throw Error(Tr::tr("%1 takes a whole number from %2 up, not “%3”.")
                        .arg(key, QString::number(least), invocation.value(key)));
    return number;
}

std::optional<std::chrono::seconds> koncludeLimitOf(const Invocation& invocation)
{
    const QString name = invocation.has("--reasoner") ? invocation.value("--reasoner") : "builtin";
    if (name.compare("konclude", Qt::CaseInsensitive) == 0)
        return std::chrono::seconds(wholeNumberOf(invocation, "--time-limit", 1, defaultKoncludeLimit.count()));
    if (name != "builtin")
        throw Error(Tr::tr("--reasoner takes builtin or konclude, not “%1”.").arg(name));
    if (invocation.has("--time-limit"))
        throw Error(Tr::tr("--time-limit needs --reasoner konclude."));
    return std::nullopt;
}

std::vector<Explanation> explanationsOf(const ReasonerPtr& reasoner, std::span<const Axiom> faults,
                                        std::optional<std::chrono::seconds> koncludeLimit, const Progress& progress)
{
    std::vector<Explanation> explanations;
    if (faults.empty())
        return explanations;
    const Ontology& ontology = *reasoner->ontology();
    const Explainer explainer(reasoner);
    const Explainer::Prover prover =
        koncludeLimit ? koncludeProver(ontology.own().sharedTerms(), *koncludeLimit) : provesFrom;
    for (const Axiom& fault : faults) {
        QString whyNot;
        try {
            if (std::optional<Explanation> explanation = explainer.explain(fault, progress, prover)) {
                explanations.push_back(std::move(*explanation));
                continue;
            }
        } catch (const Error& error) {
            whyNot = error.text();
        }
        printNote(Tr::tr("Not explained: %1 %2").arg(faultSentence(Names(ontology), fault), whyNot).trimmed());
    }
    return explanations;
}

QString explanationText(const Names& names, const Explanation& explanation, const QString& openedPath)
{
    QStringList lines{faultSentence(names, explanation.conclusion)};
    for (const Reason& reason : explanation.reasons) {
        QString source = sourceOf(reason, openedPath);
        if (!reason.proposals.isEmpty())
            source = Tr::tr("%1; to retract it, reopen %2").arg(source, reason.proposals.join(' '));
        lines << QString("  %1. %2  (%3)")
                     .arg(QString::number(lines.size()), manchesterText(names, reason.axiom).simplified(), source);
    }
    return lines.join('\n');
}

InferredHierarchyPtr inferredHierarchyOf(const Reasoner& reasoner, const Progress& progress)
{
    if (!reasoner.isConsistent())
        throw Error(Tr::tr("The ontology is inconsistent, so it has no inferred hierarchy. `check` says why."));
    if (const Gaps gaps = reasoner.gaps(); !gaps.empty())
        printNote(gapSentence(gaps));
    return std::make_shared<InferredHierarchy>(reasoner.hierarchy(progress), reasoner.findings().unsatisfiable);
}

QString gapSentence(const Gaps& gaps)
{
    return Tr::tr("The check was incomplete, so it may have missed faults. Ignored, or used only in part: %1.")
        .arg(gaps.descriptions().join(", "));
}

} // namespace axiomat::cli

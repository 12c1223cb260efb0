#include "model/reasoning/explanation.h"

#include "model/base/tr.h"
#include "model/mapping/axiomreader.h"
#include "model/owl/rendering.h"
#include "model/reasoning/minimalsubset.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace axiomat {
namespace {

Reason reasonFor(const Ontology& ontology, const StatedAxiom& premise)
{
    Reason reason{premise.axiom, premise.head == Triple()};
    if (reason.isProposed)
        return reason;
    if (const Import* import = ontology.importStating(premise.head)) {
        reason.importPath = import->path;
        return reason;
    }
    const Graph& own = ontology.own();
    std::vector<TermId> records = reificationsOf(own, premise.head);
    if (ontology.terms().isBlank(premise.head.subject))
        records.push_back(premise.head.subject);
    for (const TermId record : records) {
        for (const TermId id : own.objects(record, own.object(record, "axm:standsFor"_term) ? "axm:standsFor"_term
                                                                                            : "axm:proposal"_term)) {
            if (!own.object(record, "axm:alreadyAsserted"_term))
                reason.proposals << ontology.terms().string(id);
        }
    }
    reason.proposals.removeDuplicates();
    return reason;
}

/// Between more backticks than it has in a row.
QString markdownCode(const QString& text)
{
    QString fence = "`";
    while (text.contains(fence))
        fence += '`';
    const QString space = fence.size() > 1 ? " " : "";
    return fence + space + text.simplified() + space + fence;
}

} // namespace

Explainer::Explainer(ReasonerPtr reasoner) : m_reasoner(std::move(reasoner)), m_relevance(m_reasoner->premises()) {}

std::optional<Explanation> Explainer::explain(const Axiom& conclusion, const Progress& progress,
                                              const Prover& prover) const
{
    progress.report(Tr::tr("Explaining"));
    const std::vector<const StatedAxiom*> candidates = m_relevance.moduleFor(conclusion);
    const auto needed = minimalSubset(candidates.size(), [&](const std::vector<std::size_t>& indexes) {
        progress.checkStop();
        std::vector<const Axiom*> axioms;
        for (const std::size_t index : indexes)
            axioms.push_back(&candidates[index]->axiom);
        return prover(axioms, conclusion, progress);
    });
    if (!needed)
        return std::nullopt;
    Explanation explanation{conclusion};
    for (const std::size_t index : *needed)
        explanation.reasons.push_back(reasonFor(*m_reasoner->ontology(), *candidates[index]));
    return explanation;
}

QString faultSentence(const Names& names, const Axiom& conclusion)
{
    if (conclusion.is(Construct::ClassAssertion))
        return Tr::tr("What is said about “%1” is contradictory.").arg(names.label(conclusion[1].term));
    if (conclusion.is(Construct::EquivalentClasses))
        return Tr::tr("“%1” and “%2” are the same class.")
            .arg(names.label(conclusion[0].term), names.label(conclusion[1].term));
    if (conclusion[1].term != "owl:Nothing"_term)
        return Tr::tr("“%1” is a subclass of “%2”.")
            .arg(names.label(conclusion[0].term), names.label(conclusion[1].term));
    if (conclusion[0].term == "owl:Thing"_term)
        return Tr::tr("The ontology contradicts itself.");
    return Tr::tr("“%1” can have no members.").arg(names.label(conclusion[0].term));
}

QString sourceOf(const Reason& reason, const QString& openedPath)
{
    if (reason.isProposed)
        return Tr::tr("proposed");
    const QString file = QFileInfo(reason.importPath.isEmpty() ? openedPath : reason.importPath).fileName();
    return reason.proposals.isEmpty() ? file : Tr::tr("%1, learned").arg(file);
}

QString markdownText(QString text)
{
    static const QRegularExpression special(R"(([\\`*_\[\]<>|&~#@$]))");
    return text.replace(special, R"(\\1)").simplified();
}

QString markdownOf(const Names& names, const Explanation& explanation, const QString& openedPath)
{
    QString text = "**" + markdownText(faultSentence(names, explanation.conclusion)) + "**\n\n";
    int number = 0;
    for (const Reason& reason : explanation.reasons) {
        text += QString("%1. %2 (%3)\n")
                    .arg(QString::number(++number), markdownCode(manchesterText(names, reason.axiom)),
                         markdownText(sourceOf(reason, openedPath)));
    }
    return text;
}

} // namespace axiomat

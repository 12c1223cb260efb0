#include "widgets/coherence/summary.h"

#include "model/base/tr.h"
#include "widgets/theme/icons.h"

#include <QLocale>

namespace axiomat {
namespace {

Summary verdictOn(const Findings& findings)
{
    const auto count = static_cast<int>(findings.unsatisfiable.size());
    const auto roots = static_cast<int>(findings.rootCount);
    if (!findings.isConsistent) {
        const auto individuals = static_cast<int>(findings.individuals.size());
        return {Tone::Negative,
                Tr::tr("Inconsistent"),
                {individuals == 0
                     ? Tr::tr("The axioms contradict each other.")
                     : Tr::tr("What is said about %Ln individual(s) is contradictory.", nullptr, individuals)}};
    }
    if (count > 0) {
        Summary summary{Tone::Negative, Tr::tr("%Ln unsatisfiable class(es)", nullptr, count)};
        if (roots < count) {
            summary.details << Tr::tr("%Ln root cause(s) and %1 derived. Repair the roots first.", nullptr, roots)
                                   .arg(QLocale().toString(count - roots));
        }
        return summary;
    }
    if (findings.gaps.empty())
        return {Tone::Positive,
                Tr::tr("Coherent"),
                {Tr::tr("The ontology is consistent, and every class can have members.")}};
    return {Tone::Muted, Tr::tr("No fault found (incomplete check)")};
}

QString credit(Inference::Source source)
{
    switch (source) {
    case Inference::Source::Konclude: return Tr::tr("Checked by Konclude.");
    case Inference::Source::BuiltInAfterKonclude:
        return Tr::tr("Checked by the built-in reasoner, with what Konclude found before the last additions.");
    case Inference::Source::BuiltIn: break;
    }
    return Tr::tr("Checked by the built-in reasoner.");
}

} // namespace

QIcon Summary::symbol() const
{
    return icon(tone == Tone::Positive ? "accept" : tone == Tone::Muted ? "info" : "warning", tone);
}

Summary summaryOf(const Coherence& coherence)
{
    if (!coherence.failure().isEmpty())
        return {Tone::Caution, Tr::tr("Not checked"), {coherence.failure()}};
    if (!coherence.isCurrent())
        return {Tone::Muted, Tr::tr("Checking…")};
    const Inference& inference = *coherence.inference();
    const Gaps& gaps = inference.findings.gaps;
    Summary summary = verdictOn(inference.findings);
    summary.details << credit(inference.source);
    if (!gaps.empty())
        summary.details
            << Tr::tr("Ignored in part or in full, so faults may be missed: %1.").arg(gaps.descriptions().join(", "));
    if (coherence.isChecking()) {
        summary.details << Tr::tr("Konclude is checking…");
    } else if (!coherence.whyNotChecked().isEmpty()) {
        summary.details << Tr::tr("Not checked by Konclude: %1").arg(coherence.whyNotChecked());
        if (summary.tone == Tone::Muted)
            summary.tone = Tone::Caution;
        if (!gaps.constructs.empty())
            summary.details << Tr::tr("It runs again only when you ask.");
    }
    return summary;
}

} // namespace axiomat

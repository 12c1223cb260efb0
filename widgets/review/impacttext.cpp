#include "widgets/review/impacttext.h"

#include "learners/mapping/contradictions.h"
#include "model/base/tr.h"
#include "widgets/review/labels.h"
#include "widgets/text/richtext.h"

namespace axiomat {
namespace {

constexpr std::size_t maxExpanded = 200;

} // namespace

QString ImpactText::headline() const
{
    if (!impact.whyUnchecked.isEmpty())
        return Tr::tr("Not checked");
    if (!impact.isHarmful())
        return impact.gaps.empty() ? Tr::tr("Nothing breaks") : Tr::tr("No conflict found");
    if (proposals.size() == 1) {
        return impact.conflicts.empty() ? Tr::tr("Accepting would contradict the other ontology")
                                        : harmText(impact.conflicts.front().consequences);
    }
    return Tr::tr("Conflicts in %Ln of the %L1 proposals", nullptr, int(proposals.size() - impact.harmless.size()))
        .arg(proposals.size());
}

QString ImpactText::ignored() const
{
    if (impact.gaps.empty())
        return {};
    return Tr::tr("The check is incomplete. Ignored, or used only in part: %1.")
        .arg(impact.gaps.descriptions().join(", "));
}

QString ImpactText::detailsHtml() const
{
    if (!impact.whyUnchecked.isEmpty())
        return textHtml(impact.whyUnchecked);
    QStringList lines;
    if (!impact.conflicts.empty())
        lines = proposals.size() == 1 ? faultLines(impact.conflicts.front().consequences) : conflictLines();
    if (!impact.contradicting.empty()) {
        lines << textHtml(contradictionText());
        if (proposals.size() > 1)
            lines << listOf(impact.contradicting.size(), 4,
                            [&](std::size_t i) { return proposalLink(*impact.contradicting[i]); });
    }
    if (!impact.harmless.empty())
        lines << harmlessLines();
    if (isExpanded && !impact.gaps.empty())
        lines << tonedHtml(ignored(), Tone::Muted, palette);
    return "<div>" + lines.join("</div><div style='margin-top:3px'>") + "</div>";
}

QStringList ImpactText::faultLines(const Consequences& consequences) const
{
    QStringList lines;
    if (!consequences.individuals.empty())
        lines << line(Tr::tr("Contradictory facts about:"), entities(consequences.individuals));
    else if (!consequences.isConsistent)
        lines << textHtml(Tr::tr("The axioms would contradict each other, so that anything follows."));
    const std::span<const TermId> classes = consequences.unsatisfiable;
    if (consequences.rootCount > 0)
        lines << line(Tr::tr("Could have no members:"), entities(classes.first(consequences.rootCount)));
    if (classes.size() > consequences.rootCount)
        lines << line(Tr::tr("Nor, as a result:"), entities(classes.subspan(consequences.rootCount)));
    if (!consequences.merged.empty()) {
        lines << line(Tr::tr("Would become the same class:"), listOf(consequences.merged.size(), 3, [&](std::size_t i) {
                          return entityLink(names, consequences.merged[i].first, palette) + " = " +
                                 entityLink(names, consequences.merged[i].second, palette);
                      }));
    }
    return lines;
}

QStringList ImpactText::conflictLines() const
{
    const auto describe = [&](std::size_t number) {
        const Conflict& conflict = impact.conflicts[number];
        const QString members = listOf(conflict.members.size(), 4,
                                       [&](std::size_t i) { return proposalLink(*proposals[conflict.members[i]]); });
        const QString html = line(conflict.members.size() == 1 ? Tr::tr("Alone:") : Tr::tr("Only together:"), members) +
                             " " + tonedHtml("· " + harmText(conflict.consequences) + ".", Tone::Muted, palette);
        return impact.conflicts.size() == 1 ? html
                                            : html + "&nbsp;" + link("why:" + QString::number(number), Tr::tr("Why?"));
    };
    return {listOf(impact.conflicts.size(), 4, describe, "<br>")};
}

QStringList ImpactText::harmlessLines() const
{
    QStringList lines;
    if (impact.isHarmful()) {
        lines << textHtml(
            Tr::tr("No conflict found in the remaining %Ln proposal(s).", nullptr, int(impact.harmless.size())));
    }
    if (!impact.groups.empty() && rationalesDiffer) {
        lines << textHtml(Tr::tr("Siblings become one axiom only where their pairs have the same rationale."));
    } else if (!impact.groups.empty()) {
        const auto describe = [&](std::size_t i) {
            return line(Tr::tr("One axiom for %Ln sibling(s):", nullptr, int(impact.groups[i].size())),
                        entities(impact.groups[i]));
        };
        lines << listOf(impact.groups.size(), 2, describe, "<br>");
    }
    if (impact.knowsAllSettled && !impact.settled.empty()) {
        lines << line(
            Tr::tr("Settles %Ln open proposal(s):", nullptr, int(impact.settled.size())),
            listOf(impact.settled.size(), 2, [&](std::size_t i) { return proposalLink(*impact.settled[i]); }));
    } else if (!impact.isHarmful()) {
        lines << tonedHtml(impact.knowsAllSettled ? Tr::tr("Settles no other open proposal.")
                                                  : Tr::tr("Looking for open proposals that this settles…"),
                           Tone::Muted, palette);
    }
    return lines;
}

QString ImpactText::listOf(std::size_t count, std::size_t brief, const std::function<QString(std::size_t)>& item,
                           const QString& separator) const
{
    // "and 1 more" would take the room of what it hides.
    const std::size_t limit = isExpanded ? maxExpanded : brief;
    const std::size_t shown = count <= limit + 1 ? count : limit;
    QStringList items;
    for (std::size_t i = 0; i < shown; ++i)
        items << item(i);
    if (shown < count) {
        const QString more = Tr::tr("and %L1 more").arg(count - shown);
        items << (isExpanded ? textHtml(more) : link("more", more));
    }
    return items.join(separator);
}

QString ImpactText::entities(std::span<const TermId> terms) const
{
    return listOf(terms.size(), 4, [&](std::size_t i) { return entityLink(names, terms[i], palette); });
}

QString ImpactText::proposalLink(const Proposal& proposal) const
{
    return QString("<a href=\"proposal:%1\" style='text-decoration:none'>%2</a>")
        .arg(proposal.id.toHtmlEscaped(), coloredHtml(shortText(proposal).simplified(), palette.text().color()));
}

QString ImpactText::link(const QString& href, const QString& text) const
{
    return QString("<a href='%1' style='text-decoration:none'>%2</a>")
        .arg(href, tonedHtml(text, Tone::Accent, palette));
}

QString ImpactText::line(const QString& lead, const QString& html) const
{
    return tonedHtml(lead, Tone::Muted, palette) + " " + html;
}

} // namespace axiomat

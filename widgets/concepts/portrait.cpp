#include "widgets/concepts/portrait.h"

#include "learners/concepts/extension.h"
#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/browsing/labelorder.h"
#include "model/owl/rendering.h"
#include "model/review/concept.h"
#include "model/review/subclass.h"
#include "widgets/review/labels.h"
#include "widgets/text/richtext.h"

namespace axiomat {
namespace {

using enum Construct;
using Kind = ConceptDraft::Kind;

constexpr std::size_t chartedTraits = 6;
constexpr qsizetype maxListed = 8;

QString listed(const QStringList& html, const QString& separator, const QPalette& palette)
{
    QStringList shown = html.mid(0, maxListed);
    if (html.size() > maxListed)
        shown << tonedHtml(Tr::tr("and %1 more").arg(QLocale().toString(html.size() - maxListed)), Tone::Muted,
                           palette);
    return shown.join(separator);
}

QString summaryOf(const ConceptDraft& draft, qsizetype covered, qsizetype all)
{
    const QStringList patterns{Tr::tr("A special case that covers %1 of %2 individuals."),
                               Tr::tr("What several classes share. It covers %1 of %2 individuals."),
                               Tr::tr("A group of %1 like individuals among %2."),
                               Tr::tr("A whole of several classes, around %1 of %2 individuals.")};
    return patterns[int(draft.kind)].arg(QLocale().toString(covered), QLocale().toString(all));
}

/// Shorter than Manchester syntax, since a chart has little room.
QString traitText(const Names& names, const Expression& trait)
{
    if (!trait.is(ObjectSomeValuesFrom) && !trait.is(DataSomeValuesFrom))
        return manchesterText(names, trait);
    return trait[0].is(ObjectInverseOf) ? Tr::tr("← %1").arg(names.label(trait[0][0].term))
                                        : Tr::tr("%1 →").arg(names.label(trait[0].term));
}

QString typesOf(const Population& population, Individual individual)
{
    QStringList labels;
    for (const std::uint32_t type : population.data.directTypes[individual])
        labels << population.names.label(population.data.classes[type]);
    return labels.join(", ");
}

MemberRow rowOf(const Population& population, Individual individual, const QString& note)
{
    return {population.iriOf(individual), population.names.label(population.data.individuals[individual]), note};
}

QList<MemberRow> memberRows(const Population& population, const ConceptDraft& draft,
                            const std::vector<Individual>& covered)
{
    QList<MemberRow> rows;
    if (isOfClasses(draft)) {
        for (const QString& iri : draft.classes) {
            const bool isKey = draft.kind == Kind::Composite && rows.isEmpty();
            const TermId cls = population.data.ontology->terms().iri(iri);
            rows.append({iri, population.names.label(cls), isKey ? Tr::tr("key class") : Tr::tr("class")});
        }
    } else {
        QHash<TermId, Individual> members;
        for (const Individual member : covered)
            members.insert(population.data.individuals[member], member);
        for (const TermId member : sortedByLabel(population.names, {members.keyBegin(), members.keyEnd()}))
            rows << rowOf(population, members[member], typesOf(population, members[member]));
    }
    const QSet<QString> dropped(draft.dropped.begin(), draft.dropped.end());
    for (MemberRow& row : rows)
        row.isKept = !dropped.contains(row.iri);
    return rows;
}

QList<MemberRow> nearMissRows(const Population& population, const ConceptDraft& draft, const Expression& definition,
                              const std::vector<Individual>& covered)
{
    const std::vector<Expression> conditions = conditionsOf(definition);
    QStringList notes;
    for (const Expression& condition : conditions)
        notes << Tr::tr("fails: %1").arg(manchesterText(population.names, condition));
    std::vector<NearMiss> misses = nearMissesOf(population.data, definition);
    // Those of the right class come first.
    std::stable_partition(misses.begin(), misses.end(),
                          [&](const NearMiss& miss) { return !conditions[miss.condition].is(Class); });
    QList<MemberRow> rows;
    for (const auto& [individual, condition] : misses) {
        if (!std::ranges::binary_search(covered, individual))
            rows << rowOf(population, individual, notes[qsizetype(condition)]);
    }
    if (rows.isEmpty()) {
        for (const Individual individual : population.individualsNamed(draft.nearMisses))
            rows << rowOf(population, individual, typesOf(population, individual));
    }
    return rows;
}

/// Those that are not dropped, nor in the concept by a dropped class alone.
std::vector<Individual> keptAmong(const Population& population, const ConceptDraft& draft,
                                  const std::vector<Individual>& covered)
{
    std::vector<Individual> kept;
    if (draft.kind == Kind::Generalisation && !draft.dropped.isEmpty()) {
        Expression any{ObjectUnionOf};
        for (const QString& iri : membersOf(draft))
            any.operands.push_back(namedClass(population.data.ontology->terms().iri(iri)));
        std::ranges::set_intersection(covered, membersOf(population.data, any), std::back_inserter(kept));
    } else {
        std::ranges::set_difference(covered, population.individualsNamed(draft.dropped), std::back_inserter(kept));
    }
    return kept;
}

QString placeHtml(const Names& names, TermId cls, const Reasoner& reasoner, const QPalette& palette,
                  const Progress& progress)
{
    if (reasoner.isUnsatisfiable(cls))
        return tonedHtml(Tr::tr("Nothing can be in this class."), Tone::Negative, palette);
    QStringList parents;
    QStringList children;
    std::vector<Taxonomy::Edge> edges = reasoner.hierarchy(progress);
    std::erase_if(edges, [&](const Taxonomy::Edge& edge) { return edge.child != cls && edge.parent != cls; });
    std::ranges::sort(edges, {}, [&](const Taxonomy::Edge& edge) {
        return names.labelText(edge.child == cls ? edge.parent : edge.child);
    });
    for (const auto& [child, parent] : edges) {
        if (child == cls)
            parents << entityLink(names, parent, palette);
        else
            children << entityLink(names, child, palette);
    }
    QStringList same;
    for (const QString& link : QStringList(parents)) {
        if (children.removeOne(link) && parents.removeOne(link))
            same << link;
    }
    if (parents.isEmpty())
        parents << textHtml(names.label("owl:Thing"_term));
    QStringList parts;
    for (const auto& [caption, links] :
         {std::pair(Tr::tr("Under"), &parents), {Tr::tr("Above"), &children}, {Tr::tr("The same as"), &same}}) {
        if (!links->isEmpty())
            parts << tonedHtml(caption, links == &same ? Tone::Caution : Tone::Muted, palette) + " <b>" +
                         listed(*links, ", ", palette) + "</b>";
    }
    return parts.join("&nbsp;&nbsp; ");
}

QString ruleHtml(const Names& names, const Axiom& rule, const QPalette& palette)
{
    const auto atoms = [&](const QString& caption, const Expression& side) {
        QStringList html;
        for (const Expression& atom : side.operands)
            html << manchesterHtml(names, atom, palette);
        return tonedHtml(caption, Tone::Accent, palette) + ' ' + html.join(", ");
    };
    return "<div style='margin-top:3px'>" + atoms(Tr::tr("If"), rule[0]) + ' ' + atoms(Tr::tr("then"), rule[1]) +
           "</div>";
}

QString partsHtml(const Names& names, const ConceptDraft& draft, const QPalette& palette)
{
    QStringList parts;
    for (const auto& [property, target] : draft.parts) {
        if (!draft.dropped.contains(target))
            parts << "<nobr>" + textHtml(property.label) + " → " +
                         entityLink(names, names.ontology().terms().iri(target), palette) + "</nobr>";
    }
    return parts.isEmpty()
               ? QString()
               : "<div>" + tonedHtml(Tr::tr("Properties"), Tone::Muted, palette) + ' ' + parts.join(", ") + "</div>";
}

void describeAxioms(ConceptPortrait& portrait, const Population& population, const Proposal& proposal,
                    const ConceptDraft& draft, const ReasonerPtr& reasoner, const QPalette& palette,
                    const Progress& progress)
{
    QStringList texts = proposal.axioms;
    const qsizetype assertions = texts.removeIf([](const QString& text) { return text.startsWith("ClassAssertion("); });
    texts.removeIf([](const QString& text) { return text.startsWith("ObjectPropertyAssertion("); });
    const OntologyPtr named = withNewClasses(*population.data.ontology, texts);
    const Names names(*named, population.source.languages);
    std::vector<Axiom> axioms = parseAxioms(named->terms(), texts);
    std::erase_if(axioms, [](const Axiom& axiom) { return !isLogicalAxiom(axiom.construct); });

    portrait.mustClassify = assertions > 0 && !draft.classifies;
    portrait.classifies = assertions > 0 || draft.classifies;
    if (!draft.isExact)
        portrait.detailsHtml = tonedHtml(
            Tr::tr("This only describes the members. Edit it to make it their definition."), Tone::Muted, palette);
    portrait.detailsHtml += partsHtml(names, draft, palette);
    QStringList lines;
    for (const Axiom& axiom : axioms) {
        if (axiom.is(DLSafeRule))
            portrait.detailsHtml += ruleHtml(names, axiom, palette);
        else
            lines << manchesterHtml(names, axiom, palette);
    }
    portrait.axiomsHtml = listed(lines, "<br>", palette);
    if (assertions > 0)
        portrait.axiomsHtml +=
            (lines.isEmpty() ? "" : "<br>") +
            tonedHtml(Tr::tr("Individuals asserted to be in it: %1").arg(QLocale().toString(assertions)), Tone::Muted,
                      palette);
    try {
        const OntologyPtr& snapshot = population.source.snapshot;
        const ReasonerPtr before = reasoner ? reasoner->updated(snapshot, progress) : Reasoner::of(snapshot, progress);
        portrait.placeHtml = placeHtml(names, named->terms().iri(proposal.subject), *before->assuming(axioms, progress),
                                       palette, progress);
    } catch (const Error& error) {
        portrait.placeHtml = tonedHtml(error.text(), Tone::Caution, palette);
    }
}

} // namespace

ConceptPortrait portraitOf(const Population& population, const Proposal& proposal, const ReasonerPtr& reasoner,
                           const QPalette& palette, const Progress& progress)
{
    const ConceptDraft draft = conceptIn(proposal);
    const Expression definition = definitionOf(population.data.ontology->terms(), draft);
    const std::vector<Individual> covered = population.individualsNamed(draft.individuals);
    const std::vector<Individual> kept = keptAmong(population, draft, covered);

    ConceptPortrait portrait;
    portrait.summary = summaryOf(draft, std::ssize(kept), population.data.size());
    portrait.members = memberRows(population, draft, covered);
    portrait.keptCount = std::ranges::count(portrait.members, std::optional(true), &MemberRow::isKept);
    progress.checkStop();
    portrait.nearMisses = nearMissRows(population, draft, definition, covered);
    progress.checkStop();
    for (const auto& [trait, members, others] : distinctionsOf(population.data, kept, chartedTraits))
        portrait.shares.push_back({traitText(population.names, trait), members, others});
    portrait.suggestions = draft.otherNames;
    portrait.definition = manchesterText(population.names, definition);
    describeAxioms(portrait, population, proposal, draft, reasoner, palette, progress);
    return portrait;
}

} // namespace axiomat

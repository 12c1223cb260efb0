#include "learners/exchange/mappingcomparison.h"

#include "learners/taxonomy/goldtaxonomy.h"
#include "model/base/strings.h"
#include "model/base/tr.h"

#include <set>

namespace axiomat {
namespace {

using Claims = std::map<std::tuple<QString, QString, MatchRelation>, const Correspondence*>;

Claims claimsIn(const MappingSet& set)
{
    Claims claims;
    for (const Correspondence& row : set.rows) {
        if (!row.isRejected)
            claims.try_emplace({row.mapping.subject.iri, row.mapping.object.iri, row.mapping.relation}, &row);
    }
    return claims;
}

QString lettersOf(QString label)
{
    return label.removeIf([](QChar letter) { return !letter.isLetterOrNumber(); }).toCaseFolded();
}

bool isProperty(Construct kind)
{
    return kind == Construct::ObjectProperty || kind == Construct::DataProperty ||
           kind == Construct::AnnotationProperty;
}

QVariantList figuresOf(const QString& title, const Claims& found, const Claims& gold, bool hasLabels,
                       bool (*counts)(Construct))
{
    Overlap all;
    Overlap unlike;
    all.found = std::ranges::count_if(found, [&](const auto& claim) { return counts(claim.second->kind); });
    for (const auto& [key, row] : gold) {
        if (!counts(row->kind))
            continue;
        const int isFound = found.contains(key) ? 1 : 0;
        ++all.gold;
        all.shared += isFound;
        if (lettersOf(row->mapping.subject.label) != lettersOf(row->mapping.object.label)) {
            ++unlike.gold;
            unlike.shared += isFound;
        }
    }
    const auto figure = [](bool isDefined, double value) { return isDefined ? QVariant(value) : QVariant(); };
    return {title,
            int(all.found),
            int(all.gold),
            int(all.shared),
            figure(all.found > 0, all.precision()),
            figure(all.gold > 0, all.recall()),
            figure(all.found + all.gold > 0, all.f1()),
            figure(hasLabels && unlike.gold > 0, unlike.recall())};
}

QString labelOf(const ClassOrTerm& end)
{
    return end.label.isEmpty() ? toQString(localName(end.iri.toStdString())) : end.label;
}

/// The most confident first.
Sheet onlyIn(const Claims& these, const Claims& others)
{
    std::vector<const Correspondence*> rows;
    for (const auto& [key, row] : these) {
        if (!others.contains(key))
            rows.push_back(row);
    }
    std::ranges::stable_sort(rows, std::greater(), [](const Correspondence* row) { return row->confidence; });
    Sheet sheet{.columns = {{"source_label", Tr::tr("In this ontology")},
                            {"relation", Tr::tr("Relation")},
                            {"target_label", Tr::tr("In the other")},
                            {"confidence", Tr::tr("Confidence")},
                            {"source", Tr::tr("IRI here")},
                            {"target", Tr::tr("IRI there")}}};
    for (const Correspondence* row : rows) {
        const Mapping& mapping = row->mapping;
        sheet.rows.push_back({labelOf(mapping.subject), signOf(mapping.relation), labelOf(mapping.object),
                              row->confidence ? QVariant(*row->confidence) : QVariant(QString("")), mapping.subject.iri,
                              mapping.object.iri});
    }
    return sheet;
}

} // namespace

MappingComparison compareMappings(MappingSet found, const QString& referencePath, const Names& source,
                                  const OtherOntology& target, const Progress& progress)
{
    MappingSet reference = readMappingFile(referencePath, progress);
    orient(reference, source, target.names());
    orient(found, source, target.names());
    const Claims gold = claimsIn(reference);
    std::set<MatchRelation> relations;
    int strangers = 0;
    bool hasLabels = true;
    for (const auto& [key, row] : gold) {
        relations.insert(row->mapping.relation);
        strangers += hasEntity(source.ontology(), row->mapping.subject.iri) ? 0 : 1;
        hasLabels = hasLabels && (target.ontology() || !row->mapping.object.label.isEmpty());
    }
    if (strangers == std::ssize(gold))
        throw Error(Tr::tr("The reference has no mapping for this ontology."), referencePath);
    Claims claimed = claimsIn(found);
    std::erase_if(claimed, [&](const auto& claim) {
        const MatchRelation relation = claim.second->mapping.relation;
        if (!relations.contains(relation))
            found.omissions.add(Tr::tr("with a relation that the reference never uses"), signOf(relation));
        return !relations.contains(relation);
    });

    MappingComparison comparison{
        .figures = {{{"entities", Tr::tr("Entities")},
                     {"found", Tr::tr("Found")},
                     {"reference", Tr::tr("Reference")},
                     {"both", Tr::tr("Both")},
                     {"precision", Tr::tr("Precision")},
                     {"recall", Tr::tr("Recall")},
                     {"f1", Tr::tr("F1")},
                     {"recall_plus", Tr::tr("Recall+")}},
                    {figuresOf(Tr::tr("All"), claimed, gold, hasLabels, [](Construct) { return true; }),
                     figuresOf(Tr::tr("Classes"), claimed, gold, hasLabels,
                               [](Construct kind) { return kind == Construct::Class; }),
                     figuresOf(Tr::tr("Properties"), claimed, gold, hasLabels, isProperty)}},
        .wrong = onlyIn(claimed, gold),
        .missed = onlyIn(gold, claimed),
        .diagnostics = found.omissions.diagnostics()};
    for (const Diagnostic& omission : reference.omissions.diagnostics())
        comparison.diagnostics.push_back({omission.cause, referencePath});
    if (strangers > 0)
        comparison.diagnostics.push_back(
            {Tr::tr("The reference has %Ln mapping(s) of what this ontology lacks.", nullptr, strangers)});
    if (!hasLabels)
        comparison.diagnostics.push_back({Tr::tr("Recall+ needs the other ontology, for its labels.")});
    return comparison;
}

} // namespace axiomat

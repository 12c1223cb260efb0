#include "learners/taxonomy/goldtaxonomy.h"

#include "learners/core/runfile.h"
#include "learners/taxonomy/dag.h"
#include "learners/taxonomy/termlist.h"
#include "learners/taxonomy/trainingpairs.h"
#include "model/base/sparsetable.h"
#include "model/base/tr.h"
#include "model/owl/hierarchy.h"
#include "model/storage/ontologyfile.h"

#include <QFileInfo>
#include <set>

namespace axiomat {
namespace {

class Numbering {
public:
    std::vector<IsAEdge> numbered(std::span<const NamedEdge> edges)
    {
        std::set<IsAEdge> distinct;
        for (const NamedEdge& each : edges) {
            if (const IsAEdge edge{numberOf(each.child), numberOf(each.parent)}; edge.child != edge.parent)
                distinct.insert(edge);
        }
        return {distinct.begin(), distinct.end()};
    }

    TermIndex size() const { return static_cast<TermIndex>(m_byKey.size()); }

private:
    TermIndex numberOf(const ClassOrTerm& end)
    {
        // A table has one cell for an end, which may be either.
        const QString iri = end.iri.isEmpty() ? end.label : end.iri;
        if (!m_byIri.contains(iri)) {
            const QString key = termKey(end.label);
            const TermIndex number = m_byKey.value(key, size());
            m_byKey[key] = m_byIri[iri] = number;
        }
        return m_byIri[iri];
    }

    QHash<QString, TermIndex> m_byIri;
    QHash<QString, TermIndex> m_byKey;
};

void count(Overlap& overlap, const std::vector<TermIndex>& found, std::vector<TermIndex> gold)
{
    std::ranges::sort(gold);
    overlap.found += std::ssize(found);
    overlap.gold += std::ssize(gold);
    overlap.shared +=
        std::ranges::count_if(found, [&](TermIndex term) { return std::ranges::binary_search(gold, term); });
}

std::vector<TermIndex> endsOf(const std::vector<IsAEdge>& edges)
{
    std::set<TermIndex> ends;
    for (const IsAEdge edge : edges)
        ends.insert({edge.child, edge.parent});
    return {ends.begin(), ends.end()};
}

std::vector<TermIndex> ancestorsOf(Upward& graph, TermIndex term)
{
    const std::vector<TermIndex>& closure = graph.closure(term);
    return {closure.begin() + 1, closure.end()};
}

} // namespace

std::vector<NamedEdge> edgesOf(std::span<const Proposal> proposals)
{
    std::vector<NamedEdge> edges;
    for (const Proposal& proposal : proposals) {
        if (proposal.kind == ProposalKind::Subclass)
            edges.push_back({childOf(proposal), parentOf(proposal)});
    }
    return edges;
}

std::vector<NamedEdge> edgesOf(const Ontology& ontology)
{
    const Names names(ontology);
    const auto endOf = [&](TermId cls) { return ClassOrTerm{ontology.terms().string(cls), names.label(cls)}; };
    std::vector<NamedEdge> edges;
    for (const TermId cls : ontology.classes()) {
        for (const TermId parent : assertedParents(ontology, cls)) {
            if (!ontology.isDeprecated(cls) && !ontology.isDeprecated(parent))
                edges.push_back({endOf(cls), endOf(parent)});
        }
    }
    return edges;
}

std::vector<NamedEdge> readTaxonomy(const QString& path, const Progress& progress)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "json")
        return edgesOf(readRunFile(path).proposals);
    if (!QStringList{"tsv", "csv", "txt"}.contains(suffix))
        return edgesOf(*openOntology(path, progress).ontology);
    // A table of labelled pairs lists what is no edge too.
    const bool isLabelled = !readSparseTable(path, isAColumns(), {"label"}).optionalFound.isEmpty();
    std::vector<NamedEdge> edges;
    for (const PairTable::Row& row : (isLabelled ? readLabelledPairs : readPairs)(path, isAColumns()).rows) {
        if (row.positive || !isLabelled)
            edges.push_back({{{}, row.first}, {{}, row.second}});
    }
    return edges;
}

std::vector<QStringList> TaxonomyComparison::table() const
{
    std::vector<QStringList> rows{{QString(), Tr::tr("Found"), Tr::tr("Gold"), Tr::tr("Both"), Tr::tr("Precision"),
                                   Tr::tr("Recall"), Tr::tr("F1")}};
    for (const auto& [title, overlap] :
         {std::pair(Tr::tr("Edges"), edges), {Tr::tr("Ancestors"), ancestors}, {Tr::tr("Terms"), terms}}) {
        QStringList& row = rows.emplace_back(QStringList{title});
        for (const qint64 number : {overlap.found, overlap.gold, overlap.shared})
            row << QString::number(number);
        for (const double figure : {overlap.precision(), overlap.recall(), overlap.f1()})
            row << QString::number(figure, 'f', 3);
    }
    return rows;
}

TaxonomyComparison compareTaxonomies(std::span<const NamedEdge> found, std::span<const NamedEdge> gold,
                                     const Progress& progress)
{
    if (gold.empty())
        throw Error(Tr::tr("The gold taxonomy has no edge."));
    // Ends with both an IRI and a label come first, so that a table's cell can mean either.
    Numbering numbering;
    if (gold.front().child.iri.isEmpty())
        numbering.numbered(found);
    const std::vector<IsAEdge> goldEdges = numbering.numbered(gold);
    const std::vector<IsAEdge> foundEdges = numbering.numbered(found);
    Upward foundGraph(numbering.size(), foundEdges);
    Upward goldGraph(numbering.size(), goldEdges);
    TaxonomyComparison comparison;
    count(comparison.terms, endsOf(foundEdges), endsOf(goldEdges));
    for (TermIndex term = 0; term < numbering.size(); ++term) {
        progress.checkStop();
        count(comparison.edges, foundGraph.parents(term), goldGraph.parents(term));
        count(comparison.ancestors, ancestorsOf(foundGraph, term), ancestorsOf(goldGraph, term));
    }
    return comparison;
}

} // namespace axiomat

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/learning.h"
#include "app/cli/reasoning.h"
#include "learners/core/reconsideration.h"
#include "learners/core/runfile.h"
#include "model/base/percent.h"
#include "model/base/tr.h"
#include "model/graph/figurefile.h"
#include "model/review/settled.h"

#include <QLocale>

namespace axiomat::cli {
namespace {

int thresholdOf(const Invocation& invocation)
{
    bool isNumber = true;
    const double least =
        invocation.has("--min-confidence") ? invocation.value("--min-confidence").toDouble(&isNumber) : 0;
    if (!isNumber || !(least >= 0 && least <= 1))
        throw Error(Tr::tr("--min-confidence takes a number from 0 to 1."));
    return qRound(least * 100);
}

void addRun(NetworkSource& source, const Invocation& invocation, const Reasoner& reasoner, bool isScope)
{
    const RunResult run = readRunFile(invocation.value("RUN"));
    std::vector<QStringList> axioms;
    for (const Proposal& proposal : run.proposals)
        axioms.push_back(proposal.axioms);
    const std::vector<bool> isSettled = settledAmong(reasoner, axioms, invocation.progress);
    const Rejections rejections = Rejections::of(*source.ontology, invocation.progress);
    const int threshold = thresholdOf(invocation);
    if (isScope)
        source.scope.emplace();
    for (std::size_t index = 0; index < run.proposals.size(); ++index) {
        const Proposal& proposal = run.proposals[index];
        if (isScope)
            *source.scope << proposal.subject << proposal.object;
        if (!isSettled[index] && needsDecision(*source.ontology, rejections, proposal) &&
            shownPercent(proposal.confidence) >= threshold)
            source.proposals.push_back(std::make_shared<const Proposal>(proposal));
    }
    source.unplaced = run.unplaced;
}

NetworkSource sourceOf(const Invocation& invocation, const OntologyPtr& ontology)
{
    const QString hierarchy = invocation.has("--hierarchy") ? invocation.value("--hierarchy") : "asserted";
    if (!QStringList{"asserted", "inferred", "learned"}.contains(hierarchy))
        throw Error(Tr::tr("--hierarchy takes asserted, inferred or learned."));
    if (hierarchy == "learned" && !invocation.has("RUN"))
        throw Error(Tr::tr("--hierarchy learned needs a run file."));
    NetworkSource source{.ontology = ontology,
                         .languages = QLocale().uiLanguages(),
                         .withDisjointness = invocation.has("--disjointness"),
                         .withRelations = invocation.has("--relations")};
    if (hierarchy != "inferred" && !invocation.has("RUN"))
        return source;
    const ReasonerPtr reasoner = Reasoner::of(ontology, invocation.progress);
    if (hierarchy == "inferred")
        source.inferred = inferredHierarchyOf(*reasoner, invocation.progress);
    if (invocation.has("RUN"))
        addRun(source, invocation, *reasoner, hierarchy == "learned");
    return source;
}

Unfolding unfoldingOf(const Invocation& invocation, const ClassNetwork& network, const Ontology& ontology)
{
    const auto nodeNamed = [&](const QString& name) {
        for (const int node : network.find(name)) {
            const ClassNetwork::Node& term = network.nodes[node];
            if (term.kind != ClassNetwork::Node::Kind::Class && (term.iri == name || term.label.size() == name.size()))
                return node;
        }
        const int node = network.nodeOf(ontology.terms().string(Names(ontology).findClass(name)));
        if (node < 0)
            throw Error(Tr::tr("“%1” is not in this hierarchy.").arg(name));
        return node;
    };
    Unfolding unfolding;
    if (invocation.has("--root"))
        unfolding.root = network.nodes[nodeNamed(invocation.value("--root"))].iri;
    unfolding.levels = invocation.has("--all") ? Unfolding::everyLevel : wholeNumberOf(invocation, "--levels", 1, 0);
    for (const QString& name : invocation.values("--expand")) {
        const int node = nodeNamed(name);
        const QString root = unfolding.root;
        unfolding.reveal(network, node);
        if (unfolding.root != root)
            throw Error(Tr::tr("“%1” does not lie below the root.").arg(name));
        unfolding.isOpen.insert(network.nodes[node].iri, true);
        unfolding.unfolded << network.nodes[node].iri;
    }
    for (const QString& name : invocation.values("--collapse"))
        unfolding.isOpen.insert(network.nodes[nodeNamed(name)].iri, false);
    return unfolding;
}

int run(const Invocation& invocation)
{
    const FigureFormat format = figureFormatOf(invocation.value("--output"));
    const OntologyFile file = openArgument(invocation);
    const ClassNetworkPtr network = networkOf(sourceOf(invocation, file.ontology), invocation.progress);
    const GraphLayoutPtr layout =
        layOutGraph(network, unfoldingOf(invocation, *network, *file.ontology), invocation.progress);
    writeOutput(invocation, figureFile(*layout, {.isDark = invocation.has("--dark")}, format, invocation.progress),
                filesOf(file) + invocation.values("RUN"));
    printNote(layout->summary());
    return exitDone;
}

} // namespace

Command graphCommand()
{
    using enum Option::Kind;
    Option output = outputOption(Tr::tr("The figure: .svg, .png or .dot"));
    output.required = true;
    return {"graph",
            Tr::tr("Draw the class hierarchy, with the open proposals of a run"),
            {ontologyArgument(),
             {"RUN", Tr::tr("A run file")},
             output,
             {"--hierarchy", Tr::tr("asserted (default), inferred, or learned: only what the run is about"), "KIND"},
             {"--root", Tr::tr("Draw only the branch of this class or term"), "CLASS"},
             {"--levels", Tr::tr("Open so many levels. Default: as much as stays legible."), "N"},
             {"--all", Tr::tr("Open every level"), {}, Flag},
             {"--expand", Tr::tr("Show all children of this class"), "CLASS", Repeated},
             {"--collapse", Tr::tr("Hide what lies below this class"), "CLASS", Repeated},
             {"--min-confidence", Tr::tr("Leave out weaker proposals; from 0 to 1"), "X"},
             {"--disjointness", Tr::tr("Add the layer of disjointness"), {}, Flag},
             {"--relations", Tr::tr("Add the layer of relations"), {}, Flag},
             {"--dark", Tr::tr("Use the colours of the dark theme"), {}, Flag}},
            run};
}

} // namespace axiomat::cli

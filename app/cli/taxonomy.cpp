#include "app/cli/taxonomy.h"

#include "app/cli/console.h"
#include "learners/taxonomy/owlexport.h"
#include "learners/taxonomy/placement.h"
#include "learners/taxonomy/termlist.h"
#include "model/base/overwriting.h"
#include "model/base/percent.h"
#include "model/base/tr.h"

#include <QFileInfo>

namespace axiomat::cli {
namespace {

constexpr qsizetype unplacedShown = 5;

bool isMeant(const ClassOrTerm& term, const QString& name)
{
    return term.iri == name || termKey(term.label) == termKey(name);
}

ClassOrTerm findParent(const Ontology& ontology, const RunResult& run, const QString& name)
{
    const Names names(ontology);
    try {
        const TermId cls = names.findClass(name);
        return {ontology.terms().string(cls), names.label(cls)};
    } catch (const Error&) {
        for (const ClassOrTerm& term : newTermsOf(ontology, run.proposals, run.unplaced)) {
            if (isMeant(term, name))
                return term;
        }
        throw;
    }
}

const UnplacedTerm& findUnplaced(const RunResult& run, const QString& name)
{
    const auto found =
        std::ranges::find_if(run.unplaced, [&](const UnplacedTerm& each) { return isMeant(each.term, name); });
    if (found == run.unplaced.end())
        throw Error(Tr::tr("The run has no unplaced term “%1”.").arg(name));
    return *found;
}

} // namespace

std::vector<Option> taxonomyOptions()
{
    return {{"--owl", Tr::tr("Write the taxonomy as a new ontology, in the syntax of the extension"), "FILE"},
            {"--iri", Tr::tr("The IRI of that ontology; without FILE, new classes are named after it"), "IRI"}};
}

void checkOwlOptions(const Invocation& invocation, const QStringList& inputs)
{
    if (!invocation.has("--owl"))
        return;
    const QString path = invocation.value("--owl");
    refuseOverwriting(path, inputs);
    if (QFileInfo::exists(path))
        throw Error(Tr::tr("The file exists, and may hold decisions. Give --owl another name."), path);
    if (QFileInfo(path).absoluteFilePath() == QFileInfo(invocation.value("--output")).absoluteFilePath())
        throw Error(Tr::tr("The run file and the ontology need different names."), path);
}

void writeOwl(const Invocation& invocation, const Ontology& source, const RunResult& run)
{
    const QString iri = invocation.value("--iri");
    createOntologyFile(*taxonomyOntology(source, run.proposals, run.unplaced, iri), invocation.value("--owl"),
                       invocation.progress);
}

void printUnplaced(const QList<UnplacedTerm>& unplaced)
{
    if (unplaced.isEmpty())
        return;
    QStringList lines{Tr::tr("Found no convincing parent for %Ln term(s):", nullptr, int(unplaced.size()))};
    for (const auto& [term, candidates] : unplaced.mid(0, unplacedShown)) {
        lines << (candidates.isEmpty() ? term.label
                                       : Tr::tr("%1 (perhaps under %2, %3%)")
                                             .arg(term.label, candidates.front().parent.label,
                                                  QString::number(shownPercent(candidates.front().confidence))));
    }
    if (unplaced.size() > unplacedShown)
        lines << Tr::tr("… A run file lists all as “unplaced”.");
    printNote(lines.join("\n  "));
}

std::vector<Proposal> edgesAsChosen(const Invocation& invocation, const Ontology& ontology, const RunResult& run,
                                    std::vector<Proposal> accepted)
{
    if (invocation.has("--property") || invocation.has("--form"))
        throw Error(Tr::tr("--property and --form are for relations, not for is-a edges."));
    const SubclassProposer proposer(ontology);
    std::optional<ClassOrTerm> parent;
    if (invocation.has("--parent"))
        parent = findParent(ontology, run, invocation.value("--parent"));
    for (Proposal& proposal : accepted) {
        if (proposal.kind != ProposalKind::Subclass)
            throw Error(Tr::tr("--parent and --place are for is-a edges, and proposal %1 is none.").arg(proposal.id));
        if (parent)
            proposal = proposer.withParent(proposal, *parent);
        if (invocation.has("--reverse"))
            proposal = reversedSubclass(ontology.terms(), proposal);
    }
    for (const QString& name : invocation.values("--place")) {
        const UnplacedTerm& term = findUnplaced(run, name);
        if (!parent && term.candidates.isEmpty())
            throw Error(Tr::tr("“%1” has no candidate. Name its parent with --parent.").arg(name));
        accepted.push_back(placing(proposer, term, parent ? *parent : term.candidates.front().parent));
    }
    if (invocation.has("--label") && accepted.size() == 1) {
        const std::optional<ClassOrTerm> term = newTermOf(ontology, accepted.front());
        if (!term)
            throw Error(Tr::tr("--label is for a new class, and this edge has none."));
        accepted.front() = withTermLabelled(ontology, accepted.front(), {term->iri, invocation.value("--label")});
    }
    return accepted;
}

} // namespace axiomat::cli

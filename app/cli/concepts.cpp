#include "app/cli/concepts.h"

#include "app/cli/console.h"
#include "learners/concepts/conceptlearner.h"
#include "learners/concepts/drafts.h"
#include "learners/concepts/extension.h"
#include "learners/concepts/instancereader.h"
#include "model/base/strings.h"
#include "model/base/tr.h"
#include "model/syntax/manchester/lineparser.h"

#include <map>

namespace axiomat::cli {
namespace {

Proposal redefined(const ConceptProposer& proposer, const InstanceData& data, const Proposal& proposal,
                   const QString& text)
{
    const ParsedLine line = LineParser(Names(*data.ontology)).parse(text, Sort::ClassExpression);
    if (!line.expression)
        throw Error(
            Tr::tr("--definition, at character %1: %2").arg(QString::number(line.errorPosition + 1), line.error));
    const QStringList members = irisOf(data, membersOf(data, *line.expression));
    printNote(Tr::tr("Individuals that meet the definition: %L1.").arg(members.size()));
    return proposer.redefined(proposal, *line.expression, members);
}

/// The class or individual of a concept that the user means by its IRI, the end of that, or its label.
QString memberNamed(const Names& names, const ConceptDraft& draft, const QString& name)
{
    const QStringList members = (isOfClasses(draft) ? draft.classes : QStringList()) + draft.individuals;
    if (members.contains(name))
        return name;
    QStringList meant;
    for (const QString& member : members) {
        const TermId term = names.ontology().terms().iri(member);
        if (QStringList{names.label(term), toQString(localName(names.ontology().terms().text(term)))}.contains(
                name.simplified(), Qt::CaseInsensitive))
            meant << member;
    }
    if (meant.isEmpty())
        throw Error(Tr::tr("The concept has no member “%1”.").arg(name));
    if (meant.size() > 1)
        throw Error(Tr::tr("“%1” names several members, such as %2. Give the IRI.").arg(name, meant.front()));
    return meant.front();
}

} // namespace

std::vector<Option> conceptOptions()
{
    using enum Option::Kind;
    return {{"--label", Tr::tr("Call the one accepted concept, or the new class of an edge, by this name"), "NAME"},
            {"--definition", Tr::tr("Define the one accepted concept by this class expression in Manchester syntax"),
             "TEXT"},
            {"--drop", Tr::tr("Take this member out of the one accepted concept; may be repeated"), "NAME", Repeated},
            {"--classify", Tr::tr("Also assert the individuals of the accepted concepts"), {}, Flag}};
}

std::vector<Proposal> conceptsAsChosen(const Invocation& invocation, const OntologyPtr& ontology,
                                       const std::vector<RunResult>& runs, std::vector<Proposal> accepted)
{
    const bool isOneEdge = accepted.size() == 1 && accepted.front().kind == ProposalKind::Subclass;
    for (const char* option : {"--label", "--definition", "--drop"}) {
        if (isOneEdge && std::string_view(option) == "--label")
            continue;
        if (invocation.has(option) && (accepted.size() != 1 || !hasConcept(accepted.front())))
            throw Error(Tr::tr("%1 needs exactly one accepted proposal, which is a concept.").arg(option));
    }
    if (std::ranges::none_of(accepted, hasConcept)) {
        if (invocation.has("--classify") && !accepted.empty())
            throw Error(Tr::tr("--classify is for concepts that are accepted."));
        return accepted;
    }
    std::map<QStringList, InstanceData> dataByAboxes;
    const auto dataFor = [&](const Proposal& proposal) {
        const auto run = std::ranges::find_if(runs, [&](const RunResult& each) {
            return std::ranges::count(each.proposals, proposal.id, &Proposal::id) > 0;
        });
        const auto [entry, isNew] = dataByAboxes.try_emplace(aboxesOf(run->arguments));
        if (isNew) {
            InstanceReading reading = readInstances(ontology, entry->first, invocation.progress);
            printDiagnostics(reading.diagnostics);
            entry->second = std::move(reading.data);
        }
        return &entry->second;
    };
    const ConceptProposer withoutAboxes(*ontology);
    for (Proposal& proposal : accepted) {
        if (!hasConcept(proposal))
            continue;
        const ConceptDraft found = conceptIn(proposal);
        const bool bringsWholes =
            found.kind == ConceptDraft::Kind::Composite && (invocation.has("--classify") || !found.isExact);
        const InstanceData* data =
            bringsWholes || invocation.has("--definition") || invocation.has("--drop") ? dataFor(proposal) : nullptr;
        const ConceptProposer proposer = data ? ConceptProposer(*ontology, data->ontology) : withoutAboxes;
        if (data && invocation.has("--definition"))
            proposal = redefined(proposer, *data, proposal, invocation.value("--definition"));
        ConceptDraft draft = conceptIn(proposal);
        for (const QString& name : invocation.values("--drop"))
            draft.dropped << memberNamed(Names(data ? *data->ontology : *ontology), draft, name);
        draft.classifies = invocation.has("--classify");
        proposal = proposer.revised(proposal, draft);
        if (invocation.has("--label"))
            proposal = proposer.renamed(proposal, invocation.value("--label"));
    }
    return accepted;
}

} // namespace axiomat::cli

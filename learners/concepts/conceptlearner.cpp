#include "learners/concepts/conceptlearner.h"

#include "learners/concepts/drafts.h"
#include "learners/concepts/instancereader.h"
#include "learners/concepts/namesuggester.h"
#include "learners/concepts/novelty.h"
#include "learners/concepts/paper/paper.h"
#include "learners/concepts/recommended/recommended.h"
#include "learners/concepts/standing.h"
#include "learners/core/commonparameters.h"
#include "learners/core/otherontologies.h"
#include "learners/core/prerequisites.h"
#include "model/base/files.h"
#include "model/base/parallel.h"
#include "model/base/tr.h"

namespace axiomat {
namespace {

constexpr std::size_t traitsKept = 6;

std::vector<Parameter> inputParameters()
{
    const QString filter = Tr::tr("Ontologies (*.owl *.rdf *.ttl *.nt *.owx *.ofn *.omn *.obo *.gz);;All files (*)");
    return {{.id = "abox",
             .label = Tr::tr("ABoxes"),
             .help = Tr::tr("Optional: files and folders with further individuals, one file for each document."),
             .kind = Parameter::Kind::Corpus,
             .defaultValue = QStringList(),
             .fileFilter = filter,
             .optional = true},
            {.id = "names-from",
             .label = Tr::tr("Names from"),
             .help = Tr::tr("Optional: another ontology of the same domain, whose classes suggest names."),
             .kind = Parameter::Kind::File,
             .defaultValue = QString(),
             .emptyText = Tr::tr("None"),
             .fileFilter = filter,
             .isOntology = true}};
}

/// Whether anything is declared as an individual or has a class of the user's.
bool hasIndividuals(const Ontology& ontology)
{
    return std::ranges::any_of(ontology.graph().withPredicate("rdf:type"_term), [&](const Triple& typing) {
        return typing.object == "owl:NamedIndividual"_term || typing.object == "owl:Thing"_term ||
               (!ontology.terms().isReserved(typing.object) && ontology.isClass(typing.object));
    });
}

class ConceptLearner : public Learner, public Prerequisites {
public:
    QString lack(const Ontology& ontology, const Arguments& given) const override
    {
        return aboxesOf(given).isEmpty() && !hasIndividuals(ontology)
                   ? Tr::tr("Needs individuals, in the ontology or in ABoxes.")
                   : QString();
    }

    LearnerInfo describe() const override
    {
        std::vector<Parameter> parameters = inputParameters();
        std::ranges::move(commonParameters(0), std::back_inserter(parameters));
        std::ranges::move(discoveryParameters(), std::back_inserter(parameters));
        std::ranges::move(paperConceptParameters(), std::back_inserter(parameters));
        return {.id = conceptLearnerId,
                .title = Tr::tr("Concepts"),
                .summary = Tr::tr("Discover new classes in the individuals and their relations"),
                .parameters = std::move(parameters)};
    }

    RunResult run(const Reasoner& reasoner, const Arguments& arguments, const QSet<QString>& decided,
                  const RunContext& context) const override
    {
        return runOn(reasoner.ontology(), arguments, decided, context);
    }

    RunResult runOn(const OntologyPtr& ontology, const Arguments& arguments, const QSet<QString>& decided,
                    const RunContext& context) const override
    {
        const InstanceReading reading = readInstances(ontology, aboxesOf(arguments), context.progress);
        const InstanceData& data = reading.data;
        if (data.size() == 0)
            throw Error(Tr::tr("There are no individuals to learn from. Name ABoxes that hold some."));
        std::vector<FoundConcept> found = wantsPaperMethod(arguments)
                                              ? paperConcepts(data, arguments, context.progress)
                                              : discoverConcepts(data, arguments, context.progress);
        RunResult result{.proposals = proposeConcepts(*ontology, data, std::move(found), arguments, decided, context),
                         .diagnostics = reading.diagnostics};
        if (!reading.digest.isEmpty())
            result.inputDigests["abox"] = reading.digest;
        return result;
    }
};

struct Candidate {
    const FoundConcept* found;
    ConceptDraft draft;
    QString id;
};

/// Those that are new and undecided, best first, up to the limit.
std::vector<Candidate> candidatesAmong(const InstanceData& data, const std::vector<FoundConcept>& found,
                                       const Arguments& arguments, const QSet<QString>& decided,
                                       const RunContext& context)
{
    const std::vector<ConceptStanding> standings = standingsOf(data, found, context.progress);
    const Names names(*data.ontology, context.languages);
    const qint64 limit = limitOf(arguments) > 0 ? limitOf(arguments) : maxProposals;
    std::vector<Candidate> candidates;
    QSet<QString> ids;
    for (std::size_t index = 0; index < found.size() && std::ssize(candidates) < limit; ++index) {
        if (!standings[index].isNew)
            continue;
        ConceptDraft draft = draftOf(names, data, found[index], standings[index]);
        QString id = conceptId(draft);
        // Two groups may have one description.
        if (ids.contains(id) && !draft.isExact)
            id = digestOf((id + irisOf(data, found[index].members).join('\n')).toUtf8()).left(id.size());
        if (!ids.contains(id) && !decided.contains(id))
            candidates.push_back({&found[index], std::move(draft), id});
        ids << id;
    }
    return candidates;
}

} // namespace

const Learner& conceptLearner()
{
    static const ConceptLearner learner;
    return learner;
}

QStringList aboxesOf(const Arguments& arguments)
{
    return arguments["abox"].toStringList();
}

std::vector<Proposal> proposeConcepts(const Ontology& ontology, const InstanceData& data,
                                      std::vector<FoundConcept> found, const Arguments& arguments,
                                      const QSet<QString>& decided, const RunContext& context)
{
    std::erase_if(found, [&](const FoundConcept& each) { return each.confidence < minConfidenceOf(arguments); });
    eraseKnownConcepts(data, found);
    std::vector<Candidate> candidates = candidatesAmong(data, found, arguments, decided, context);

    NameSuggester suggester(data, context.others ? context.others->of("names-from") : nullptr);
    QStringList labels;
    std::vector<ConceptDraft*> drafts;
    for (Candidate& candidate : candidates) {
        context.progress.report(Tr::tr("Naming the concepts"));
        candidate.draft.otherNames = suggester.take(*candidate.found);
        labels << candidate.draft.otherNames.takeFirst();
        drafts.push_back(&candidate.draft);
    }
    const std::vector<TermId> iris = stableIris(*data.ontology, labels);
    giveIrisToParts(*data.ontology, drafts);

    const ConceptProposer proposer(ontology, data.ontology);
    const Names names(*data.ontology, context.languages);
    const TraitCensus census(data);
    std::vector<Proposal> proposals(candidates.size());
    parallelFor(candidates.size(), [&](std::size_t index) {
        context.progress.report(Tr::tr("Describing the concepts"), double(index) / double(candidates.size()));
        const auto& [each, draft, id] = candidates[index];
        Proposal& proposal = proposals[index] = proposer.propose(
            {ontology.terms().string(iris[index]), labels.at(qsizetype(index))}, withIndividuals(draft, data, *each));
        proposal.id = id;
        proposal.confidence = std::clamp(each->confidence, 0.0, 1.0);
        proposal.evidence = each->evidence;
        proposal.measures = each->measures + traitMeasures(names, census.distinctionsOf(each->members, traitsKept));
    });
    return proposals;
}

} // namespace axiomat

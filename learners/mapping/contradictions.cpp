#include "learners/mapping/contradictions.h"

#include "learners/mapping/repair.h"
#include "learners/mapping/task.h"
#include "model/base/tr.h"
#include "model/review/mapping.h"

#include <set>

namespace axiomat {

QSet<QString> contradictingMappings(const OntologyPtr& open, const OntologyPtr& other,
                                    const std::vector<Proposal>& proposals, const Progress& progress)
{
    std::vector<Match> matches;
    std::set<EntityPair> pairs;
    QStringList ids;
    for (const Proposal& proposal : proposals) {
        const EntityPair pair{open->terms().findIri(proposal.subject), other->terms().findIri(proposal.object)};
        if (isOwlMapping(proposal) && pair.source && pair.target) {
            matches.push_back({pair, mappingIn(proposal).relation});
            pairs.insert(pair);
            ids << proposal.id;
        }
    }
    if (matches.empty())
        return {};
    MappingTask task = mappingTaskOf(open, other);
    // A change of mind replaces the earlier relation.
    std::erase_if(task.accepted, [&](const Match& match) { return pairs.contains(match.pair); });
    QSet<QString> refused;
    for (qsizetype index = 0; const bool isKept : coherenceFilter(task, progress)(matches)) {
        if (const QString& id = ids[index++]; !isKept)
            refused << id;
    }
    return refused;
}

bool isOwlMapping(const Proposal& proposal)
{
    return proposal.kind == ProposalKind::Mapping && !isSkosMapping(proposal);
}

QString contradictionText()
{
    return Tr::tr("With the other ontology and the accepted mappings, a class or property could have no members.");
}

} // namespace axiomat

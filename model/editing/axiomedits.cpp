#include "model/editing/axiomedits.h"

#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/editing/draft.h"
#include "model/editing/mentions.h"
#include "model/editing/removal.h"
#include "model/mapping/axiomwriter.h"

namespace axiomat {
namespace {

void checkIsNew(const Ontology& ontology, const Axiom& axiom)
{
    const std::vector<Expression> operands = canonical(ontology.terms(), axiom).operands;
    const bool isSet = signatureOf(axiom.construct).unordered && signatureOf(axiom.construct).sorts.size() == 1;
    if ((isSet || axiom.is(Construct::SubClassOf)) &&
        (operands.size() < axiom.operands.size() || std::ranges::adjacent_find(operands) != operands.end()))
        throw Error(Tr::tr("The axiom has the same thing on two sides."));
    if (!headsOf(ontology, axiom).empty())
        throw Error(Tr::tr("The ontology states that already."));
}

} // namespace

ChangeSet addAxiom(const Ontology& ontology, const Axiom& axiom)
{
    checkIsNew(ontology, axiom);
    return restated(ontology, {}, axiom);
}

ChangeSet removeAxiom(const Ontology& ontology, const Axiom& axiom)
{
    return withoutStatements(ontology, ownHeads(ontology, headsOf(ontology, axiom)));
}

ChangeSet replaceAxiom(const Ontology& ontology, const Axiom& old, const Axiom& revised)
{
    const std::vector<Triple> heads = headsOf(ontology, old);
    const std::vector<Triple> own = ownHeads(ontology, heads);
    if (headsOf(ontology, revised) == heads)
        return {};
    checkIsNew(ontology, revised);
    return restated(ontology, own, revised);
}

ChangeSet restated(const Ontology& ontology, const std::vector<Triple>& heads, const Axiom& revised)
{
    Draft draft(ontology);
    draft.apply(withoutStatements(ontology, heads));
    if (!headsOf(draft.ontology(), revised).empty())
        return draft.change();
    std::vector<std::vector<Expression>> sets = authorsAnnotations(ontology, heads);
    if (sets.empty())
        sets.emplace_back();
    std::vector<Triple> triples;
    for (std::vector<Expression>& notes : sets)
        AxiomWriter(ontology.terms(), triples).add({revised.construct, noTerm, revised.operands, std::move(notes)});
    draft.add(std::move(triples));
    return draft.change();
}

} // namespace axiomat

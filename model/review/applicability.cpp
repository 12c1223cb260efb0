#include "model/review/applicability.h"

#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/review/subclass.h"

#include <algorithm>

namespace axiomat {
namespace {

/// A proposal may come from a run on another ontology, or from before a class was deleted.
void checkClassesExist(const Ontology& ontology, const Proposal& proposal)
{
    if (proposal.kind == ProposalKind::Mapping &&
        ontology.kindOf(ontology.terms().iri(proposal.subject)) == Construct::Iri &&
        !ontology.graph().object(ontology.terms().iri(proposal.subject), "rdf:type"_term))
        throw Error(Tr::tr("Proposal %1 is about %2, which is no class or property of this ontology.")
                        .arg(proposal.id, proposal.subject));
    const std::vector<Axiom> axioms = parseAxioms(ontology.terms(), proposal.axioms);
    QSet<TermId> declared;
    for (const Axiom& axiom : axioms) {
        if (axiom.is(Construct::Declaration) && axiom[0].is(Construct::Class))
            declared << axiom[0].term;
    }
    for (const Axiom& axiom : axioms) {
        forEachLeaf(axiom, [&](const Expression& each) {
            if (each.is(Construct::Class) && !ontology.isClass(each.term) && !ontology.terms().isReserved(each.term) &&
                !declared.contains(each.term))
                throw Error(Tr::tr("Proposal %1 is about %2, which is no class of this ontology.")
                                .arg(proposal.id, ontology.terms().string(each.term)));
        });
    }
}

QString lettersOf(QString label)
{
    return label.removeIf([](QChar c) { return !c.isLetterOrNumber(); }).toCaseFolded();
}

/// Since the run, another class may have taken the IRI that a term was to get.
void checkTermsKeepTheirIris(const Ontology& ontology, const Proposal& proposal)
{
    Terms& terms = ontology.terms();
    const std::optional<NamedEdge> edge = edgeIn(terms, proposal.axioms);
    for (const ClassOrTerm& end : edge ? QList{edge->child, edge->parent} : QList<ClassOrTerm>()) {
        const std::vector<TermId> names = Names(ontology).allNames(terms.iri(end.iri));
        const auto isSame = [&](TermId name) { return lettersOf(terms.string(name)) == lettersOf(end.label); };
        if (!end.label.isEmpty() && !names.empty() && std::ranges::none_of(names, isSame))
            throw Error(Tr::tr("Proposal %1 gives “%2” the IRI %3, which is now that of “%4”. Learn again.")
                            .arg(proposal.id, end.label, end.iri, terms.string(names.front())));
    }
}

} // namespace

void checkApplicable(const Ontology& ontology, const Proposal& proposal)
{
    checkClassesExist(ontology, proposal);
    if (proposal.kind == ProposalKind::Subclass)
        checkTermsKeepTheirIris(ontology, proposal);
}

} // namespace axiomat

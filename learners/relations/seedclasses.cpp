#include "learners/relations/seedclasses.h"

#include "learners/keyphrases/keyphrases.h"
#include "learners/keyphrases/phraseclasses.h"
#include "model/syntax/functional.h"

namespace axiomat::relations {

namespace {

/// The paper's experts kept 102.
constexpr std::size_t seedCount = 100;
/// What the classes are named after if there is no ontology at all.
constexpr std::string_view placeholderIri = "http://example.org/ontology";

} // namespace

OntologyPtr withSeedClasses(const Ontology& ontology, const Corpus& corpus, const Progress& progress)
{
    QStringList phrases;
    for (const KeyPhrase& phrase : keyPhrasesOfCorpus(corpus, {.limit = seedCount}, progress))
        phrases.append(phrase.text);
    std::vector<Triple> header;
    if (ontology.graph().size() == 0)
        header.push_back({ontology.terms().iri(placeholderIri), "rdf:type"_term, "owl:Ontology"_term});
    const OntologyPtr named = ontology.applied(ontology.own().effectOf(header));
    return named->applied(classesFromPhrases(*named, phrases, noTerm, progress).change);
}

void declareClasses(Proposal& proposal, const Ontology& seeded)
{
    Terms& terms = seeded.terms();
    for (const TermId cls : {terms.iri(proposal.subject), terms.iri(proposal.object)}) {
        const Axiom label =
            make(Construct::AnnotationAssertion, leaf(Construct::AnnotationProperty, "rdfs:label"_term),
                 leaf(Construct::Iri, cls), leaf(Construct::Literal, seeded.graph().object(cls, "rdfs:label"_term)));
        proposal.axioms << functionalText(terms, make(Construct::Declaration, namedClass(cls)))
                        << functionalText(terms, label);
    }
}

} // namespace axiomat::relations

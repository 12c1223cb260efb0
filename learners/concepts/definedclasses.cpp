#include "learners/concepts/definedclasses.h"

#include "model/mapping/axiomreader.h"

namespace axiomat {

std::vector<DefinedClass> definedClassesIn(const Ontology& ontology)
{
    using enum Construct;
    std::vector<DefinedClass> defined;
    const auto add = [&](const Expression& cls, const Expression& definition) {
        if (cls.is(Class) && !ontology.terms().isReserved(cls.term))
            defined.push_back({cls.term, definition});
    };
    AxiomReader reader(ontology.graph());
    for (const Triple& head : ontology.graph().withPredicate("owl:equivalentClass"_term)) {
        const std::optional<Axiom> axiom = reader.bareAxiom(head);
        if (axiom && axiom->is(EquivalentClasses) && (*axiom)[0].is(Class) != (*axiom)[1].is(Class)) {
            add((*axiom)[0], (*axiom)[1]);
            add((*axiom)[1], (*axiom)[0]);
        }
    }
    return defined;
}

} // namespace axiomat

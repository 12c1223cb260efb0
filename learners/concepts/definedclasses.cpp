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
    const auto isOneClassAtom = [](const Expression& atoms) {
        return atoms.operands.size() == 1 && atoms[0].is(ClassAtom) && atoms[0][1].is(Variable);
    };
    for (const TermId node : ontology.graph().subjects("rdf:type"_term, "swrl:Imp"_term)) {
        const std::optional<Axiom> rule = reader.bareAxiom({node, "rdf:type"_term, "swrl:Imp"_term});
        if (rule && std::ranges::all_of(rule->operands, isOneClassAtom))
            add((*rule)[1][0][0], (*rule)[0][0][0]);
    }
    return defined;
}

} // namespace axiomat

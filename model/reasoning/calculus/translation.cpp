#include "model/reasoning/calculus/translation.h"

#include <functional>

namespace axiomat::calculus {
namespace {

using enum Construct;

const Expression nothing = namedClass("owl:Nothing"_term);

/// Calls `visit` with the subclass axioms that together mean the same; false if there are none such.
/// An individual stands for the class of it alone.
template <typename Visit>
bool forEachInclusion(const Axiom& axiom, Visit visit)
{
    const std::vector<Expression>& operands = axiom.operands;
    switch (axiom.construct) {
    case SubClassOf: visit(axiom[0], axiom[1]); break;
    case ClassAssertion: visit(axiom[1], axiom[0]); break;
    case EquivalentClasses:
    case SameIndividual:
        for (std::size_t index = 0; index < operands.size(); ++index)
            visit(axiom[index], axiom[(index + 1) % operands.size()]);
        break;
    case ObjectPropertyAssertion: visit(axiom[1], make(ObjectHasValue, axiom[0], axiom[2])); break;
    case DataPropertyAssertion: visit(axiom[1], make(DataHasValue, axiom[0], axiom[2])); break;
    case NegativeObjectPropertyAssertion:
    case NegativeDataPropertyAssertion: {
        const Construct restriction = axiom[2].is(Literal) ? DataHasValue : ObjectHasValue;
        visit(make(ObjectIntersectionOf, axiom[1], make(restriction, axiom[0], axiom[2])), nothing);
        break;
    }
    default: return false;
    }
    return true;
}

/// Notes the inverses and built-in properties anywhere in an expression.
void noteSpecialProperties(Concepts& concepts, const Expression& expression)
{
    for (const Expression& operand : expression.operands)
        noteSpecialProperties(concepts, operand);
    if (expression.is(ObjectInverseOf))
        concepts.ignore(ObjectInverseOf);
    if (!expression.is(ObjectProperty) && !expression.is(DataProperty))
        return;
    if (expression.term == "owl:bottomObjectProperty"_term || expression.term == "owl:bottomDataProperty"_term)
        concepts.roles.addDomain(concepts.roles.idOf(expression), bottom);
    else if (expression.term == "owl:topObjectProperty"_term || expression.term == "owl:topDataProperty"_term)
        concepts.ignore(expression.construct);
}

std::vector<RoleId> stepsOf(Roles& roles, const Expression& property)
{
    if (!property.is(ObjectPropertyChain))
        return {roles.idOf(property)};
    std::vector<RoleId> steps;
    for (const Expression& step : property.operands)
        steps.push_back(roles.idOf(step));
    return steps;
}

/// Calls `visit` with the role inclusions that together mean the same; false if there are none such.
bool forEachRoleInclusion(Roles& roles, const Axiom& axiom,
                          const std::function<void(const std::vector<RoleId>&, RoleId)>& visit)
{
    const auto role = [&](std::size_t index) { return roles.idOf(axiom[index % axiom.operands.size()]); };
    switch (axiom.construct) {
    case SubObjectPropertyOf:
    case SubDataPropertyOf: visit(stepsOf(roles, axiom[0]), role(1)); break;
    case EquivalentObjectProperties:
    case EquivalentDataProperties:
        for (std::size_t index = 0; index < axiom.operands.size(); ++index)
            visit({role(index)}, role(index + 1));
        break;
    case TransitiveObjectProperty: visit({role(0), role(0)}, role(0)); break;
    case SymmetricObjectProperty:
    case InverseObjectProperties:
        visit({role(0)}, inverseOf(role(1)));
        visit({inverseOf(role(1))}, role(0));
        break;
    default: return false;
    }
    return true;
}

void addDisjoint(Concepts& concepts, std::span<const Expression> operands)
{
    std::vector<ConceptId> members;
    for (const Expression& operand : operands)
        members.push_back(concepts.index(operand, Negative));
    concepts.addDisjoint(members);
}

void addOtherAxiom(Concepts& concepts, const Axiom& axiom)
{
    Roles& roles = concepts.roles;
    const std::span<const Expression> operands = axiom.operands;
    switch (axiom.construct) {
    case DisjointClasses:
    case DifferentIndividuals: return addDisjoint(concepts, operands);
    case DisjointUnion:
        addDisjoint(concepts, operands.subspan(1));
        return addAxiom(concepts, make(EquivalentClasses, axiom[0],
                                       Expression{ObjectUnionOf, noTerm, {operands.begin() + 1, operands.end()}}));
    case ObjectPropertyDomain:
    case DataPropertyDomain: return roles.addDomain(roles.idOf(axiom[0]), concepts.index(axiom[1], Positive));
    case ObjectPropertyRange:
        return roles.addDomain(inverseOf(roles.idOf(axiom[0])), concepts.index(axiom[1], Positive));
    case ReflexiveObjectProperty: return concepts.addSuper(top, concepts.self(roles.idOf(axiom[0])));
    case FunctionalObjectProperty: roles.addFunctional(roles.idOf(axiom[0])); break;
    case InverseFunctionalObjectProperty: roles.addFunctional(inverseOf(roles.idOf(axiom[0]))); break;
    case DataPropertyRange:
    case FunctionalDataProperty:
    case DisjointDataProperties: return concepts.ignoreForData(axiom.construct);
    default: break;
    }
    concepts.ignore(axiom.construct);
}

} // namespace

void addAxiom(Concepts& concepts, const Axiom& axiom)
{
    if (axiom.is(Declaration) && (axiom[0].is(Class) || axiom[0].is(NamedIndividual)))
        concepts.index(axiom[0], Neither);
    const bool isSubProperty = axiom.is(SubObjectPropertyOf) || axiom.is(SubDataPropertyOf);
    if (!isLogicalAxiom(axiom.construct) || (isSubProperty && (axiom[1].term == "owl:topObjectProperty"_term ||
                                                               axiom[1].term == "owl:topDataProperty"_term)))
        return;
    noteSpecialProperties(concepts, axiom);
    if (axiom.is(ObjectPropertyAssertion)) {
        const RoleId role = concepts.roles.idOf(axiom[0]);
        concepts.addSuper(concepts.individual(axiom[1].term), concepts.linkTo(role, axiom[2].term));
        concepts.addSuper(concepts.individual(axiom[2].term), concepts.linkTo(inverseOf(role), axiom[1].term));
        return;
    }
    if (axiom.is(SymmetricObjectProperty) || axiom.is(InverseObjectProperties))
        concepts.ignore(axiom.construct);
    const auto include = [&](const Expression& lower, const Expression& upper) {
        const ConceptId below = concepts.index(lower, Negative);
        concepts.addSuper(below, concepts.index(upper, Positive));
    };
    const auto includeRoles = [&](const std::vector<RoleId>& steps, RoleId upper) {
        concepts.roles.addChain(steps, upper);
    };
    if (!forEachInclusion(axiom, include) && !forEachRoleInclusion(concepts.roles, axiom, includeRoles))
        addOtherAxiom(concepts, axiom);
}

std::optional<Question> questionFor(Concepts& concepts, const Axiom& axiom)
{
    noteSpecialProperties(concepts, axiom);
    Question question;
    // In a conclusion, an anonymous individual means "something".
    forEachLeaf(axiom,
                [&](const Expression& each) { question.isExact = question.isExact && !each.is(AnonymousIndividual); });
    const auto ask = [&](const Expression& lower, const Expression& upper) {
        const ConceptId below = concepts.index(lower, Positive);
        question.inclusions.emplace_back(below, concepts.index(upper, Negative));
    };
    // r ∘ s ⊑ t exactly if ∃r.∃s.Q ⊑ ∃t.Q for a Q that nothing else mentions.
    const auto askRoles = [&](const std::vector<RoleId>& steps, RoleId upper) {
        const ConceptId end = concepts.fresh();
        ConceptId path = end;
        for (auto step = steps.rbegin(); step != steps.rend(); ++step)
            path = concepts.some(*step, path, Positive);
        question.inclusions.emplace_back(path, concepts.some(upper, end, Negative));
        question.isExact = false;
    };
    if (forEachInclusion(axiom, ask) || forEachRoleInclusion(concepts.roles, axiom, askRoles))
        return question;
    if (axiom.is(DisjointClasses) || axiom.is(DifferentIndividuals)) {
        for (std::size_t second = 1; second < axiom.operands.size(); ++second) {
            for (std::size_t first = 0; first < second; ++first)
                ask(make(ObjectIntersectionOf, axiom[first], axiom[second]), nothing);
        }
        return question;
    }
    if (!axiom.is(ObjectPropertyDomain) && !axiom.is(DataPropertyDomain) && !axiom.is(ObjectPropertyRange))
        return std::nullopt;
    const RoleId role = concepts.roles.idOf(axiom[0]);
    const ConceptId user = concepts.some(axiom.is(ObjectPropertyRange) ? inverseOf(role) : role, top, Positive);
    return Question{{{user, concepts.index(axiom[1], Negative)}}, false};
}

} // namespace axiomat::calculus

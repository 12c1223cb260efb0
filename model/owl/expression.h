#pragma once

#include "model/owl/construct.h"
#include "model/rdf/terms.h"

#include <vector>

namespace axiomat {

/// Expressions nested deeper are refused by every reader, so code may recurse over them.
constexpr int maxNesting = 500;

/// Any piece of OWL 2 structure as a value: an entity, a class expression, an annotation or an axiom.
/// signatureOf() says which operands a construct has. Terms belong to the ontology's table.
struct Expression {
    Construct construct = Construct::Class;
    TermId term = noTerm; ///< leaves only; a Cardinality holds the number itself
    std::vector<Expression> operands;
    std::vector<Expression> annotations; ///< on axioms and annotations only

    bool is(Construct wanted) const { return construct == wanted; }
    const Expression& operator[](std::size_t position) const { return operands[position]; }
    bool operator==(const Expression& other) const;
};

using Axiom = Expression;

inline Expression leaf(Construct construct, TermId term)
{
    return {construct, term, {}, {}};
}

inline Expression namedClass(TermId iri)
{
    return leaf(Construct::Class, iri);
}

/// For example `make(Construct::DisjointClasses, namedClass(cat), namedClass(dog))`.
template <typename... Operands>
Expression make(Construct construct, Operands&&... operands)
{
    Expression made{construct, noTerm, {}, {}};
    made.operands.reserve(sizeof...(operands));
    (made.operands.push_back(std::forward<Operands>(operands)), ...);
    return made;
}

/// An IRI, literal or blank node as the subject or value of an annotation.
Expression annotationValue(const Terms& terms, TermId value);
Expression annotation(const Terms& terms, TermId property, TermId value);

/// A total order that depends on text alone, not on term ids, except between anonymous individuals.
std::strong_ordering compare(const Terms& terms, const Expression& left, const Expression& right);

/// Sorts whatever OWL treats as a set, so that DisjointClasses(B A) becomes DisjointClasses(A B).
Expression canonical(const Terms& terms, Expression expression);

/// Calls `visit` with every leaf of the operands, left to right. Annotations are passed over.
template <typename Visit>
void forEachLeaf(const Expression& expression, Visit&& visit)
{
    if (isLeaf(expression.construct))
        visit(expression);
    for (const Expression& operand : expression.operands)
        forEachLeaf(operand, visit);
}

} // namespace axiomat

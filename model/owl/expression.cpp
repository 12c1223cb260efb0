#include "model/owl/expression.h"

#include <algorithm>

namespace axiomat {
namespace {

std::strong_ordering compareAll(const Terms& terms, const std::vector<Expression>& left,
                                const std::vector<Expression>& right)
{
    return std::lexicographical_compare_three_way(
        left.begin(), left.end(), right.begin(), right.end(),
        [&](const Expression& a, const Expression& b) { return compare(terms, a, b); });
}

} // namespace

bool Expression::operator==(const Expression& other) const
{
    return construct == other.construct && term == other.term && operands == other.operands &&
           annotations == other.annotations;
}

Expression annotationValue(const Terms& terms, TermId value)
{
    if (terms.isLiteral(value))
        return leaf(Construct::Literal, value);
    return leaf(terms.isBlank(value) ? Construct::AnonymousIndividual : Construct::Iri, value);
}

Expression annotation(const Terms& terms, TermId property, TermId value)
{
    return make(Construct::Annotation, leaf(Construct::AnnotationProperty, property), annotationValue(terms, value));
}

std::strong_ordering compare(const Terms& terms, const Expression& left, const Expression& right)
{
    if (left.construct != right.construct)
        return left.construct <=> right.construct;
    if (isLeaf(left.construct))
        return left.is(Construct::Cardinality) ? left.term <=> right.term : terms.compare(left.term, right.term);
    const auto order = compareAll(terms, left.operands, right.operands);
    return std::is_neq(order) ? order : compareAll(terms, left.annotations, right.annotations);
}

Expression canonical(const Terms& terms, Expression expression)
{
    const auto before = [&](const Expression& a, const Expression& b) { return std::is_lt(compare(terms, a, b)); };
    for (auto* parts : {&expression.operands, &expression.annotations}) {
        for (Expression& part : *parts)
            part = canonical(terms, std::move(part));
    }
    if (const Signature& signature = signatureOf(expression.construct); signature.unordered) {
        const auto fixedCount = static_cast<std::ptrdiff_t>(signature.sorts.size() - 1);
        std::sort(expression.operands.begin() + fixedCount, expression.operands.end(), before);
    }
    std::ranges::sort(expression.annotations, before);
    return expression;
}

} // namespace axiomat

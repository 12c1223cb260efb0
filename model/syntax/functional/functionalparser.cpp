#include "model/syntax/functional/functionalparser.h"

#include "model/base/tr.h"

#include <charconv>

namespace axiomat {
namespace {

using enum Construct;

QString describe(Sort sort)
{
    if (sort == Sort::Axiom)
        return Tr::tr("an axiom");
    if (fits(Class, sort) && sort != Sort::Entity)
        return Tr::tr("a class");
    if (fits(NamedIndividual, sort) && sort != Sort::Entity)
        return Tr::tr("an individual");
    if (sort == Sort::Literal)
        return Tr::tr("a literal");
    return sort == Sort::Cardinality ? Tr::tr("a number") : Tr::tr("another kind of operand");
}

void parseOperands(Cursor& cursor, Expression& into, int depth)
{
    const Signature& signature = signatureOf(into.construct);
    into.operands.reserve(signature.least);
    while (into.operands.size() < signature.least || (into.operands.size() < signature.most && cursor.peek() != ')'))
        into.operands.push_back(parseFunctional(cursor, signature.sortAt(into.operands.size()), depth + 1));
}

Expression parseCall(Cursor& cursor, Construct construct, int depth)
{
    if (depth > maxNesting)
        cursor.fail(Tr::tr("Expressions are nested more than %1 deep, which is the limit.").arg(maxNesting));
    Expression call{construct};
    cursor.expect('(');
    if (isLeaf(construct)) {
        call.term = parseFunctional(cursor, Sort::Iri, depth).term;
    } else {
        if (isAxiom(construct) || construct == Annotation)
            call.annotations = parseFunctionalAnnotations(cursor, depth + 1);
        parseOperands(cursor, call, depth);
    }
    cursor.expect(')');
    return call;
}

Expression parseKey(Cursor& cursor, Sort sort, int depth)
{
    Expression key{KeyProperties};
    cursor.expect('(');
    while (!cursor.accept(')'))
        key.operands.push_back(parseFunctional(
            cursor, sort == Sort::DataKey ? Sort::DataProperty : Sort::ObjectPropertyExpression, depth + 1));
    return key;
}

} // namespace

Expression parseFunctional(Cursor& cursor, Sort sort, int depth)
{
    if (sort == Sort::ObjectKey || sort == Sort::DataKey)
        return parseKey(cursor, sort, depth);
    if (sort == Sort::Facet) {
        Expression facet{FacetRestriction};
        parseOperands(cursor, facet, depth);
        return facet;
    }
    const char next = cursor.peek();
    if (next == '"' && fits(Literal, sort))
        return leaf(Literal, cursor.literal());
    const std::string_view word = cursor.peekWord();
    if (next == '<' || word.find(':') != std::string_view::npos) {
        const std::optional<Construct> construct = word.starts_with("_:") ? AnonymousIndividual : leafFor(sort);
        if (construct && fits(*construct, sort))
            return leaf(*construct, cursor.resource());
    } else if (sort == Sort::Cardinality) {
        TermId number = 0;
        const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
        if (error == std::errc() && end == word.data() + word.size()) {
            cursor.word();
            return leaf(Cardinality, number);
        }
    } else if (const auto construct = constructNamed(word); construct && fits(*construct, sort)) {
        if (!isLeaf(*construct) || *construct == Variable || sort == Sort::Entity) {
            cursor.word();
            return parseCall(cursor, *construct, depth);
        }
    }
    cursor.failExpecting(describe(sort));
}

std::vector<Expression> parseFunctionalAnnotations(Cursor& cursor, int depth)
{
    std::vector<Expression> annotations;
    while (cursor.peek() == 'A' && cursor.peekWord() == "Annotation") {
        cursor.word();
        annotations.push_back(parseCall(cursor, Annotation, depth));
    }
    return annotations;
}

} // namespace axiomat

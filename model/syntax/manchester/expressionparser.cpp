#include "model/syntax/manchester/expressionparser.h"

#include "model/base/tr.h"
#include "model/owl/manchesterprinter.h"
#include "model/syntax/manchester/frames.h"

#include <charconv>

namespace axiomat::manchester {
namespace {

using enum Construct;

struct Quantifier {
    Construct object;
    Construct data;
};

constexpr auto quantifiers = std::to_array<Quantifier>({
    {ObjectSomeValuesFrom, DataSomeValuesFrom},
    {ObjectAllValuesFrom, DataAllValuesFrom},
    {ObjectHasValue, DataHasValue},
    {ObjectHasSelf, ObjectHasSelf},
    {ObjectMinCardinality, DataMinCardinality},
    {ObjectMaxCardinality, DataMaxCardinality},
    {ObjectExactCardinality, DataExactCardinality},
});

/// The OWL API takes the words between operands in any letter case.
bool isWordOf(std::string_view word, Construct construct)
{
    const auto matches = [&](std::string_view wanted) {
        return word.size() == wanted.size() && qstrnicmp(word.data(), wanted.data(), word.size()) == 0;
    };
    return matches(manchesterWord(construct)) || (construct == ObjectIntersectionOf && matches("that"));
}

const Quantifier* quantifierNamed(std::string_view word)
{
    const auto* found =
        std::ranges::find_if(quantifiers, [&](const Quantifier& each) { return isWordOf(word, each.object); });
    return found == quantifiers.end() ? nullptr : found;
}

int heightOf(const Expression& expression)
{
    int height = 0;
    for (const Expression& operand : expression.operands)
        height = std::max(height, 1 + heightOf(operand));
    return height;
}

} // namespace

QString ExpressionParser::describe(Construct kind)
{
    switch (kind) {
    case Class: return Tr::tr("a class");
    case Datatype: return Tr::tr("a datatype");
    case NamedIndividual: return Tr::tr("an individual");
    case Variable: return Tr::tr("a variable");
    case Iri: return Tr::tr("an IRI");
    default: return Tr::tr("a property");
    }
}

Expression ExpressionParser::operand(Sort sort)
{
    switch (sort) {
    case Sort::ClassExpression:
    case Sort::DataRange: {
        Expression expression = junction(sort == Sort::DataRange, true, 0);
        limitNesting(heightOf(expression));
        return expression;
    }
    case Sort::ObjectPropertyExpression: return objectProperty();
    case Sort::SubObjectProperty: {
        Expression chain = make(ObjectPropertyChain, objectProperty());
        while (acceptWord(m_cursor, "o"))
            chain.operands.push_back(objectProperty());
        return chain.operands.size() == 1 ? chain[0] : chain;
    }
    case Sort::Literal: return literal();
    case Sort::AnnotationValue: return isAtLiteral() ? literal() : operand(Sort::AnnotationSubject);
    case Sort::IndividualArgument: return m_cursor.accept('?') ? named(Variable) : operand(Sort::Individual);
    case Sort::DataArgument: return m_cursor.accept('?') ? named(Variable) : literal();
    default: break;
    }
    if (fits(AnonymousIndividual, sort) && m_cursor.peek() == '_' && m_cursor.rest().starts_with("_:"))
        return named(AnonymousIndividual);
    return named(leafFor(sort).value_or(Iri));
}

void ExpressionParser::appendList(Sort sort, Expression& into)
{
    do
        into.operands.push_back(operand(sort));
    while (m_cursor.accept(','));
}

void ExpressionParser::appendKey(Axiom& into)
{
    Expression objects{KeyProperties};
    Expression data{KeyProperties};
    // The specification puts spaces between them, and the OWL API commas.
    do {
        if (isAtDataProperty())
            data.operands.push_back(named(DataProperty));
        else
            objects.operands.push_back(objectProperty());
    } while (m_cursor.accept(',') || isAtPrimary());
    into.operands.insert(into.operands.end(), {objects, data});
}

Axiom ExpressionParser::fact(const Expression& subject, bool isNegative)
{
    if (!isAtInverse()) {
        const std::size_t start = m_cursor.offset();
        if (const std::string_view name = takeName(m_cursor, describe(ObjectProperty));
            isDataProperty(name, isAtLiteral())) {
            const Expression property = namedAt(start, DataProperty);
            return make(isNegative ? NegativeDataPropertyAssertion : DataPropertyAssertion, property, subject,
                        literal());
        }
        m_cursor.moveTo(start);
    }
    const Expression property = objectProperty();
    return make(isNegative ? NegativeObjectPropertyAssertion : ObjectPropertyAssertion, property, subject,
                operand(Sort::Individual));
}

void ExpressionParser::limitNesting(int depth) const
{
    if (depth > maxNesting)
        m_cursor.fail(Tr::tr("Expressions are nested more than %1 deep, which is the limit.").arg(maxNesting));
}

Expression ExpressionParser::named(Construct kind)
{
    const std::string_view name = peekName(m_cursor);
    if (name.empty() || isKeyword(name))
        m_cursor.failExpecting(describe(kind));
    const Expression found = leaf(kind, resolve(name, kind));
    m_cursor.moveTo(m_cursor.offset() + name.size());
    return found;
}

/// Goes back for a name whose kind only what follows it could tell.
Expression ExpressionParser::namedAt(std::size_t offset, Construct kind)
{
    const std::size_t after = m_cursor.offset();
    m_cursor.moveTo(offset);
    Expression found = named(kind);
    m_cursor.moveTo(after);
    return found;
}

Expression ExpressionParser::objectProperty()
{
    if (!isAtInverse())
        return named(ObjectProperty);
    m_cursor.word();
    const bool isEnclosed = m_cursor.accept('(');
    Expression inverse = make(ObjectInverseOf, named(ObjectProperty));
    if (isEnclosed)
        m_cursor.expect(')');
    return inverse;
}

Expression ExpressionParser::literal(TermId restricted)
{
    Terms& terms = m_cursor.terms();
    if (m_cursor.peek() != '"') {
        std::string_view word = m_cursor.peekWord();
        const TermId type = bareLiteralType(word);
        if (!type)
            m_cursor.failExpecting(Tr::tr("a literal"));
        m_cursor.word();
        if (type == "xsd:float"_term)
            return leaf(Literal, terms.literal(word.substr(0, word.size() - 1), type));
        return leaf(Literal, terms.literal(word, restricted ? typeOfBound(type, restricted) : type));
    }
    const std::string_view text = m_cursor.quoted();
    if (m_cursor.accept('@'))
        return leaf(Literal, terms.taggedLiteral(text, takeName(m_cursor, Tr::tr("a language tag"))));
    if (!m_cursor.accept('^'))
        return leaf(Literal, terms.literal(text));
    m_cursor.expect('^');
    return leaf(Literal, terms.literal(text, named(Datatype).term));
}

Expression ExpressionParser::junction(bool isData, bool isUnion, int depth)
{
    const Construct word = isUnion ? ObjectUnionOf : ObjectIntersectionOf;
    const auto part = [&] { return isUnion ? junction(isData, false, depth) : primary(isData, depth + 1); };
    Expression first = part();
    if (!acceptInfix(word))
        return first;
    const Construct ofData = isUnion ? DataUnionOf : DataIntersectionOf;
    Expression all = make(isData ? ofData : word, std::move(first));
    do
        all.operands.push_back(part());
    while (acceptInfix(word));
    return all;
}

Expression ExpressionParser::primary(bool isData, int depth)
{
    // A level of an expression may take two here: one for its word, and one for its parentheses.
    limitNesting(depth / 2);
    if (acceptWord(m_cursor, "not"))
        return make(isData ? DataComplementOf : ObjectComplementOf, primary(isData, depth + 1));
    if (m_cursor.accept('(')) {
        Expression enclosed = junction(isData, true, depth);
        m_cursor.expect(')');
        return enclosed;
    }
    if (m_cursor.accept('{')) {
        Expression members{isData ? DataOneOf : ObjectOneOf};
        appendList(isData ? Sort::Literal : Sort::Individual, members);
        m_cursor.expect('}');
        return members;
    }
    if (isData)
        return datatype();
    const std::size_t start = m_cursor.offset();
    if (isAtInverse()) {
        objectProperty();
        return restriction(start, depth);
    }
    m_cursor.moveTo(start + peekName(m_cursor).size());
    if (m_cursor.offset() > start && quantifierNamed(m_cursor.peekWord()))
        return restriction(start, depth);
    m_cursor.moveTo(start);
    return named(Class);
}

/// The cursor is after the property, which begins at `start`.
Expression ExpressionParser::restriction(std::size_t start, int depth)
{
    const Quantifier* quantifier = quantifierNamed(m_cursor.peekWord());
    if (!quantifier)
        m_cursor.failExpecting(Tr::tr("“some”, “only”, “value”, “min”, “max”, “exactly” or “Self”"));
    m_cursor.word();
    const bool isSelf = quantifier->object == ObjectHasSelf ||
                        (quantifier->object == ObjectSomeValuesFrom && acceptWord(m_cursor, "Self"));
    const bool isCounting = signatureOf(quantifier->object).sortAt(0) == Sort::Cardinality;
    Expression made{isSelf ? ObjectHasSelf : quantifier->object};
    if (isCounting) {
        const std::string_view word = m_cursor.peekWord();
        TermId number = 0;
        const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
        if (error != std::errc() || end != word.data() + word.size())
            m_cursor.failExpecting(Tr::tr("a number"));
        m_cursor.word();
        made.operands.push_back(leaf(Cardinality, number));
    }
    const bool hasFiller = !isSelf && (!isCounting || isAtPrimary());
    const bool hasDataFiller = hasFiller && (made.is(ObjectHasValue) ? isAtLiteral() : isAtData());
    const std::size_t filler = m_cursor.offset();

    m_cursor.moveTo(start);
    const bool isData = !isSelf && !isAtInverse() && isDataProperty(peekName(m_cursor), hasDataFiller);
    made.operands.push_back(isData ? named(DataProperty) : objectProperty());
    m_cursor.moveTo(filler);
    if (made.is(ObjectHasValue))
        made.operands.push_back(operand(isData ? Sort::Literal : Sort::Individual));
    else if (hasFiller)
        made.operands.push_back(primary(isData, depth + 1));
    if (isData)
        made.construct = quantifier->data;
    return made;
}

Expression ExpressionParser::datatype()
{
    Expression base = named(Datatype);
    if (!m_cursor.accept('['))
        return base;
    Expression restricted = make(DatatypeRestriction, base);
    do
        restricted.operands.push_back(facet(base.term));
    while (m_cursor.accept(','));
    m_cursor.expect(']');
    return restricted;
}

Expression ExpressionParser::facet(TermId restricted)
{
    m_cursor.peek();
    // The table has ">=" before ">".
    const auto* found = std::ranges::find_if(manchesterFacets,
                                             [&](const Facet& each) { return m_cursor.rest().starts_with(each.word); });
    if (found == manchesterFacets.end())
        m_cursor.failExpecting(Tr::tr("a facet, such as “>=” or “length”"));
    m_cursor.moveTo(m_cursor.offset() + found->word.size());
    const bool isBound = found->word.size() <= 2;
    return make(FacetRestriction, leaf(Iri, found->iri), literal(isBound ? restricted : noTerm));
}

bool ExpressionParser::acceptInfix(Construct construct)
{
    const bool found = isWordOf(m_cursor.peekWord(), construct);
    if (found)
        m_cursor.word();
    return found;
}

bool ExpressionParser::isAtInverse()
{
    return m_cursor.peek() == 'i' && m_cursor.peekWord() == "inverse";
}

bool ExpressionParser::isAtLiteral()
{
    return m_cursor.peek() == '"' || bareLiteralType(m_cursor.peekWord());
}

bool ExpressionParser::isAtPrimary()
{
    const std::string_view name = peekName(m_cursor);
    if (name.empty())
        return m_cursor.peek() == '(' || m_cursor.peek() == '{';
    return !endsExpression(name) && !isWordOf(name, ObjectIntersectionOf) && !isWordOf(name, ObjectUnionOf);
}

/// Whether a data range comes next, judged by its first name or literal.
bool ExpressionParser::isAtData()
{
    const std::size_t start = m_cursor.offset();
    while (m_cursor.accept('(') || acceptWord(m_cursor, "not")) {
    }
    bool isData = false;
    if (m_cursor.accept('{')) {
        isData = isAtLiteral();
    } else if (const std::string_view name = peekName(m_cursor); !name.empty()) {
        m_cursor.moveTo(m_cursor.offset() + name.size());
        isData = m_cursor.peek() == '[' || (isKnownAs(name, Datatype) && !isKnownAs(name, Class));
    }
    m_cursor.moveTo(start);
    return isData;
}

bool ExpressionParser::isDataProperty(std::string_view name, bool byUse)
{
    const bool isData = isKnownAs(name, DataProperty);
    return isData == isKnownAs(name, ObjectProperty) ? byUse : isData;
}

bool ExpressionParser::isAtDataProperty()
{
    return !isAtInverse() && isDataProperty(peekName(m_cursor), false);
}

} // namespace axiomat::manchester

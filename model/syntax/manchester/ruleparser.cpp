#include "model/owl/manchesterprinter.h"
#include "model/syntax/manchester/expressionparser.h"
#include "model/syntax/manchester/frames.h"

// The part of ExpressionParser that reads SWRL, which the specification lacks, as the OWL API writes it.
namespace axiomat::manchester {

using enum Construct;

Axiom ExpressionParser::rule()
{
    Expression body = atoms(Body);
    if (m_cursor.peek() != '-' || !m_cursor.rest().starts_with("->"))
        m_cursor.failExpecting("“->”");
    m_cursor.moveTo(m_cursor.offset() + 2);
    return make(DLSafeRule, std::move(body), atoms(Head));
}

Expression ExpressionParser::atoms(Construct part)
{
    Expression all{part};
    if (m_cursor.peek() == '\0' || m_cursor.rest().starts_with("->") || isKeyword(m_cursor.peekWord()))
        return all;
    do
        all.operands.push_back(atom());
    while (m_cursor.accept(',') || m_cursor.accept('^'));
    return all;
}

/// The cursor is at the name, and stays there.
Construct ExpressionParser::atomKind(std::string_view name)
{
    const std::size_t start = m_cursor.offset();
    m_cursor.moveTo(start + name.size());
    const bool hasFacets = m_cursor.peek() == '[';
    std::size_t count = 0;
    bool endsInLiteral = false;
    for (char before = '('; m_cursor.accept(before) && m_cursor.peek() != ')'; before = ',', ++count) {
        endsInLiteral = isAtLiteral();
        operand(endsInLiteral ? Sort::Literal : Sort::IndividualArgument);
    }
    m_cursor.moveTo(start);

    if (hasFacets || (count == 1 && isKnownAs(name, Datatype)))
        return DataRangeAtom;
    if (count == 1 && isKnownAs(name, Class))
        return ClassAtom;
    const bool isProperty = isKnownAs(name, ObjectProperty) || isKnownAs(name, DataProperty);
    const bool looksBuiltIn = name.starts_with('<') || standardBuiltIn(name) ||
                              iriOf(name, m_cursor.prefixes).value_or("").find("/built-ins/") != std::string::npos;
    if (count == 2 && (isProperty || !looksBuiltIn))
        return isDataProperty(name, endsInLiteral) ? DataPropertyAtom : ObjectPropertyAtom;
    return count == 1 && !looksBuiltIn ? ClassAtom : BuiltInAtom;
}

Expression ExpressionParser::atom()
{
    const std::string_view name = peekName(m_cursor);
    const std::size_t start = m_cursor.offset();
    const bool isInverse = m_cursor.accept('(') ? isAtInverse() : name == "inverse";
    Expression made{ObjectPropertyAtom};
    if (isInverse) {
        made.operands.push_back(objectProperty());
        if (name.empty() && !m_cursor.accept(')'))
            made.operands.clear(); // a restriction on it
    }
    if (made.operands.empty()) {
        m_cursor.moveTo(start);
        if (name.empty()) {
            made.construct = isAtData() ? DataRangeAtom : ClassAtom;
        } else if (acceptWord(m_cursor, manchesterWord(SameIndividualAtom))) {
            made.construct = SameIndividualAtom;
        } else if (acceptWord(m_cursor, manchesterWord(DifferentIndividualsAtom))) {
            made.construct = DifferentIndividualsAtom;
        } else {
            made.construct = atomKind(name);
        }
        if (const auto standard = made.is(BuiltInAtom) ? standardBuiltIn(name) : std::nullopt) {
            m_cursor.word();
            made.operands.push_back(leaf(Iri, m_cursor.terms().iri(*standard)));
        } else if (manchesterWord(made.construct).empty()) {
            made.operands.push_back(operand(signatureOf(made.construct).sortAt(0)));
        }
    }

    const Signature& signature = signatureOf(made.construct);
    const std::size_t first = made.operands.size();
    m_cursor.expect('(');
    while (made.operands.size() < signature.least || (made.is(BuiltInAtom) && m_cursor.peek() != ')')) {
        if (made.operands.size() > first)
            m_cursor.expect(',');
        made.operands.push_back(operand(signature.sortAt(made.operands.size())));
    }
    m_cursor.expect(')');
    return made;
}

} // namespace axiomat::manchester

#include "model/syntax/manchester/entryprinter.h"

#include "model/syntax/manchester/tokens.h"

#include <utility>

namespace axiomat::manchester {

using enum Construct;

/// Whether a name on the default prefix can go without its colon.
static bool isSimpleName(std::string_view name)
{
    return isPlainName(name) && name.front() >= 'A' && !isManchesterWord(name) && !isKeyword(std::string(name) + ':');
}

EntryPrinter::EntryPrinter(std::string& out, const Terms& terms, const Prefixes& prefixes, std::string labelPrefix,
                           const Headings* headings)
    : m_out(out), m_terms(terms), m_prefixes(prefixes), m_headings(headings),
      m_spelling(terms, prefixes, std::move(labelPrefix))
{
}

void EntryPrinter::printEntry(const Section& section, const Axiom& axiom)
{
    startLine(axiom.annotations, 8);
    switch (section.shape) {
    case Shape::SubjectFirst:
    case Shape::Union: return printList(std::span(axiom.operands).subspan(1));
    case Shape::SubjectLast:
    case Shape::Chain: return print(axiom[0]);
    case Shape::Characteristic: return append(m_out, manchesterWord(axiom.construct));
    case Shape::Key:
        print(axiom[1]);
        m_out += axiom[1].operands.empty() || axiom[2].operands.empty() ? "" : ", ";
        return print(axiom[2]);
    case Shape::Fact:
    case Shape::Annotation:
        if (axiom.is(NegativeObjectPropertyAssertion) || axiom.is(NegativeDataPropertyAssertion))
            m_out += "not ";
        print(axiom[0]);
        m_out += ' ';
        return print(axiom[2]);
    }
}

void EntryPrinter::startLine(const std::vector<Expression>& annotations, std::size_t indent)
{
    constexpr std::string_view keyword = "Annotations: ";
    m_out.append(indent, ' ');
    if (annotations.empty())
        return;
    m_out.append("\n").append(indent + 4, ' ').append(keyword);
    printAnnotations(annotations, indent + 4 + keyword.size(), true);
    m_out.append(indent, ' ');
}

void EntryPrinter::printAnnotations(const std::vector<Expression>& annotations, std::size_t indent, bool isMidLine)
{
    for (const Expression& annotation : annotations) {
        if (!std::exchange(isMidLine, false) || !annotation.annotations.empty())
            startLine(annotation.annotations, indent);
        printList(annotation.operands, " ");
        m_out += &annotation == &annotations.back() ? "\n" : ",\n";
    }
}

void EntryPrinter::word(TokenRole /*role*/, std::string_view text)
{
    if (text == "[" || text == "]")
        m_restricted = text == "[" ? m_lastEntity : noTerm;
    m_out += text;
}

void EntryPrinter::term(const Expression& leaf)
{
    const std::string_view text = m_terms.text(leaf.term);
    if (leaf.is(Literal))
        return literal(leaf.term);
    if (m_terms.isBlank(leaf.term))
        return m_spelling.appendTerm(m_out, leaf.term);
    if (isEntity(leaf.construct))
        return append(m_out, nameOf(m_lastEntity = leaf.term));
    if (leaf.is(Variable) && text.starts_with(variableNamespace) && isPlainName(text.substr(variableNamespace.size())))
        return append(m_out, text.substr(variableNamespace.size()));
    append(m_out, '<', text, '>');
}

void EntryPrinter::literal(TermId value)
{
    const TermId datatype = m_terms.datatype(value);
    if (!datatype)
        return m_spelling.appendTerm(m_out, value);
    // The OWL API gives a bare number in a facet the restricted datatype, and drops signs and zeros in front.
    const std::string_view text = m_terms.text(value);
    const bool canBeBare =
        datatype == "xsd:decimal"_term || datatype == "xsd:boolean"_term ||
        (datatype == "xsd:integer"_term && toQString(text) == QString::number(toQString(text).toInt()));
    if (canBeBare && bareLiteralType(text) == datatype && (!m_restricted || m_restricted == datatype))
        return append(m_out, text);
    Spelling::appendQuoted(m_out, text);
    append(m_out, "^^", nameOf(datatype));
}

const std::string& EntryPrinter::nameOf(TermId entity)
{
    std::string& name = m_names[entity];
    if (!name.empty())
        return name;
    const std::string iri(m_terms.text(entity));
    if (m_headings && m_headings->contains(iri) && iriOf(m_headings->at(iri).name, m_prefixes) == iri)
        return name = m_headings->at(iri).name;
    m_spelling.appendTerm(name, entity);
    if (name.starts_with(':') && isSimpleName(std::string_view(name).substr(1)))
        name.erase(0, 1);
    return name;
}

} // namespace axiomat::manchester

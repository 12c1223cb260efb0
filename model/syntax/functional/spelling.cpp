#include "model/syntax/functional/spelling.h"

#include "model/base/strings.h"

namespace axiomat {

using enum Construct;

std::string Spelling::labelOf(TermId blank)
{
    if (m_labelPrefix.empty() && !m_terms.text(blank).empty())
        return std::string(m_terms.text(blank));
    return m_labelPrefix + std::to_string(m_numbers.try_emplace(blank, m_numbers.size() + 1).first->second);
}

void Spelling::appendQuoted(std::string& out, std::string_view text)
{
    out += '"';
    for (const char c : text) {
        if (c == '"' || c == '\\')
            out += '\\';
        out += c;
    }
    out += '"';
}

void Spelling::appendTerm(std::string& out, TermId term)
{
    const std::string_view text = m_terms.text(term);
    if (m_terms.isBlank(term))
        return append(out, "_:", labelOf(term));
    if (m_terms.isIri(term)) {
        const std::string name = abbreviate(text, m_prefixes);
        return name.empty() ? append(out, '<', text, '>') : append(out, name);
    }
    appendQuoted(out, text);
    if (!m_terms.language(term).empty()) {
        append(out, '@', m_terms.language(term));
    } else if (m_terms.datatype(term)) {
        out += "^^";
        appendTerm(out, m_terms.datatype(term));
    }
}

void Spelling::appendFunctional(std::string& out, const Expression& expression)
{
    if (expression.is(Cardinality))
        return append(out, std::to_string(expression.term));
    if (isLeaf(expression.construct) && !expression.is(Variable))
        return appendTerm(out, expression.term);

    const bool isBare = expression.is(FacetRestriction);
    if (!isBare)
        append(out, expression.is(KeyProperties) ? "" : nameOf(expression.construct), '(');
    if (expression.is(Variable))
        appendTerm(out, expression.term);
    const std::size_t begin = out.size();
    for (const auto* parts : {&expression.annotations, &expression.operands}) {
        for (const Expression& part : *parts) {
            if (out.size() > begin)
                out += ' ';
            const bool isDeclared = expression.is(Declaration) && isEntity(part.construct);
            if (isDeclared)
                append(out, nameOf(part.construct), '(');
            appendFunctional(out, part);
            if (isDeclared)
                out += ')';
        }
    }
    if (!isBare)
        out += ')';
}

} // namespace axiomat

#include "model/owl/rendering.h"

#include "model/base/strings.h"

namespace axiomat {
namespace {

class TokenPrinter : public ManchesterPrinter {
public:
    explicit TokenPrinter(const Names& names) : m_names(names), m_terms(names.ontology().terms()) {}

    std::vector<Token> tokens;

private:
    void word(TokenRole role, std::string_view text) override { tokens.push_back({role, toQString(text)}); }

    void term(const Expression& leaf) override
    {
        if (leaf.is(Construct::Literal))
            return literal(leaf.term);
        QString name = m_names.label(leaf.term);
        if (std::ranges::any_of(name, [](QChar c) { return c.isSpace() || QStringView(u"(){},").contains(c); }))
            name = '\'' + name + '\'';
        tokens.push_back({TokenRole::Entity, name, leaf.term});
    }

    void literal(TermId value)
    {
        const TermId datatype = m_terms.datatype(value);
        QString text = m_terms.string(value);
        if (datatype != "xsd:integer"_term && datatype != "xsd:decimal"_term && datatype != "xsd:boolean"_term) {
            text = '"' + text + '"';
            if (!m_terms.language(value).empty())
                text += '@' + toQString(m_terms.language(value));
            else if (datatype != noTerm && datatype != "xsd:string"_term)
                text += "^^" + m_names.label(datatype);
        }
        tokens.push_back({TokenRole::Literal, text});
    }

    const Names& m_names;
    const Terms& m_terms;
};

} // namespace

std::vector<Token> manchesterTokens(const Names& names, const Expression& expression)
{
    TokenPrinter printer(names);
    if (isAxiom(expression.construct) || expression.is(Construct::Annotation))
        printer.printAxiom(expression);
    else
        printer.print(expression);
    return std::move(printer.tokens);
}

QString manchesterText(const Names& names, const Expression& expression)
{
    QString text;
    for (const Token& token : manchesterTokens(names, expression))
        text += token.text;
    return text;
}

} // namespace axiomat

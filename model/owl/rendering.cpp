#include "model/owl/rendering.h"

#include "model/base/strings.h"

namespace axiomat {
namespace {

QString inQuotes(QString text, QChar mark)
{
    return mark + text.replace('\\', "\\\\").replace(mark, QString('\\') + mark) + mark;
}

/// In quotation marks unless it would be read back as one name without them.
QString asName(const QString& label)
{
    const std::string utf8 = label.toStdString();
    const bool isPlain = !isManchesterWord(utf8) && !bareLiteralType(utf8) && !utf8.ends_with(':') &&
                         utf8.find_first_of("'#?-") != 0 && utf8.find_first_of(" (){}[]<>,\"=^") == std::string::npos;
    return isPlain ? label : inQuotes(label, '\'');
}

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
        const QString label = m_names.label(leaf.term);
        const QString name = m_terms.isBlank(leaf.term) && label == "[]" ? label : asName(label);
        tokens.push_back({TokenRole::Entity, name, leaf.term});
    }

    void literal(TermId value)
    {
        const TermId datatype = m_terms.datatype(value);
        QString text = m_terms.string(value);
        if (datatype == noTerm || datatype == "xsd:float"_term || datatype != bareLiteralType(m_terms.text(value))) {
            text = inQuotes(text, '"');
            if (!m_terms.language(value).empty())
                text += '@' + toQString(m_terms.language(value));
            else if (datatype != noTerm && datatype != "xsd:string"_term)
                text += "^^" + asName(m_names.label(datatype));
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

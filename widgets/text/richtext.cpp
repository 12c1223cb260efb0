#include "widgets/text/richtext.h"

#include "model/owl/rendering.h"
#include "widgets/text/tokencolors.h"

namespace axiomat {
namespace {

constexpr QLatin1StringView entityScheme("entity:");

QString link(const Ontology& ontology, TermId entity, const QString& text, const QPalette& palette)
{
    return QString("<a href='%1%2' style='color:%3; text-decoration:%4'>%5</a>")
        .arg(entityScheme, QString::number(entity), palette.color(QPalette::Text).name(),
             QString(ontology.isDeprecated(entity) ? "line-through" : "none"), text.toHtmlEscaped());
}

QString tokenHtml(const Ontology& ontology, const Token& token, const QPalette& palette)
{
    switch (token.role) {
    case Token::Role::Entity: return link(ontology, token.entity, token.text, palette);
    case Token::Role::Literal: return coloredHtml(token.text, colorOf(token.role, palette));
    case Token::Role::Plain: return token.text.toHtmlEscaped();
    default: return "<b>" + coloredHtml(token.text, colorOf(token.role, palette)) + "</b>";
    }
}

} // namespace

QString manchesterHtml(const Names& names, const Expression& expression, const QPalette& palette)
{
    QString html;
    for (const Token& token : manchesterTokens(names, expression))
        html += tokenHtml(names.ontology(), token, palette);
    return html;
}

QString entityLink(const Names& names, TermId entity, const QPalette& palette)
{
    return link(names.ontology(), entity, names.label(entity), palette);
}

TermId linkedEntity(const QString& href)
{
    return href.startsWith(entityScheme) ? href.mid(entityScheme.size()).toUInt() : noTerm;
}

QString textHtml(const QString& text)
{
    return text.toHtmlEscaped().replace('\n', "<br>");
}

QString coloredHtml(const QString& text, const QColor& color)
{
    return QString("<span style='color:%1'>%2</span>").arg(color.name(), textHtml(text));
}

QString plainToolTip(const QString& text)
{
    return "<qt>" + textHtml(text) + "</qt>";
}

} // namespace axiomat

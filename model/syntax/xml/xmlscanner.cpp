#include "model/syntax/xml/xmlscanner.h"

#include "model/base/strings.h"
#include "model/base/tr.h"
#include "model/syntax/xml/entities.h"
#include "model/syntax/xml/tags.h"

#include <QRegularExpression>

namespace axiomat {
namespace {

/// A level of OWL takes two elements in RDF/XML.
constexpr int maxElementDepth = 2 * maxNesting;

XmlRoot findRoot(std::string_view text, std::vector<Span>* declarations)
{
    for (Tags tags(text, 0); tags.next();) {
        if (tags.kind == Markup::Declaration && declarations)
            declarations->push_back(tags.span);
        if (tags.kind == Markup::Start || tags.kind == Markup::Empty) {
            const std::string_view tag = tags.span.in(text);
            return {tags.span, tag.substr(1, tag.find_first_of(" \t\r\n/>") - 1), tags.kind == Markup::Empty};
        }
    }
    return {};
}

} // namespace

XmlRoot findXmlRoot(std::string_view text)
{
    return findRoot(text, nullptr);
}

QByteArray declaredXmlCharset(QByteArrayView bytes)
{
    static const QRegularExpression declaration(R"(\A\s*<\?xml\s[^>]*encoding\s*=\s*["']([\w.:-]+))");
    const QByteArray charset =
        declaration.match(QString::fromLatin1(bytes.first(std::min<qsizetype>(bytes.size(), 200))))
            .captured(1)
            .toLatin1();
    // A declaration that can be read byte by byte is not in UTF-16, whatever it says.
    return charset.toUpper().startsWith("UTF-16") ? QByteArray() : charset;
}

std::string withoutXmlDeclaration(std::string_view text)
{
    std::string copy(text);
    if (Tags tags(text, 0);
        tags.next() && tags.span.in(text).starts_with("<?xml") && isSpace(text[tags.span.begin + 5]))
        std::replace_if(&copy[tags.span.begin], &copy[tags.span.end], std::not_fn(isSpace), ' ');
    return copy;
}

Outline outlineXml(std::string_view text)
{
    std::vector<Span> declarations;
    const XmlRoot root = findRoot(text, &declarations);
    checkEntities(text, declarations);
    if (root.name.empty() || root.isEmpty)
        return {};
    Outline outline{.directives = {{0, root.startTag.end}}};
    append(outline.closing, "</", root.name, '>');
    int depth = 0;
    std::size_t statementBegin = 0;
    for (Tags tags(text, root.startTag.end); tags.next();) {
        if (tags.kind == Markup::Comment && depth > 0)
            outline.comments.push_back(tags.span);
        if (tags.kind > Markup::Empty)
            continue;
        if (depth == 0)
            statementBegin = tags.span.begin;
        depth += tags.kind == Markup::Start ? 1 : tags.kind == Markup::End ? -1 : 0;
        if (depth > maxElementDepth) {
            throw Error(Tr::tr("Elements are nested more than %1 deep, which is the limit.").arg(maxElementDepth), {},
                        lineAt(text, tags.span.begin));
        }
        if (depth == 0)
            outline.statements.push_back({statementBegin, tags.span.end});
        if (depth < 0) {
            outline.end = tags.span.begin;
            break;
        }
    }
    return outline;
}

std::string withRootOpened(std::string_view text)
{
    std::string opened;
    if (const XmlRoot root = findXmlRoot(text); root.isEmpty)
        append(opened, text.substr(0, root.startTag.end - 2), "></", root.name, '>', text.substr(root.startTag.end));
    return opened;
}

} // namespace axiomat

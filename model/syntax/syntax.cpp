#include "model/syntax/syntax.h"

#include "model/base/strings.h"
#include "model/base/tr.h"
#include "model/syntax/functional/functionalformat.h"
#include "model/syntax/manchester/manchesterformat.h"
#include "model/syntax/obo/oboformat.h"
#include "model/syntax/owlxml/owlxmlformat.h"
#include "model/syntax/rdf/ntriplesgrammar.h"
#include "model/syntax/rdf/rdfxml.h"
#include "model/syntax/rdf/turtle.h"
#include "model/syntax/xml/xmlscanner.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace axiomat {
namespace {

/// The start of the text, after white space and lines of comment.
QString openingOf(std::string_view text)
{
    std::size_t at = 0;
    while (at < text.size() && (isSpace(text[at]) || text[at] == '#'))
        at = text[at] == '#' ? text.find_first_of("\r\n", at) : at + 1;
    return at < text.size() ? toQString(text.substr(at, 1 << 16)) : QString();
}

bool matches(const QString& opening, const char* pattern)
{
    return QRegularExpression(pattern)
        .match(opening, 0, QRegularExpression::NormalMatch, QRegularExpression::AnchorAtOffsetMatchOption)
        .hasMatch();
}

Syntax xmlSyntax(std::string_view text)
{
    const XmlRoot root = findXmlRoot(text);
    if (toQString(root.localName()).toLower() == "html")
        throw Error(Tr::tr("This is a web page, not an ontology. A download may have saved an error or login page."));
    if (root.localName() == "Ontology" && root.startTag.in(text).find("rdf:about") == std::string_view::npos)
        return Syntax::OwlXml;
    const bool mentionsRdf = text.substr(0, root.startTag.end).find(knownNamespaces[0].iri) != std::string_view::npos;
    if (!root.name.empty() && root.localName() != "RDF" && !mentionsRdf)
        throw Error(Tr::tr("This is XML, but no ontology: its root element is <%1>.").arg(toQString(root.name)));
    return Syntax::RdfXml;
}

} // namespace

std::span<const SyntaxInfo> allSyntaxes()
{
    static const std::vector<SyntaxInfo> syntaxes{
        {Syntax::RdfXml, "rdfxml", "RDF/XML", {"owl", "rdf"}, &rdfXmlFormat()},
        {Syntax::Turtle, "turtle", "Turtle", {"ttl", "n3"}, &turtleFormat()},
        {Syntax::NTriples, "ntriples", "N-Triples", {"nt"}, &nTriplesFormat()},
        {Syntax::OwlXml, "owlxml", "OWL/XML", {"owx"}, &owlXmlFormat()},
        {Syntax::Functional, "functional", "OWL Functional Syntax", {"ofn"}, &functionalFormat()},
        {Syntax::Manchester, "manchester", "Manchester Syntax", {"omn"}, &manchesterFormat()},
        {Syntax::Obo, "obo", "OBO", {"obo"}, &oboFormat(), false},
    };
    return syntaxes;
}

const SyntaxInfo& infoOf(Syntax syntax)
{
    return *std::ranges::find(allSyntaxes(), syntax, &SyntaxInfo::syntax);
}

bool hasGzipName(const QString& path)
{
    return path.endsWith(".gz", Qt::CaseInsensitive);
}

Syntax syntaxToWrite(const QString& path)
{
    QStringList known;
    for (const SyntaxInfo& info : allSyntaxes()) {
        if (!info.writable)
            continue;
        if (info.extensions.contains(QFileInfo(hasGzipName(path) ? path.chopped(3) : path).suffix(),
                                     Qt::CaseInsensitive))
            return info.syntax;
        known << info.extensions;
    }
    throw Error(Tr::tr("The name must end in one of .%1, to say which syntax to write.").arg(known.join(", .")), path);
}

Syntax detectSyntax(std::string_view text)
{
    const QString opening = openingOf(text);
    if (matches(opening, R"(<[?!]|<[\w.-]+(:[\w.-]+)?\s|<(?i:html)>)"))
        return xmlSyntax(text);
    if (matches(opening, R"((Prefix|Ontology)\s*\()"))
        return Syntax::Functional;
    if (matches(opening, R"((Prefix|Ontology|Class|(Object|Data|Annotation)Property|Datatype|Individual):(\s|<|\z))"))
        return Syntax::Manchester;
    if (matches(opening,
                R"((![^\r\n]*+\s*+)*+(format-version:|(?!prefix:)[a-z][\w-]*:[ \t]|\[(Term|Typedef|Instance)\]))"))
        return Syntax::Obo;
    if (matches(opening, R"(\{|\[\s*\{)"))
        throw Error(
            Tr::tr("This is JSON. JSON-LD and OBO Graphs are not read; convert the ontology to Turtle or RDF/XML."));
    if (!matches(opening, R"([@<[(\0]|(?i:prefix|base)[\s<]|[\w.-]*:|[\w.-]*[^[:ascii:]]|\z)"))
        throw Error(Tr::tr("This is no ontology in a syntax that Axiomat reads. It starts with “%1”.")
                        .arg(opening.left(40).section('\n', 0, 0).trimmed()));
    return keepsToNTriples(text) ? Syntax::NTriples : Syntax::Turtle;
}

} // namespace axiomat

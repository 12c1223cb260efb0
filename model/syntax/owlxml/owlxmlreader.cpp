#include "model/syntax/owlxml/owlxmlreader.h"

#include "model/base/strings.h"
#include "model/base/tr.h"
#include "model/syntax/owlformat.h"
#include "model/syntax/xml/xmlscanner.h"

#include <QUrl>
#include <QXmlStreamReader>
#include <limits>

namespace axiomat {
namespace {

using enum Construct;

std::string utf8(QStringView text)
{
    return text.toUtf8().toStdString();
}

bool hasScheme(QStringView iri)
{
    const qsizetype colon = iri.indexOf(':');
    return colon > 0 && std::ranges::none_of(iri.first(colon), [](QChar c) { return c == '/' || c == '#'; });
}

class Reader {
public:
    Reader(const Piece& piece, Terms& terms)
        : m_xml(QByteArray::fromStdString(withoutXmlDeclaration(piece.text))), m_terms(terms), m_builder(terms, piece),
          m_file(toQString(piece.base))
    {
        // The outline has checked the entities of the whole document against our own limits.
        m_xml.setEntityExpansionLimit(std::numeric_limits<int>::max());
    }

    Parsed document()
    {
        if (!nextChild() || m_xml.name() != u"Ontology")
            fail(Tr::tr("The root element must be <Ontology>."));
        for (const QXmlStreamNamespaceDeclaration& declared : m_xml.namespaceDeclarations()) {
            if (!declared.prefix().isEmpty())
                m_undeclaredPrefixes[utf8(declared.prefix())] = utf8(declared.namespaceUri());
        }
        const auto optionalIri = [&](const char* name) {
            return m_attributes.hasAttribute(name) ? iri(attribute(name)) : noTerm;
        };
        const TermId ontology = optionalIri("ontologyIRI");
        m_builder.header(ontology, optionalIri("versionIRI"));
        while (nextChild())
            statement();
        nextChild(); // finds what follows the root
        return m_builder.finish(std::move(m_prefixes));
    }

private:
    [[noreturn]] void fail(const QString& cause) const { throw Error(cause, {}, m_xml.lineNumber()); }

    void failIfMalformed() const
    {
        if (m_xml.hasError())
            fail(Tr::tr("The XML is not well formed: %1").arg(m_xml.errorString()));
    }

    /// Moves to the next element inside the current one; false at the end of that.
    bool nextChild()
    {
        while (true) {
            m_xml.readNext();
            failIfMalformed();
            if (m_xml.isStartElement()) {
                enterElement();
                return true;
            }
            if (m_xml.isEndElement())
                m_bases.pop_back();
            if (m_xml.isEndElement() || m_xml.isEndDocument())
                return false;
            if (m_xml.isEntityReference() || (m_xml.isCharacters() && !m_xml.text().trimmed().isEmpty()))
                fail(Tr::tr("Expected an element, but found the text “%1”.").arg(m_xml.text().trimmed().left(60)));
        }
    }

    void enterElement()
    {
        if (m_xml.namespaceUri() != QLatin1String(owlNamespace.data(), owlNamespace.size()))
            fail(Tr::tr("The element <%1> is not in the OWL namespace.").arg(m_xml.qualifiedName()));
        m_attributes = m_xml.attributes();
        const QStringView base = m_attributes.value(QLatin1String("xml:base"));
        m_bases.push_back(base.isEmpty() ? m_bases.back() : absolute(base));
    }

    /// The rest of an element that holds only text.
    QString text()
    {
        QString content;
        while (m_xml.readNext() != QXmlStreamReader::EndElement) {
            failIfMalformed();
            if (m_xml.isStartElement() || m_xml.isEntityReference())
                fail(Tr::tr("Expected text, but found “%1”.").arg(m_xml.name()));
            if (m_xml.isCharacters())
                content += m_xml.text();
        }
        return content;
    }

    TermId contentIri(bool isAbbreviated)
    {
        const QString content = text().trimmed();
        const TermId term = isAbbreviated ? expanded(content) : iri(content);
        m_bases.pop_back();
        return term;
    }

    void leaveEmptyElement()
    {
        if (nextChild())
            failMisplaced();
    }

    [[noreturn]] void failMisplaced() const
    {
        fail(Tr::tr("The element <%1> cannot stand here.").arg(m_xml.qualifiedName()));
    }

    QStringView attribute(std::string_view name) const
    {
        const QLatin1String key(name.data(), static_cast<qsizetype>(name.size()));
        if (!m_attributes.hasAttribute(key))
            fail(Tr::tr("The element <%1> lacks the attribute “%2”.").arg(m_xml.qualifiedName(), key));
        return m_attributes.value(key);
    }

    /// Protégé shortens an IRI by cutting xml:base off its front, so "/Cat" is appended, not resolved as in RFC 3986.
    QString absolute(QStringView reference) const
    {
        if (hasScheme(reference))
            return reference.toString();
        const QString& base = m_bases.back().isEmpty() ? m_file : m_bases.back();
        if (reference.startsWith('#'))
            return base.left(base.indexOf('#')).append(reference);
        if (m_bases.back().isEmpty() || reference.startsWith(u"./") || reference.startsWith(u"../"))
            return QUrl(base).resolved(QUrl(reference.toString())).toString();
        return QString(base).append(reference);
    }

    TermId iri(QStringView reference) { return m_terms.iri(absolute(reference)); }

    TermId expanded(QStringView abbreviated)
    {
        const qsizetype colon = abbreviated.indexOf(':');
        const std::string prefix = utf8(abbreviated.first(std::max<qsizetype>(colon, 0)));
        for (const Prefixes* prefixes : {&m_prefixes, &m_undeclaredPrefixes}) {
            if (const auto bound = prefixes->find(prefix); bound != prefixes->end())
                return m_terms.iri(bound->second + utf8(abbreviated.sliced(colon + 1)));
        }
        fail(Tr::tr("The prefix “%1:” is not declared.").arg(toQString(prefix)));
    }

    void statement()
    {
        if (m_xml.name() == u"Prefix") {
            m_prefixes[utf8(attribute("name"))] = utf8(absolute(attribute("IRI")));
            leaveEmptyElement();
        } else if (m_xml.name() == u"Import") {
            m_builder.import(contentIri(false));
        } else if (const Construct found = construct(); found == Annotation) {
            m_builder.annotate(element(found, 0));
        } else if (isAxiom(found)) {
            m_builder.add(element(found, 0));
        } else {
            failMisplaced();
        }
    }

    Construct construct() const
    {
        const auto found = m_xml.name() == u"AbbreviatedIRI" ? Iri : constructNamed(utf8(m_xml.name()));
        if (!found || found == Cardinality || found == KeyProperties)
            fail(Tr::tr("OWL/XML has no element <%1>.").arg(m_xml.qualifiedName()));
        return *found;
    }

    TermId literal()
    {
        const std::string language = utf8(m_attributes.value(QLatin1String("xml:lang")));
        const TermId datatype = m_attributes.hasAttribute("datatypeIRI") ? iri(attribute("datatypeIRI")) : noTerm;
        const std::string content = text().toStdString();
        m_bases.pop_back();
        const bool isPlain = !datatype || datatype == "rdf:PlainLiteral"_term ||
                             (datatype == "rdf:langString"_term && !language.empty());
        return isPlain ? m_terms.taggedLiteral(content, language) : m_terms.literal(content, datatype);
    }

    TermId namedBy(Construct kind)
    {
        if (kind == AnonymousIndividual) {
            const QStringView label = attribute("nodeID");
            return m_terms.labelledBlank(utf8(label.sliced(label.startsWith(u"_:") ? 2 : 0)), noTerm);
        }
        const QStringView abbreviated = m_attributes.value(QLatin1String("abbreviatedIRI"));
        return abbreviated.isEmpty() ? iri(attribute("IRI")) : expanded(abbreviated);
    }

    Expression attributeOperand(Construct kind)
    {
        const QStringView value = attribute(operandAttribute(kind));
        if (signatureOf(kind).sortAt(0) == Sort::Iri)
            return leaf(Iri, iri(value));
        bool isNumber = false;
        const TermId number = value.toUInt(&isNumber);
        if (!isNumber)
            fail(Tr::tr("Expected a number, but found “%1”.").arg(value.left(60)));
        return leaf(Cardinality, number);
    }

    Expression element(Construct kind, int depth)
    {
        if (kind == Literal)
            return leaf(kind, literal());
        if (kind == Iri)
            return leaf(kind, contentIri(m_xml.name() != u"IRI"));
        if (!isLeaf(kind))
            return compound(kind, depth);
        const TermId term = namedBy(kind);
        leaveEmptyElement();
        return leaf(kind, term);
    }

    Expression compound(Construct kind, int depth)
    {
        if (depth > maxNesting)
            fail(Tr::tr("Expressions are nested more than %1 deep, which is the limit.").arg(maxNesting));
        const Signature& signature = signatureOf(kind);
        Expression made{kind};
        if (!operandAttribute(kind).empty())
            made.operands.push_back(attributeOperand(kind));
        while (nextChild()) {
            const Construct child = construct();
            if (child == Annotation && (isAxiom(kind) || kind == Annotation)) {
                made.annotations.push_back(element(child, depth + 1));
                continue;
            }
            // The two lists of a key have no elements of their own.
            const bool isKeyPart = kind == HasKey && !made.operands.empty();
            if (isKeyPart && (child == DataProperty || fits(child, Sort::ObjectPropertyExpression)))
                made.operands[child == DataProperty ? 2 : 1].operands.push_back(element(child, depth + 1));
            else if (made.operands.size() < signature.most && fits(child, signature.sortAt(made.operands.size())))
                made.operands.push_back(element(child, depth + 1));
            else
                failMisplaced();
            if (kind == HasKey)
                made.operands.resize(signature.most, Expression{KeyProperties});
        }
        if (made.operands.size() < signature.least)
            fail(Tr::tr("The element <%1> lacks an operand.").arg(m_xml.qualifiedName()));
        return made;
    }

    QXmlStreamReader m_xml;
    Terms& m_terms;
    ParsedBuilder m_builder;
    QString m_file;
    QXmlStreamAttributes m_attributes;       ///< of the element last entered
    std::vector<QString> m_bases{QString()}; ///< the xml:base in force in each open element
    Prefixes m_prefixes;
    Prefixes m_undeclaredPrefixes = withStandardPrefixes({}); ///< those that work without a Prefix element
};

} // namespace

std::string_view operandAttribute(Construct construct)
{
    if (construct == FacetRestriction)
        return "facet";
    if (construct == BuiltInAtom)
        return "IRI";
    return !isLeaf(construct) && signatureOf(construct).sortAt(0) == Sort::Cardinality ? "cardinality" : "";
}

Parsed readOwlXml(const Piece& piece, Terms& terms)
{
    return Reader(piece, terms).document();
}

} // namespace axiomat

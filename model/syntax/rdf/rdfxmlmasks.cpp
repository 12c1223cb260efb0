#include "model/syntax/rdf/rdfxmlmasks.h"

#include "model/base/strings.h"
#include "model/syntax/xml/tags.h"

#include <array>
#include <set>

namespace axiomat {
namespace {

constexpr std::size_t npos = std::string_view::npos;

class Walk {
public:
    explicit Walk(std::string_view text) : masks(text) {}

    Masks masks;

    void enter(std::string_view tag)
    {
        Scope scope = m_scopes.back();
        m_attributes.clear();
        if (!scope.isXmlLiteral)
            appendAttributes(tag, m_attributes);
        for (const auto& [name, value] : m_attributes) {
            if (name == "xml:lang")
                scope.language = value;
            else if (name.starts_with("xmlns:") && (value.find("22-rdf-syntax-ns") != npos || value == "&rdf;"))
                m_rdfPrefixes.insert(name.substr(6));
        }
        for (const auto& [name, value] : m_attributes) {
            const std::string_view word = syntaxWord(name);
            if (word == "parseType")
                scope.isXmlLiteral = value != "Resource" && value != "Collection";
            else if (word == "about" || word == "resource")
                masks.iri(value);
            else if (name == "xml:base")
                masks.xmlBase(value);
            else if (word.empty() && !name.starts_with("xml"))
                masks.attributeLiteral(value, scope.language);
        }
        m_scopes.push_back(scope);
    }

    void leave()
    {
        if (m_scopes.size() > 1)
            m_scopes.pop_back();
    }

private:
    struct Scope {
        std::string_view language;
        bool isXmlLiteral = false;
    };

    /// The local name of one of RDF/XML's own attributes; empty for a property with a literal.
    std::string_view syntaxWord(std::string_view name) const
    {
        constexpr std::array<std::string_view, 8> words{"about", "resource", "ID",        "nodeID",
                                                        "bagID", "datatype", "parseType", "type"};
        const std::size_t colon = name.find(':');
        const std::string_view local = name.substr(colon + 1);
        const bool isOurs = colon == npos || m_rdfPrefixes.contains(name.substr(0, colon));
        return isOurs && std::find(words.begin(), words.end(), local) != words.end() ? local : std::string_view();
    }

    std::vector<XmlAttribute> m_attributes;
    std::vector<Scope> m_scopes{Scope()};
    std::set<std::string_view> m_rdfPrefixes{"rdf"};
};

} // namespace

Masks masksForRdfXml(std::string_view text)
{
    Walk walk(text);
    for (Tags tags(text, 0); tags.next();) {
        if (tags.kind == Markup::Start || tags.kind == Markup::Empty)
            walk.enter(tags.span.in(text));
        if (tags.kind == Markup::End || tags.kind == Markup::Empty)
            walk.leave();
    }
    return std::move(walk.masks);
}

} // namespace axiomat

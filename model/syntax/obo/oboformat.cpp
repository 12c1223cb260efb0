#include "model/syntax/obo/oboformat.h"

#include "model/base/strings.h"
#include "model/base/tr.h"
#include "model/syntax/functional/functionalformat.h"
#include "model/syntax/obo/frame.h"

#include <QUrl>

namespace axiomat {
namespace {

using enum Construct;

/// Reads one piece. The first also reads the header, and the frames that are scattered over the document.
class Reader {
public:
    Reader(const Piece& piece, Terms& terms)
        : m_piece(piece), m_terms(terms), m_survey(std::any_cast<const obo::Survey&>(*piece.survey)),
          m_builder(terms, piece)
    {
    }

    Parsed read()
    {
        m_builder.header(m_terms.iri(m_survey.ontologyIri),
                         m_survey.versionIri.empty() ? noTerm : m_terms.iri(m_survey.versionIri));
        for (const obo::Stanza& stanza : obo::splitIntoStanzas(m_piece.text)) {
            if (stanza.kind == obo::StanzaKind::Header) {
                for (obo::Clause& clause : stanza.clauses())
                    readHeaderClause(clause);
            } else if (!m_survey.scattered.contains({stanza.kind, stanza.id})) {
                obo::translateFrame({&stanza, 1}, m_survey, m_annotator, m_builder);
            }
        }
        if (m_piece.isFirst) {
            for (const auto& frame : m_survey.scattered)
                obo::translateFrame(frame.second, m_survey, m_annotator, m_builder);
        }
        Parsed parsed = m_builder.finish(prefixes());
        for (const Parsed& embedded : m_embedded) {
            std::ranges::copy(embedded.triples, std::back_inserter(parsed.triples));
            std::ranges::copy(embedded.implied, std::back_inserter(parsed.implied));
        }
        return parsed;
    }

private:
    Prefixes prefixes() const
    {
        Prefixes all = m_survey.idSpaces;
        for (const KnownNamespace& known : knownNamespaces) {
            if (known.prefix.starts_with("obo"))
                all.emplace(known.prefix, known.iri);
        }
        return all;
    }

    void readHeaderClause(obo::Clause& clause)
    {
        const std::string_view tag = clause.tag();
        if (tag == "import")
            m_builder.import(importedIri(clause.text()));
        else if (tag == "subsetdef" || tag == "synonymtypedef")
            readDefinition(clause);
        else if (tag == "owl-axioms")
            readEmbeddedAxioms(clause);
        else if (tag != "ontology" && tag != "data-version" && tag != "idspace") // the survey has these
            m_builder.annotate(m_annotator.annotation(clause));
    }

    TermId importedIri(const std::string& name) const
    {
        if (obo::isUrl(name))
            return m_terms.iri(name);
        if (name.find('.') == std::string::npos)
            return m_terms.iri(obo::foundryIri(name));
        return m_terms.iri(viewOf(QUrl(toQString(m_piece.base)).resolved(QUrl(toQString(name))).toEncoded()));
    }

    /// A subset or a type of synonym is an annotation property.
    void readDefinition(obo::Clause& clause)
    {
        const bool isSubset = clause.tag() == "subsetdef";
        const Expression defined = m_annotator.entity(AnnotationProperty, clause.id());
        const Expression description = m_annotator.annotation(isSubset ? "comment" : "name", clause.quoted());
        if (const std::string scope = isSubset ? "" : clause.optionalId(); !scope.empty()) {
            if (obo::synonymTag(scope).empty())
                clause.fail(Tr::tr("Expected EXACT, BROAD, NARROW or RELATED, but found “%1”.").arg(toQString(scope)));
            const TermId synonyms = m_annotator.property(obo::synonymTag(scope)).term;
            m_annotator.state(defined.term, m_annotator.annotation("scope", leaf(Iri, synonyms)));
        }
        m_builder.add(make(Declaration, defined));
        m_builder.add(make(SubAnnotationPropertyOf, defined, m_annotator.property(clause.tag())));
        m_annotator.state(defined.term, m_annotator.qualified(description, clause.qualifiers()));
    }

    void readEmbeddedAxioms(obo::Clause& clause)
    {
        const std::string text = clause.text();
        try {
            m_embedded.push_back(functionalFormat().parse({text, m_piece.base, false}, m_terms));
        } catch (const Error& error) {
            clause.fail(Tr::tr("In owl-axioms: %1").arg(error.diagnostic().cause));
        }
    }

    const Piece& m_piece;
    Terms& m_terms;
    const obo::Survey& m_survey;
    ParsedBuilder m_builder;
    obo::Annotator m_annotator{m_survey, m_terms, m_builder};
    std::vector<Parsed> m_embedded;
};

class Obo : public Format {
public:
    Outline outline(std::string_view text) const override
    {
        const std::vector<obo::Stanza> stanzas = obo::splitIntoStanzas(text);
        Outline outline{.end = text.size(), .survey = obo::Survey(stanzas)};
        for (const obo::Stanza& stanza : std::span(stanzas).subspan(1)) {
            const auto begin = static_cast<std::size_t>(stanza.text.data() - text.data());
            outline.statements.push_back({begin, begin + stanza.text.size()});
        }
        return outline;
    }

    Parsed parse(const Piece& piece, Terms& terms) const override { return Reader(piece, terms).read(); }

    std::string boundary() const override { throw readOnly(); }
    std::string statements(const Fragment& /*fragment*/) const override { throw readOnly(); }
    Written document(const Ontology& /*ontology*/, const Progress& /*progress*/) const override { throw readOnly(); }

private:
    static Error readOnly() { return Error(Tr::tr("OBO files are only read. Save the ontology in another syntax.")); }
};

} // namespace

const Format& oboFormat()
{
    static const Obo format;
    return format;
}

} // namespace axiomat

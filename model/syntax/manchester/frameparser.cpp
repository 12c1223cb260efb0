#include "model/syntax/manchester/frameparser.h"

#include "model/base/tr.h"
#include "model/owl/manchesterprinter.h"
#include "model/syntax/manchester/expressionparser.h"
#include "model/syntax/manchester/frames.h"
#include "model/syntax/owlformat.h"

namespace axiomat::manchester {
namespace {

using enum Construct;

bool isStandardDatatype(std::string_view iri)
{
    constexpr std::array others{"Literal", "PlainLiteral", "langString", "XMLLiteral", "HTML", "real", "rational"};
    return iri.starts_with("http://www.w3.org/2001/XMLSchema#") ||
           (iri.starts_with("http://www.w3.org/") && std::ranges::count(others, localName(iri)) > 0);
}

class FrameParser : public ExpressionParser {
public:
    FrameParser(Cursor& cursor, const Piece& piece)
        : ExpressionParser(cursor), m_headings(std::any_cast<Headings>(piece.survey)), m_builder(cursor.terms(), piece)
    {
    }

    Parsed document()
    {
        while (acceptWord(m_cursor, "Prefix:"))
            parsePrefix(m_cursor);
        const bool hasHeader = acceptWord(m_cursor, "Ontology:");
        const auto optionalIri = [&] {
            const std::string_view name = peekName(m_cursor);
            return hasHeader && !name.empty() && !isKeyword(name) ? operand(Sort::Iri).term : noTerm;
        };
        const TermId iri = optionalIri();
        m_builder.header(iri, optionalIri());
        while (m_cursor.peek() != '\0')
            topLevel();
        m_cursor.expectEnd();
        Parsed parsed = m_builder.finish(std::move(m_cursor.prefixes));
        parsed.mirrored = std::move(m_mirrored);
        parsed.declaresWhatItDescribes = true;
        return parsed;
    }

private:
    std::optional<std::string> expanded(std::string_view name) const { return iriOf(name, m_cursor.prefixes); }

    unsigned framedKinds(const std::string& iri) const
    {
        if (!m_headings)
            return 0;
        const auto found = m_headings->find(iri);
        return found == m_headings->end() ? 0 : found->second.kinds;
    }

    /// The specification lets four datatypes go without a prefix.
    bool isShortDatatype(std::string_view name) const
    {
        return (name == "integer" || name == "decimal" || name == "float" || name == "string") &&
               framedKinds(expanded(name).value_or("")) == 0;
    }

    TermId resolve(std::string_view name, Construct kind) override
    {
        Terms& terms = m_cursor.terms();
        if (kind == AnonymousIndividual)
            return m_cursor.expand(name);
        if (kind == Variable && !name.starts_with('<'))
            return terms.iri(std::string(variableNamespace).append(name));
        if (kind == Datatype && isShortDatatype(name))
            return terms.iri("http://www.w3.org/2001/XMLSchema#" + std::string(name));
        const std::optional<std::string> iri = expanded(name);
        if (!iri) {
            const std::size_t colon = name.find(':');
            m_cursor.fail(
                colon == std::string_view::npos || name.starts_with('\'')
                    ? Tr::tr("The name “%1” needs a default prefix, and none is declared.").arg(toQString(name))
                    : Tr::tr("The prefix “%1:” is not declared.").arg(toQString(name.substr(0, colon))));
        }
        return terms.iri(*iri);
    }

    bool isKnownAs(std::string_view name, Construct kind) override
    {
        const std::string iri = expanded(name).value_or("");
        if ((framedKinds(iri) & bitOf(kind)) != 0)
            return true;
        if (kind == Datatype)
            return isShortDatatype(name) || isStandardDatatype(iri);
        return kind == Class && iri.starts_with("http://www.w3.org/2002/07/owl#");
    }

    bool endsExpression(std::string_view word) const override { return isKeyword(word); }

    /// As Protégé reads `xsd:double[> 0]`; an integer is no value of that datatype.
    TermId typeOfBound(TermId spelled, TermId restricted) const override
    {
        return m_cursor.terms().isReserved(restricted) ? restricted : spelled;
    }

    void topLevel()
    {
        if (acceptWord(m_cursor, "Prefix:"))
            return parsePrefix(m_cursor);
        if (acceptWord(m_cursor, "Import:"))
            return m_builder.import(operand(Sort::Iri).term);
        if (m_cursor.peekWord() == "Annotations:") {
            for (const Expression& annotation : annotations())
                m_builder.annotate(annotation);
            return;
        }
        const Frame* frame = frameNamed(m_cursor.peekWord());
        if (!frame)
            m_cursor.failExpecting(Tr::tr("a comma, a section that fits the frame, or a new frame"));
        m_cursor.word();
        if (isEntity(frame->construct))
            entityFrame(frame->construct);
        else
            axiomFrame(frame->construct);
    }

    /// Those after "Annotations:", if that comes next.
    std::vector<Expression> annotations(int depth = 0)
    {
        std::vector<Expression> all;
        if (!acceptWord(m_cursor, "Annotations:"))
            return all;
        limitNesting(depth + 1);
        do {
            std::vector<Expression> nested = annotations(depth + 1);
            const Expression property = operand(Sort::AnnotationProperty);
            all.push_back(make(Annotation, property, operand(Sort::AnnotationValue)));
            all.back().annotations = std::move(nested);
        } while (m_cursor.accept(','));
        return all;
    }

    void axiomFrame(Construct construct)
    {
        std::vector<Expression> notes = annotations();
        if (signatureOf(construct).sortAt(0) == Sort::ObjectPropertyExpression && isAtDataProperty())
            construct = construct == DisjointObjectProperties ? DisjointDataProperties : EquivalentDataProperties;
        Axiom axiom{construct};
        if (construct == DLSafeRule)
            axiom = rule();
        else
            appendList(signatureOf(construct).sortAt(0), axiom);
        axiom.annotations = std::move(notes);
        m_builder.add(axiom);
    }

    void entityFrame(Construct kind)
    {
        // Protégé also heads frames with class expressions and inverse properties.
        constexpr std::array sorts{Sort::ClassExpression, Sort::NamedDatatype,      Sort::ObjectPropertyExpression,
                                   Sort::DataProperty,    Sort::AnnotationProperty, Sort::Individual};
        const Expression subject = operand(sorts.at(static_cast<std::size_t>(kind)));
        if (isEntity(subject.construct))
            m_builder.add(make(Declaration, subject));
        for (;;) {
            const std::string_view word = m_cursor.peekWord();
            const auto* section = std::ranges::find_if(
                sections, [&](const Section& each) { return each.frame == kind && each.keyword == word; });
            if (section == sections.end())
                return;
            if (!isLeaf(subject.construct) && (section->shape == Shape::Annotation || section->shape == Shape::Union))
                m_cursor.fail(Tr::tr("“%1” needs a frame that is headed by a name.").arg(toQString(word)));
            m_cursor.word();
            do {
                std::vector<Expression> notes = annotations();
                Axiom axiom = entry(*section, subject);
                axiom.annotations = std::move(notes);
                if (isMirroredInverse(axiom)) {
                    m_mirrored.push_back({axiom[0].term, "owl:inverseOf"_term, axiom[1].term});
                    std::swap(axiom.operands[0], axiom.operands[1]);
                }
                m_builder.add(axiom);
            } while (m_cursor.accept(','));
        }
    }

    /// Protégé writes a pair of inverses into both frames. It is one axiom, which the earlier frame states.
    bool isMirroredInverse(const Axiom& axiom) const
    {
        if (!axiom.is(InverseObjectProperties) || !m_headings || !axiom.annotations.empty() ||
            !axiom[0].is(ObjectProperty) || !axiom[1].is(ObjectProperty))
            return false;
        const auto own = m_headings->find(std::string(m_cursor.terms().text(axiom[0].term)));
        const auto other = m_headings->find(std::string(m_cursor.terms().text(axiom[1].term)));
        return own != m_headings->end() && other != m_headings->end() && other->second.inverses.contains(own->first) &&
               other->second.name.data() < own->second.name.data();
    }

    Axiom entry(const Section& section, const Expression& subject)
    {
        const Signature& signature = signatureOf(section.axiom);
        switch (section.shape) {
        case Shape::SubjectFirst: return make(section.axiom, subject, operand(signature.sortAt(1)));
        case Shape::SubjectLast:
        case Shape::Chain: return make(section.axiom, operand(signature.sortAt(0)), subject);
        case Shape::Annotation: {
            const Expression property = operand(Sort::AnnotationProperty);
            return make(AnnotationAssertion, property, annotationValue(m_cursor.terms(), subject.term),
                        operand(Sort::AnnotationValue));
        }
        case Shape::Characteristic: return make(characteristic(section.axiom), subject);
        case Shape::Fact: return fact(subject, acceptWord(m_cursor, "not"));
        default: break;
        }
        Axiom axiom = make(section.axiom, subject);
        if (section.shape == Shape::Key)
            appendKey(axiom);
        else
            appendList(Sort::ClassExpression, axiom);
        return axiom;
    }

    Construct characteristic(Construct functional)
    {
        const Construct last = functional == FunctionalObjectProperty ? TransitiveObjectProperty : functional;
        for (int index = static_cast<int>(functional); index <= static_cast<int>(last); ++index) {
            if (acceptWord(m_cursor, manchesterWord(static_cast<Construct>(index))))
                return static_cast<Construct>(index);
        }
        m_cursor.failExpecting(Tr::tr("a characteristic, such as “Functional”"));
    }

    const Headings* m_headings;
    ParsedBuilder m_builder;
    std::vector<Triple> m_mirrored;
};

} // namespace

Parsed parseFrames(const Piece& piece, Terms& terms)
{
    Cursor cursor(piece.text, terms, piece.hasCrLf);
    return FrameParser(cursor, piece).document();
}

} // namespace axiomat::manchester

#include "model/syntax/manchester/manchesterformat.h"

#include "model/mapping/forms.h"
#include "model/syntax/manchester/frameparser.h"
#include "model/syntax/manchester/frames.h"
#include "model/syntax/manchester/framewriter.h"
#include "model/syntax/manchester/tokens.h"
#include "model/syntax/owlformat.h"

namespace axiomat {
namespace {

using namespace manchester;

/// Null if no name heads the frame.
Heading* noteHeading(Cursor& cursor, Construct kind, Headings& headings)
{
    const std::string_view name = peekName(cursor);
    const std::optional<std::string> iri = iriOf(name, cursor.prefixes);
    if (!iri || name.empty() || name == "inverse" || name == "not")
        return nullptr;
    Heading& heading = headings.try_emplace(*iri, Heading{name}).first->second;
    heading.kinds |= bitOf(kind);
    return &heading;
}

/// Looks ahead over the plain names that follow "InverseOf:".
void noteInverses(Cursor& cursor, Heading& heading)
{
    const std::size_t start = cursor.offset();
    do {
        const std::string_view name = peekName(cursor);
        heading.inverses.insert(iriOf(name, cursor.prefixes).value_or(""));
        cursor.moveTo(cursor.offset() + name.size());
    } while (cursor.accept(','));
    cursor.moveTo(start);
}

/// The comments in a stretch that holds nothing else but white space.
void noteComments(std::string_view text, const Span& gap, std::vector<Span>& comments)
{
    const std::string_view upToEnd = text.substr(0, gap.end);
    for (std::size_t at = upToEnd.find('#', gap.begin); at < gap.end; at = upToEnd.find('#', comments.back().end))
        comments.push_back({at, std::min(upToEnd.find_first_of("\r\n", at), gap.end)});
}

class Manchester : public OwlFormat {
public:
    /// The statements are the frames. The ontology's imports and annotations are part of none.
    Outline outline(std::string_view text) const override
    {
        Terms scratch;
        Cursor cursor(text, scratch);
        Outline outline{.end = text.size()};
        auto& headings = outline.survey.emplace<Headings>();
        Span* open = nullptr;
        Heading* heading = nullptr;
        bool isInFrame = false;
        for (std::size_t previous = 0; cursor.peek() != '\0'; previous = cursor.offset()) {
            const std::string_view name = peekName(cursor);
            const std::size_t begin = cursor.offset();
            if (cursor.peek() == '"')
                cursor.quoted();
            else
                cursor.moveTo(begin + std::max<std::size_t>(name.size(), 1));
            std::size_t end = cursor.offset();

            if (const Frame* frame = name.ends_with(':') ? frameNamed(name) : nullptr) {
                open = &outline.statements.emplace_back(Span{begin, end});
                isInFrame = true;
                heading = isEntity(frame->construct) ? noteHeading(cursor, frame->construct, headings) : nullptr;
                cursor.moveTo(end);
            } else if (name == "Prefix:" || name == "Ontology:") {
                if (name == "Prefix:")
                    parsePrefix(cursor);
                end = cursor.offset();
                open = &outline.directives.emplace_back(Span{begin, end});
                isInFrame = false;
            } else if (name == "Import:" || (!isInFrame && name == "Annotations:")) {
                open = &(name == "Import:" ? outline.header.imports : outline.header.annotations)
                            .emplace_back(Span{begin, end});
                isInFrame = false;
            } else if (open) {
                open->end = end;
                if (heading && name == "InverseOf:")
                    noteInverses(cursor, *heading);
                noteComments(text, {previous, begin}, outline.comments);
            }
        }
        std::ranges::copy_if(outline.directives, std::back_inserter(outline.header.name),
                             [&](const Span& directive) { return directive.in(text).starts_with("Ontology:"); });
        return outline;
    }

    Parsed parse(const Piece& piece, Terms& terms) const override { return parseFrames(piece, terms); }

    /// A property without a frame is taken for an object property where its use does not tell. Another use may.
    std::any revisedSurvey(const std::any& survey, const Parsed& whole, const Terms& terms) const override
    {
        std::unordered_map<TermId, unsigned> uses;
        for (const Triple& implied : whole.implied) {
            if (implied.object == "owl:ObjectProperty"_term || implied.object == "owl:DatatypeProperty"_term)
                uses[implied.subject] |=
                    bitOf(forms::find(forms::declarations, &forms::Form::term, implied.object)->construct);
        }
        constexpr unsigned both = bitOf(Construct::ObjectProperty) | bitOf(Construct::DataProperty);
        std::any revised;
        for (const auto& [property, kinds] : uses) {
            if (kinds != both)
                continue;
            if (!revised.has_value())
                revised = survey;
            if (unsigned& framed = std::any_cast<Headings&>(revised)[std::string(terms.text(property))].kinds;
                (framed & both) == 0)
                framed |= bitOf(Construct::DataProperty);
        }
        return revised;
    }

    std::string boundary() const override { return "Class: <" + std::string(boundaryIri) + '>'; }

    /// What the file says of an imported entity needs a frame, and so the entity's kind.
    Written document(const Ontology& ontology, const Progress& progress) const override
    {
        std::vector<Triple> declarations;
        for (const Import& import : ontology.context().imports) {
            std::ranges::copy_if(import.triples, std::back_inserter(declarations), [&](const Triple& triple) {
                return triple.predicate == "rdf:type"_term && ontology.terms().isIri(triple.subject) &&
                       forms::find(forms::declarations, &forms::Form::term, triple.object) &&
                       !ontology.own().about(triple.subject).empty();
            });
        }
        return OwlFormat::document(*ontology.applied(ontology.own().effectOf(std::move(declarations))), progress);
    }

    Header<std::string> header(const Structure& header, const Fragment& fragment) const override
    {
        return headerOf(header, fragment);
    }

protected:
    std::string writeAxioms(const std::vector<Axiom>& axioms, const Fragment& fragment) const override
    {
        return framesOf(axioms, fragment);
    }

    std::string writeDocument(const Structure& structure, const Terms& terms, const Prefixes& prefixes,
                              const Progress& progress) const override
    {
        return documentOf(structure, terms, prefixes, progress);
    }
};

} // namespace

const Format& manchesterFormat()
{
    static const Manchester format;
    return format;
}

} // namespace axiomat

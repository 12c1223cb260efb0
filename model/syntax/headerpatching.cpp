#include "model/syntax/headerpatching.h"

#include "model/base/strings.h"
#include "model/mapping/axiomreader.h"
#include "model/mapping/structure.h"
#include "model/syntax/patch.h"

namespace axiomat {
namespace {

using Places = Header<std::vector<Span>>;

/// Not canonical, since it must read back as the same triples.
Structure headerOf(const Ontology& ontology)
{
    const Terms& terms = ontology.terms();
    const Graph& own = ontology.own();
    const TermId header = ontology.header();
    Structure structure{terms.isIri(header) ? header : noTerm, own.object(header, "owl:versionIRI"_term),
                        own.objects(header, "owl:imports"_term), AxiomReader(own).annotationsOn(header)};
    std::ranges::sort(structure.imports, [&](TermId a, TermId b) { return std::is_lt(terms.compare(a, b)); });
    std::ranges::sort(structure.annotations,
                      [&](const Expression& a, const Expression& b) { return std::is_lt(compare(terms, a, b)); });
    return structure;
}

std::size_t endOfDirectives(const Outline& outline)
{
    return outline.directives.empty() ? 0 : outline.directives.back().end;
}

/// `text` takes the place of one part of the header. A new part follows the directives and the imports.
QByteArray withPart(const Source& source, std::vector<Span> Places::*part, std::string_view text)
{
    const Outline outline = source.format.outline(source.text);
    const std::vector<Span>& spans = outline.header.*part;
    const std::string fitted = Site(source, outline, endOfDirectives(outline)).fitted(text);
    Patch patch(source, outline);
    for (const Span& span : spans)
        patch.replace(span, &span == spans.data() ? std::string_view(fitted) : std::string_view());
    if (spans.empty() && !fitted.empty()) {
        const bool followsImports = part == &Places::annotations && !outline.header.imports.empty();
        const std::string indent(text.substr(0, text.find_first_not_of(' ')));
        patch.insertAfter(followsImports ? outline.header.imports.back().end : endOfDirectives(outline),
                          indent + fitted);
    }
    return patch.finish();
}

} // namespace

std::optional<QByteArray> withHeaderOf(const Source& source, const Outline& outline, const Ontology& before,
                                       const Ontology& after)
{
    const Site site(source, outline, endOfDirectives(outline));
    const Header<std::string> old = source.format.header(headerOf(before), site.fragment(before.graph()));
    const Header<std::string> wanted = source.format.header(headerOf(after), site.fragment(after.graph()));
    if (old == wanted)
        return std::nullopt;
    QByteArray text = QByteArrayView(source.text).toByteArray();
    const auto current = [&] { return Source{source.format, viewOf(text), source.base}; };
    if (old.name != wanted.name || outline.header.name.empty())
        text = withPart(current(), &Places::name, wanted.name);
    if (old.imports != wanted.imports)
        text = withPart(current(), &Places::imports, wanted.imports);
    if (old.annotations != wanted.annotations)
        text = withPart(current(), &Places::annotations, wanted.annotations);
    return text;
}

} // namespace axiomat

#include "model/syntax/manchester/framewriter.h"

#include "model/base/strings.h"
#include "model/base/tr.h"
#include "model/mapping/forms.h"
#include "model/syntax/manchester/entryprinter.h"
#include "model/syntax/manchester/placement.h"

#include <bit>

namespace axiomat::manchester {
namespace {

using enum Construct;

/// Whether the OWL API knows an entity without a frame.
bool isPredefined(const Terms& terms, TermId entity, Construct kind)
{
    if (kind == Datatype)
        return entity == "rdfs:Literal"_term || terms.text(entity).starts_with("http://www.w3.org/2001/XMLSchema#");
    return entity == "owl:Thing"_term || entity == "owl:Nothing"_term || entity == "rdfs:label"_term ||
           entity == "rdfs:comment"_term;
}

class FrameWriter {
public:
    /// `fragment` is null for a whole document.
    FrameWriter(const Terms& terms, const Prefixes& prefixes, const Fragment* fragment)
        : m_terms(terms), m_prefixes(prefixes), m_fragment(fragment),
          m_headings(fragment ? std::any_cast<Headings>(fragment->survey) : nullptr),
          m_printer(m_out, terms, prefixes, fragment ? fragment->labelPrefix : "genid", m_headings)
    {
    }

    /// Comes before all that is written.
    Header<std::string> header(const Structure& structure)
    {
        Header<std::string> header{"Ontology: "};
        if (structure.iri)
            append(header.name, '<', m_terms.text(structure.iri), '>');
        if (structure.versionIri)
            append(header.name, "\n<", m_terms.text(structure.versionIri), '>');
        header.name += '\n';
        for (const TermId import : structure.imports)
            append(header.imports, "Import: <", m_terms.text(import), ">\n");
        if (!structure.annotations.empty()) {
            m_out = "Annotations: \n";
            m_printer.printAnnotations(structure.annotations, 4);
            header.annotations = std::exchange(m_out, {}) + '\n';
        }
        return header;
    }

    void writeHeader(const Structure& structure)
    {
        const Header<std::string> text = header(structure);
        for (const auto& [name, space] : m_prefixes)
            append(m_out, "Prefix: ", name, ": <", space, ">\n");
        append(m_out, "\n\n\n", text.name, text.imports, '\n', text.annotations);
        for (const Expression& annotation : structure.annotations)
            noteEntities(annotation);
    }

    /// The empty frames that the document lacks for what these annotations name.
    std::string framesFor(const std::vector<Expression>& annotations)
    {
        for (const Expression& annotation : annotations)
            noteEntities(annotation);
        return '\n' + finish({}, {});
    }

    std::string finish(const std::vector<Axiom>& axioms, const Progress& progress)
    {
        const std::vector<Entry> entries = sortedEntries(axioms);
        const Entry* previous = nullptr;
        for (const Entry& entry : entries) {
            progress.checkStop();
            const bool isNewFrame =
                !previous || !entry.subject || entry.subject != previous->subject || entry.frame != previous->frame;
            if (isNewFrame && previous)
                m_out += m_fragment ? "\n\n" : previous->section ? "\n    \n    \n" : "\n\n    \n";
            if (isNewFrame)
                writeHeading(entry);
            if (entry.section)
                writeEntry(entry, isNewFrame ? nullptr : previous->section);
            previous = &entry;
        }
        return std::move(m_out += entries.empty() ? "" : "\n");
    }

private:
    struct Entry : Placement {
        const Axiom* axiom = nullptr;
    };
    struct Kinds {
        unsigned declared = 0;
        unsigned used = 0;
    };

    void noteEntities(const Expression& expression)
    {
        for (const auto* parts : {&expression.annotations, &expression.operands}) {
            for (const Expression& part : *parts)
                noteEntities(part);
        }
        if (expression.is(Declaration))
            m_kinds[expression[0].term].declared |= bitOf(expression[0].construct);
        else if (isEntity(expression.construct))
            m_kinds[expression.term].used |= bitOf(expression.construct);
        else if (expression.is(AnonymousIndividual))
            m_kinds[expression.term].used |= bitOf(NamedIndividual);
        else if (expression.is(Literal) && m_terms.datatype(expression.term))
            m_kinds[m_terms.datatype(expression.term)].used |= bitOf(Datatype);
    }

    /// The kind of frame for the annotations of a term; Iri if it is no entity.
    Construct annotatedKind(TermId term) const
    {
        const Kinds kinds = m_kinds.contains(term) ? m_kinds.at(term) : Kinds();
        unsigned elsewhere = 0;
        for (const forms::Form& form : forms::declarations) {
            if (m_fragment && m_fragment->graph.contains({term, "rdf:type"_term, form.term}))
                elsewhere |= bitOf(form.construct);
        }
        for (const unsigned bits : {kinds.declared, elsewhere, kinds.used}) {
            if (bits != 0)
                return static_cast<Construct>(std::countr_zero(bits));
        }
        return Iri;
    }

    /// The OWL API reads no name that lacks a frame. A frame that is only rewritten brings in no others.
    bool needsFrame(TermId entity, Construct kind) const
    {
        if (isPredefined(m_terms, entity, kind))
            return false;
        if (!m_fragment)
            return true;
        const auto heading = m_headings->find(std::string(m_terms.text(entity)));
        return !m_fragment->labelPrefix.empty() &&
               (heading == m_headings->end() || (heading->second.kinds & bitOf(kind)) == 0);
    }

    [[noreturn]] void refuse(const Axiom& example, std::size_t count) const
    {
        std::string text;
        Spelling(m_terms, m_prefixes).appendFunctional(text, example);
        QString cause = Tr::tr("Manchester syntax cannot hold %Ln axiom(s) in a form that Protégé reads, such as %1.",
                               nullptr, static_cast<int>(count))
                            .arg(toQString(text).left(400));
        if (example.is(AnnotationAssertion))
            cause += ' ' + Tr::tr("Its subject is not declared as an entity.");
        throw Error(cause + ' ' + Tr::tr("Choose another syntax."));
    }

    std::vector<Entry> sortedEntries(const std::vector<Axiom>& axioms)
    {
        for (const Axiom& axiom : axioms)
            noteEntities(axiom);
        std::vector<Entry> entries;
        std::vector<const Axiom*> refused;
        for (const Axiom& axiom : axioms) {
            if (const auto place =
                    placementOf(axiom, axiom.is(AnnotationAssertion) ? annotatedKind(axiom[1].term) : Iri))
                entries.push_back({*place, &axiom});
            else
                refused.push_back(&axiom);
        }
        if (!refused.empty())
            refuse(*refused.front(), refused.size());
        for (const auto& [entity, kinds] : m_kinds) {
            for (const Frame& frame : frames) {
                if (isEntity(frame.construct) && (kinds.used & ~kinds.declared & bitOf(frame.construct)) != 0 &&
                    needsFrame(entity, frame.construct))
                    entries.push_back({{&frame, entity}});
            }
        }
        std::ranges::stable_sort(entries, [&](const Entry& a, const Entry& b) {
            if (a.frame != b.frame)
                return a.frame < b.frame;
            if (a.subject == b.subject)
                return b.section && (!a.section || a.section < b.section);
            if (m_terms.isIri(a.subject) && m_terms.isIri(b.subject))
                return m_printer.nameOf(a.subject) < m_printer.nameOf(b.subject);
            const auto order = m_terms.compare(a.subject, b.subject);
            return std::is_eq(order) ? a.subject < b.subject : std::is_lt(order);
        });
        return entries;
    }

    void writeHeading(const Entry& entry)
    {
        append(m_out, entry.frame->keyword, ' ');
        if (entry.subject)
            return m_printer.print(leaf(entry.frame->construct, entry.subject));
        m_out += '\n';
        m_printer.startLine(entry.axiom->annotations, 4);
        m_printer.printList(entry.axiom->operands, entry.axiom->is(DLSafeRule) ? " -> " : ", ");
    }

    void writeEntry(const Entry& entry, const Section* open)
    {
        const Shape shape = entry.section->shape;
        if (entry.section == open && shape != Shape::Chain && shape != Shape::Union && shape != Shape::Key)
            m_out += ",\n";
        else
            append(m_out, open ? "\n    \n    " : "\n\n    ", entry.section->keyword, " \n");
        m_printer.printEntry(*entry.section, *entry.axiom);
    }

    const Terms& m_terms;
    const Prefixes& m_prefixes;
    const Fragment* m_fragment;
    const Headings* m_headings;
    std::string m_out;
    EntryPrinter m_printer;
    std::unordered_map<TermId, Kinds> m_kinds;
};

} // namespace

std::string framesOf(const std::vector<Axiom>& axioms, const Fragment& fragment)
{
    return FrameWriter(fragment.graph.terms(), fragment.prefixes, &fragment).finish(axioms, {});
}

Header<std::string> headerOf(const Structure& structure, const Fragment& fragment)
{
    const Terms& terms = fragment.graph.terms();
    Header<std::string> header = FrameWriter(terms, fragment.prefixes, &fragment).header(structure);
    // Only what counts as an addition brings in frames.
    Fragment addition = fragment;
    addition.labelPrefix = "genid";
    header.annotations += FrameWriter(terms, fragment.prefixes, &addition).framesFor(structure.annotations);
    return header;
}

std::string documentOf(const Structure& structure, const Terms& terms, const Prefixes& prefixes,
                       const Progress& progress)
{
    FrameWriter writer(terms, prefixes, nullptr);
    writer.writeHeader(structure);
    return writer.finish(structure.axioms, progress);
}

} // namespace axiomat::manchester

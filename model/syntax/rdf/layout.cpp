#include "model/syntax/rdf/layout.h"

#include "model/mapping/typing.h"
#include "model/rdf/blanknodes.h"

namespace axiomat {
namespace {

/// Deeper blank nodes get a label and a statement of their own, which keeps files within every parser's limits.
constexpr int maxDepth = 40;

struct Section {
    TermId type;
    std::string_view title;
};

constexpr auto sections = std::to_array<Section>({
    {"owl:Ontology"_term, ""},
    {"owl:AnnotationProperty"_term, "Annotation properties"},
    {"rdfs:Datatype"_term, "Datatypes"},
    {"owl:ObjectProperty"_term, "Object Properties"},
    {"owl:DatatypeProperty"_term, "Data properties"},
    {"owl:Class"_term, "Classes"},
    {"owl:NamedIndividual"_term, "Individuals"},
    {noTerm, "Annotations"},
    {noTerm, "General axioms"},
});

/// The triples over a table of their own, so that the work follows their number and not the ontology's size.
Graph isolated(const Terms& from, std::vector<Triple> triples)
{
    const auto terms = std::make_shared<Terms>();
    std::unordered_map<TermId, TermId> blanks;
    const auto copy = [&](TermId term) {
        const std::string_view text = from.text(term);
        if (from.isIri(term))
            return terms->iri(text);
        if (from.isLiteral(term)) {
            const TermId datatype = from.datatype(term);
            return datatype ? terms->literal(text, terms->iri(from.text(datatype)))
                            : terms->taggedLiteral(text, from.language(term));
        }
        TermId& blank = blanks[term];
        if (blank == noTerm)
            blank = text.empty() ? terms->newBlank() : terms->labelledBlank(text, terms->newBlank());
        return blank;
    };
    for (Triple& triple : triples)
        triple = {copy(triple.subject), copy(triple.predicate), copy(triple.object)};
    return {terms, std::move(triples)};
}

int predicateRank(const Terms& terms, TermId predicate)
{
    constexpr std::array leading{"rdf:type"_term,
                                 "owl:versionIRI"_term,
                                 "owl:annotatedSource"_term,
                                 "owl:annotatedProperty"_term,
                                 "owl:annotatedTarget"_term,
                                 "owl:onProperty"_term,
                                 "owl:equivalentClass"_term,
                                 "rdfs:subClassOf"_term,
                                 "rdfs:subPropertyOf"_term};
    return static_cast<int>(std::ranges::find(leading, predicate) - leading.begin()) +
           (isUserPredicate(terms, predicate) ? 1 : 0);
}

} // namespace

RdfLayout::RdfLayout(const Graph& graph, bool listsTakeAnything) : RdfLayout(graph, "genid", listsTakeAnything) {}

RdfLayout::RdfLayout(const Fragment& fragment, bool listsTakeAnything)
    : RdfLayout(isolated(fragment.graph.terms(), fragment.triples), fragment.labelPrefix, listsTakeAnything)
{
}

RdfLayout::RdfLayout(Graph graph, std::string labelPrefix, bool listsTakeAnything)
    : m_graph(std::move(graph)), m_labelPrefix(std::move(labelPrefix)), m_listsTakeAnything(listsTakeAnything)
{
    const std::vector<Triple> triples = m_graph.triples();
    m_hashes = structureHashes(terms(), triples);
    m_uses.resize(m_hashes.size());
    m_roles.resize(m_hashes.size());
    m_isBrokenList.resize(m_hashes.size());
    std::vector<TermId> subjects;
    for (const Triple& triple : triples) {
        ++m_uses[triple.object];
        if (subjects.empty() || subjects.back() != triple.subject)
            subjects.push_back(triple.subject);
    }
    for (const TermId subject : subjects) {
        if (!canNest(subject))
            placeFrom(subject);
    }
    // What is left hangs in cycles of blank nodes.
    std::erase_if(subjects, [&](TermId subject) { return m_roles[subject] != Role::Unplaced; });
    std::ranges::sort(subjects, [&](TermId a, TermId b) { return before(a, b); });
    for (const TermId subject : subjects)
        placeFrom(subject);
    orderEntries();
}

bool RdfLayout::before(TermId left, TermId right) const
{
    if (terms().isBlank(left) && terms().isBlank(right) && m_hashes[left] != m_hashes[right])
        return m_hashes[left] < m_hashes[right];
    return std::is_lt(terms().compare(left, right));
}

bool RdfLayout::keepsLabel(TermId node) const
{
    return m_labelPrefix.empty() && !terms().text(node).empty();
}

bool RdfLayout::canNest(TermId node) const
{
    return terms().isBlank(node) && m_uses[node] == 1 && !keepsLabel(node);
}

void RdfLayout::placeFrom(TermId top)
{
    std::vector<std::pair<TermId, int>> pending{{top, 0}};
    const auto reach = [&](TermId node, int depth) {
        if (terms().isBlank(node))
            pending.emplace_back(node, canNest(node) && depth <= maxDepth ? depth : 0);
    };
    while (!pending.empty()) {
        const auto [node, depth] = pending.back();
        pending.pop_back();
        if (m_roles[node] != Role::Unplaced)
            continue;
        if (depth > 0 && placeList(node)) {
            for (const TermId item : m_lists[node]) {
                if (!m_listsTakeAnything)
                    m_isBrokenList[item] = true;
                reach(item, depth + 1);
            }
            continue;
        }
        m_roles[node] = depth > 0 ? Role::Nested : Role::Top;
        if (depth == 0)
            m_entries.push_back({node, {}});
        for (const Triple& triple : m_graph.about(node))
            reach(triple.object, depth + 1);
    }
}

bool RdfLayout::placeList(TermId head)
{
    std::vector<TermId> cells;
    std::vector<TermId> items;
    for (TermId cell = head; cell != "rdf:nil"_term; cell = m_graph.object(cell, "rdf:rest"_term)) {
        const TermId item = m_graph.object(cell, "rdf:first"_term);
        if (m_isBrokenList[cell] || m_roles[cell] != Role::Unplaced || !canNest(cell) || item == noTerm ||
            m_graph.about(cell).size() != 2 || (terms().isLiteral(item) && !m_listsTakeAnything))
            return false;
        // Marked in advance, so that a long list with a broken end is walked once and not from every cell.
        m_isBrokenList[cell] = true;
        cells.push_back(cell);
        items.push_back(item);
    }
    for (const TermId cell : cells)
        m_roles[cell] = Role::Nested;
    m_lists[head] = std::move(items);
    return true;
}

int RdfLayout::sectionOf(TermId subject) const
{
    int index = 0;
    while (sections[index].type && !m_graph.contains({subject, "rdf:type"_term, sections[index].type}))
        ++index;
    return terms().isBlank(subject) && index > 0 ? static_cast<int>(sections.size()) - 1 : index;
}

void RdfLayout::orderEntries()
{
    struct Key {
        int section;
        TermId anchor;
        TermId subject;
    };
    std::vector<Key> keys;
    for (const Entry& entry : m_entries) {
        const TermId source = m_graph.object(entry.subject, "owl:annotatedSource"_term);
        const TermId anchor = terms().isBlank(entry.subject) && terms().isIri(source) ? source : entry.subject;
        keys.push_back({sectionOf(anchor), anchor, entry.subject});
    }
    std::ranges::sort(keys, [&](const Key& a, const Key& b) {
        if (a.section != b.section)
            return a.section < b.section;
        return a.anchor != b.anchor ? before(a.anchor, b.anchor) : before(a.subject, b.subject);
    });
    m_entries.clear();
    for (const Key& key : keys) {
        if (terms().isBlank(key.subject) && m_uses[key.subject] > 0)
            m_labelNumbers.emplace(key.subject, m_labelNumbers.size() + 1);
        if (!m_graph.about(key.subject).empty())
            m_entries.push_back({key.subject, sections[key.section].title});
    }
}

std::vector<Triple> RdfLayout::statementsOf(TermId subject) const
{
    std::vector<Triple> triples = m_graph.about(subject);
    const auto isDeclaration = [&](const Triple& t) {
        return std::ranges::count(sections, t.object, &Section::type) > 0;
    };
    std::ranges::sort(triples, [&](const Triple& a, const Triple& b) {
        if (a.predicate == b.predicate)
            return isDeclaration(a) != isDeclaration(b) ? isDeclaration(a) : before(a.object, b.object);
        const int order = predicateRank(terms(), a.predicate) - predicateRank(terms(), b.predicate);
        return order != 0 ? order < 0 : before(a.predicate, b.predicate);
    });
    return triples;
}

const std::vector<TermId>* RdfLayout::listAt(TermId node) const
{
    const auto found = m_lists.find(node);
    return found == m_lists.end() ? nullptr : &found->second;
}

std::string RdfLayout::labelOf(TermId node) const
{
    if (keepsLabel(node))
        return std::string(terms().text(node));
    const auto number = m_labelNumbers.find(node);
    if (number == m_labelNumbers.end())
        return {};
    // A rewritten statement has no prefix of its own; the hash keeps its labels apart from those of other statements.
    const std::string prefix = m_labelPrefix.empty() ? "n" + std::to_string(m_hashes[node]) + '_' : m_labelPrefix;
    return prefix + std::to_string(number->second);
}

std::string_view relativeTo(const Fragment& fragment, std::string_view iri)
{
    const std::size_t size = fragment.base.size();
    if (!iri.starts_with(fragment.base) || iri.substr(size, 1) != "#")
        return iri;
    const auto declares = [&](std::string_view word) { return fragment.prologue.find(word) != std::string_view::npos; };
    return declares("xml:base") || declares("@base") || declares("BASE") ? iri : iri.substr(size);
}

} // namespace axiomat

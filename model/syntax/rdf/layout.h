#pragma once

#include "model/syntax/format.h"

#include <unordered_map>

namespace axiomat {

/// How RDF/XML and Turtle arrange a graph, as Protégé does: entities by kind and IRI, each followed by the annotations
/// of its axioms, with blank nodes nested where they are used. It depends on the triples alone, not on term ids.
class RdfLayout {
public:
    struct Entry {
        TermId subject;
        std::string_view section; ///< such as "Classes"; empty for the ontology header
    };

    /// `listsTakeAnything`: whether the syntax's notation for lists takes literals and lists as items.
    RdfLayout(const Graph& graph, bool listsTakeAnything);
    RdfLayout(const Fragment& fragment, bool listsTakeAnything);

    const Terms& terms() const { return m_graph.terms(); }
    /// The subjects to write at the top level, in order.
    const std::vector<Entry>& entries() const { return m_entries; }
    /// The triples of a subject in the order to write them, types first.
    std::vector<Triple> statementsOf(TermId subject) const;
    /// Whether a blank node is written where it is used.
    bool isNested(TermId node) const { return m_roles[node] == Role::Nested; }
    /// The items, if a nested node is written as a list; else null.
    const std::vector<TermId>* listAt(TermId node) const;
    /// Empty for a blank node that nothing refers to by label.
    std::string labelOf(TermId node) const;

private:
    enum class Role : std::uint8_t { Unplaced, Top, Nested };

    RdfLayout(Graph graph, std::string labelPrefix, bool listsTakeAnything);
    bool before(TermId left, TermId right) const;
    bool keepsLabel(TermId node) const;
    bool canNest(TermId node) const;
    void placeFrom(TermId top);
    bool placeList(TermId head);
    int sectionOf(TermId subject) const;
    void orderEntries();

    Graph m_graph;
    std::string m_labelPrefix;
    bool m_listsTakeAnything;
    std::vector<std::uint64_t> m_hashes;
    std::vector<std::uint32_t> m_uses;
    std::vector<Role> m_roles;
    std::vector<bool> m_isBrokenList;
    std::unordered_map<TermId, std::vector<TermId>> m_lists;
    std::unordered_map<TermId, std::size_t> m_labelNumbers;
    std::vector<Entry> m_entries;
};

/// "#name" for an IRI that a document without a declared base made from its own location; else the IRI.
/// Writing that location into the file would tie it to one folder.
std::string_view relativeTo(const Fragment& fragment, std::string_view iri);

} // namespace axiomat

#pragma once

#include "model/rdf/changeset.h"
#include "model/rdf/terms.h"

#include <functional>

namespace axiomat {

/// An immutable set of triples; cheap to copy, and safe to share between threads.
/// It is an indexed base as read, plus the edits since, so that an edit's cost does not follow the graph's size.
class Graph {
public:
    /// Sorts the triples and drops repeats.
    Graph(std::shared_ptr<Terms> terms, std::vector<Triple> triples);

    Terms& terms() const { return *m_terms; }
    const std::shared_ptr<Terms>& sharedTerms() const { return m_terms; }

    std::size_t size() const;
    bool contains(const Triple& triple) const;
    /// All triples, sorted.
    std::vector<Triple> triples() const;
    /// Visits them all, in no set order, without a copy.
    void forEach(const std::function<void(const Triple&)>& visit) const;
    std::vector<Triple> about(TermId subject) const;
    std::vector<Triple> pointingAt(TermId object) const;
    /// Scans the whole graph.
    std::vector<Triple> withPredicate(TermId predicate) const;
    /// In these three, noTerm stands for any predicate.
    std::vector<TermId> objects(TermId subject, TermId predicate) const;
    std::vector<TermId> subjects(TermId predicate, TermId object) const;
    /// The first such object, or noTerm.
    TermId object(TermId subject, TermId predicate) const;

    /// The items of the RDF list that starts at `head`, as far as it is well formed.
    std::vector<TermId> listItems(TermId head) const;

    /// What adding and removing these would really change. A triple in both lists stays or is added.
    ChangeSet effectOf(std::vector<Triple> add, std::vector<Triple> remove = {}) const;
    Graph applied(const ChangeSet& change) const;
    /// `earlier` must come from the same reading as this graph.
    ChangeSet changesSince(const Graph& earlier) const;

private:
    struct Base;
    struct Edits;
    std::shared_ptr<Terms> m_terms;
    std::shared_ptr<const Base> m_base;
    std::shared_ptr<const Edits> m_edits;
};

} // namespace axiomat

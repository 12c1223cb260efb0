#pragma once

#include "model/base/progress.h"
#include "model/owl/expression.h"
#include "model/rdf/graph.h"
#include "model/rdf/prefixes.h"

#include <QStringList>

namespace axiomat {

class Ontology;
using OntologyPtr = std::shared_ptr<const Ontology>;

/// A read-only ontology that the opened one imports, directly or not.
struct Import {
    QString iri;
    QString path;
    std::vector<Triple> triples; ///< sorted
};

/// What an ontology was read with, and no edit changes.
struct OntologyContext {
    Prefixes prefixes;
    std::vector<Import> imports;
    QStringList missingImports;
};

/// An axiom without its annotations, and the triple that states it.
struct StatedAxiom {
    Axiom axiom;
    Triple head;
};

struct LogicalAxioms {
    std::vector<StatedAxiom> axioms;
    int malformed = 0; ///< how many more were begun, but not completed, by their triples
};

/// An immutable snapshot that any thread may read. The triples are the truth, and every question is answered from
/// their indexes, so a new snapshot costs only its change. Answers cover the imports too.
class Ontology {
public:
    explicit Ontology(Graph own, OntologyContext context = {});

    OntologyPtr applied(const ChangeSet& change) const;

    Terms& terms() const { return m_own.terms(); }
    /// The triples of the opened file: what edits change and a save writes.
    const Graph& own() const { return m_own; }
    /// Those and the imported ones.
    const Graph& graph() const { return m_closure; }
    const OntologyContext& context() const { return *m_context; }
    /// The import that states a triple; null if the opened file does, or none does.
    const Import* importStating(const Triple& triple) const;

    /// The node of the ontology header, an IRI unless the ontology is anonymous; noTerm without a header.
    TermId header() const;

    /// The named classes, declared or only used, without OWL's own; sorted by id. Computed on first use.
    const std::vector<TermId>& classes() const;
    bool isClass(TermId term) const;
    /// The declared entities of a kind other than Class, such as Construct::ObjectProperty.
    std::vector<TermId> declared(Construct kind) const;
    /// What to show a term as: the first kind of entity that it is, or Construct::Iri.
    Construct kindOf(TermId term) const;
    bool isDeprecated(TermId entity) const;

    /// The first cell of the RDF list that a cell belongs to. Remembered, so that asking for all cells is linear.
    TermId listHead(TermId cell) const;

    /// The axioms that have the entity as a direct operand, annotation assertions about it included.
    std::vector<Axiom> axiomsAbout(TermId entity) const;
    /// Every logical axiom, without annotations. Reads the whole graph.
    LogicalAxioms statedAxioms(const Progress& progress = {}) const;

private:
    struct ClassList;
    struct ListHeads;
    Graph m_own;
    Graph m_closure;
    std::shared_ptr<const OntologyContext> m_context;
    std::shared_ptr<ClassList> m_classes;
    std::shared_ptr<ListHeads> m_listHeads;
};

} // namespace axiomat

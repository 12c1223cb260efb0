#pragma once

#include "model/mapping/axiomwriter.h"
#include "model/mapping/structure.h"
#include "model/syntax/format.h"

namespace axiomat {

/// Collects what the parser of an OWL syntax reads, as triples.
class ParsedBuilder {
public:
    ParsedBuilder(Terms& terms, const Piece& piece) : m_terms(terms), m_isFirst(piece.isFirst) {}

    /// Comes before imports and annotations. Either IRI may be noTerm. Only the first piece states it.
    void header(TermId iri, TermId versionIri);
    void import(TermId iri);
    void annotate(const Expression& annotation);
    void add(const Axiom& axiom);
    Parsed finish(Prefixes prefixes);

private:
    void noteEntities(const Expression& expression);

    Terms& m_terms;
    bool m_isFirst;
    TermId m_header = noTerm;
    Parsed m_parsed;
    AxiomWriter m_writer{m_terms, m_parsed.triples};
    std::vector<std::uint8_t> m_kindsSeen; ///< by term id, a bit for each kind of entity
};

/// A syntax of OWL 2 structure. It deals in axioms; the mapping to and from triples is shared.
class OwlFormat : public Format {
public:
    std::string statements(const Fragment& fragment) const final;
    Written document(const Ontology& ontology, const Progress& progress) const override;

protected:
    /// These axioms exactly: when read back they must give the same triples, so no operands may be swapped.
    virtual std::string writeAxioms(const std::vector<Axiom>& axioms, const Fragment& fragment) const = 0;
    /// The same holds here.
    virtual std::string writeDocument(const Structure& structure, const Terms& terms, const Prefixes& prefixes,
                                      const Progress& progress) const = 0;
};

} // namespace axiomat

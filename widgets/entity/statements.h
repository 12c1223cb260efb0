#pragma once

#include "model/owl/ontology.h"

namespace axiomat {

/// An axiom about an entity, and where it is stated.
struct Statement {
    Axiom axiom;
    bool ownAmongImported = false; ///< in the opened file, while imports exist to set it apart from

    /// Rich text for the statement, bold as Protégé shows those of the active ontology.
    QString emphasised(const QString& html) const { return ownAmongImported ? "<b>" + html + "</b>" : html; }
};

/// The axioms that have the entity as a direct operand, without the plain links of a SKOS concept.
std::vector<Statement> statementsAbout(const Ontology& ontology, TermId entity);

} // namespace axiomat

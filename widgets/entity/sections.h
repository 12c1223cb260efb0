#pragma once

#include "model/editing/phrases.h"

#include <optional>

namespace axiomat {

/// A heading of the description, and which axioms go under it.
struct Section {
    enum class Source { Direct, General, Inherited, Unaccepted };

    QString title;
    std::vector<Construct> constructs;
    std::size_t position = 0; ///< where the entity stands, unless the axiom's operands have no order
    QString separator = ", ";
    Source source = Source::Direct;
    bool alwaysShown = false;

    /// What is typed to add a row for an entity of that kind; none if its rows are not typed.
    std::optional<AxiomFrame> frameFor(TermId entity, Construct kind) const;
    /// The operands other than the entity, if the axiom belongs here.
    std::optional<std::vector<Expression>> partsOf(const Axiom& axiom, TermId entity) const;
};

/// The sections for a kind of entity, in Protégé's order.
std::vector<Section> sectionsOf(Construct kind);

/// The word for an axiom that has no operand but its property, such as "Transitive".
QString characteristicName(Construct construct);

} // namespace axiomat

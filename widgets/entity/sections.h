#pragma once

#include "model/owl/expression.h"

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

    /// The operands other than the entity, if the axiom belongs here.
    std::optional<std::vector<Expression>> partsOf(const Axiom& axiom, TermId entity) const;
};

/// The sections for a kind of entity, in Protégé's order.
std::vector<Section> sectionsOf(Construct kind);

/// The word for an axiom that has no operand but its property, such as "Transitive".
QString characteristicName(Construct construct);

} // namespace axiomat

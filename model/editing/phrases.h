#pragma once

#include "model/syntax/manchester/lineparser.h"

namespace axiomat {

/// An axiom of which one operand is given, and the others are typed in Manchester syntax.
struct AxiomFrame {
    Construct construct = Construct::SubClassOf;
    TermId entity = noTerm;   ///< without one, the whole axiom is typed
    std::size_t position = 0; ///< of the entity, unless the operands have no order

    /// The place of an error is an index into `text`.
    ParsedLine parse(const LineParser& parser, const Terms& terms, const QString& text) const;
};

/// The expression of a line. Throws Error if it has none.
Expression expressionOf(ParsedLine line);

/// The class that Names::findClass() finds, or owl:Thing. Throws Error.
TermId findParentClass(const Names& names, const QString& name);

} // namespace axiomat

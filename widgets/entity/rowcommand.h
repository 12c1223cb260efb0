#pragma once

#include "model/editing/phrases.h"

namespace axiomat {

/// What a small button on the entity page asks for.
struct RowCommand {
    enum class Verb { Add, Edit, Remove };
    enum class Object { Axiom, Annotation, Import, OntologyIri };

    Verb verb = Verb::Add;
    Object object = Object::Axiom;
    /// Of an annotation or import. One to be added has only its subject.
    Triple triple;

    // Of an axiom.
    QString section;
    AxiomFrame frame;
    Axiom axiom;
    std::vector<Expression> shown; ///< the operands that the row shows
};

} // namespace axiomat

#pragma once

#include "model/owl/ontology.h"

namespace axiomat {

/// Whatever meets the definition is a member of the class.
struct DefinedClass {
    TermId cls;
    Expression definition;
};

/// From equivalences with a class expression.
std::vector<DefinedClass> definedClassesIn(const Ontology& ontology);

} // namespace axiomat

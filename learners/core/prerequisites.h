#pragma once

#include "learners/core/parameter.h"
#include "model/owl/ontology.h"

namespace axiomat {

/// The side of a learner that needs more than its required options, such as individuals in the ontology.
class Prerequisites {
public:
    virtual ~Prerequisites() = default;

    /// One sentence on what is missing; empty if nothing is. It reads no file. `given` may leave options out.
    virtual QString lack(const Ontology& ontology, const Arguments& given) const = 0;
};

} // namespace axiomat

#pragma once

#include "learners/core/parameter.h"
#include "learners/relations/ranking.h"

namespace axiomat::relations {

std::vector<Parameter> parameters();

// Their values in resolved arguments.

RuleOptions ruleOptionsOf(const Arguments& arguments);
/// Without `isOpen`.
Selection selectionOf(const Arguments& arguments);
bool includesRelated(const Arguments& arguments);

} // namespace axiomat::relations

#pragma once

#include "model/owl/names.h"

namespace axiomat {

// What a name that a user typed may mean, in any Unicode form, and with or without <> or '' around it.

/// The known terms that it spells as a full IRI, a prefixed name or an OBO id, in that order.
std::vector<TermId> termsSpelled(const Ontology& ontology, const QString& name);

/// The candidates with that local name or label. Other letter cases count only if none matches exactly.
std::vector<TermId> entitiesCalled(const Names& names, const QString& name, const std::vector<TermId>& candidates);

} // namespace axiomat

#pragma once

#include "learners/core/learner.h"

namespace axiomat {

/// The arguments of a joint run that were last used with the ontology at this path, without the empty ones. The
/// documents are those of the Corpus tab, and the other ontology is that of the last mapping.
Arguments rememberedInputs(const QString& ontologyPath);
/// What `joint` leaves out is forgotten.
void rememberInputs(const QString& ontologyPath, const Arguments& joint);

/// The options that a learner's runs on a file start from: the model that the user chose for it.
Arguments presetsOf(const Learner& learner, const QString& ontologyPath);

} // namespace axiomat

#pragma once

#include "model/review/mapping.h"

namespace axiomat {

// Kept in the settings.

/// How the user wants accepted mappings to be stated.
MappingForm rememberedForm();
void rememberForm(MappingForm form);

/// The other ontology that an option last named for an ontology file; may be empty.
QString rememberedOntology(const QString& ontologyPath, const QString& parameterId);
void rememberOntology(const QString& ontologyPath, const QString& parameterId, const QString& otherPath);

} // namespace axiomat

#pragma once

#include "learners/core/parameter.h"

#include <QDir>

namespace axiomat {

/// The text of the bundled example's ontology, in Turtle.
QByteArray exampleOntology();

/// Writes the example's other files into a folder, and gives its documents, terms, other ontology and ABoxes as the
/// arguments of a joint run. Files that exist are left alone. Throws Error.
Arguments copyOfExampleInputs(const QDir& folder);

} // namespace axiomat

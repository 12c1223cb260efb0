#pragma once

#include "app/cli/command.h"
#include "learners/core/learner.h"
#include "model/storage/ontologyfile.h"

namespace axiomat::cli {

// What `learn`, `score` and `train` share.

/// `options`, then a flag for each parameter.
std::vector<Option> withParameters(std::vector<Option> options, const std::vector<Parameter>& parameters);
/// The resolved values of those flags. Throws Error.
Arguments argumentsOf(const Invocation& invocation, const std::vector<Parameter>& parameters);

/// The argument FILE, which some learners can do without.
Option ontologyArgumentOf(const Learner& learner);
/// An empty ontology if FILE is not given.
OntologyFile openArgumentIfAny(const Invocation& invocation);

Option outputOption(const QString& help);
/// The file of the ontology and those of its imports.
QStringList filesOf(const OntologyFile& file);
/// Writes to the path of `-o`, or else to standard output. Throws Error rather than overwrite one of `inputs`.
void writeOutput(const Invocation& invocation, const QByteArray& bytes, const QStringList& inputs);

} // namespace axiomat::cli

#pragma once

#include "learners/ml/logistic.h"

namespace axiomat::relations {

/// Its inputs are the features as scaled() gives them.
using Model = LogisticModel;

QByteArray modelFileText(const Model& model, const QString& credit);
/// An empty path gives the built-in model. Throws Error.
Model readModel(const QString& path);

} // namespace axiomat::relations

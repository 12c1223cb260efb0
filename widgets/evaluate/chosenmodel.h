#pragma once

#include <QString>

namespace axiomat {

/// The model file that the user loaded for a learner's runs on the ontology at this path; empty for the built-in one.
QString chosenModel(const QString& ontologyPath, const QString& learner);
void chooseModel(const QString& ontologyPath, const QString& learner, const QString& modelPath);

} // namespace axiomat

#pragma once

#include "model/storage/ontologyfile.h"

class QWidget;

namespace axiomat {

// Each gives an empty path if the user cancels.

QString askOntologyToOpen(QWidget* parent);
QString askOntologyOrPacketToOpen(QWidget* parent);
QString askRunFileToOpen(QWidget* parent);
/// The path's extension names the syntax to write.
QString askWhereToSave(QWidget* parent, const OntologyFile& file);
QString askWhereToCreate(QWidget* parent);
/// An empty ontology with the IRI that the user gives; null if the user cancels.
OntologyPtr askNewOntology(QWidget* parent, const QString& path);

} // namespace axiomat

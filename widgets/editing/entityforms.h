#pragma once

// Each opens a form about one entity, or about the ontology.

#include "widgets/editing/editform.h"

namespace axiomat {

EditForm* askForEntity(QWidget* parent, Document& document, Construct kind, const std::vector<TermId>& parents);
EditForm* askForLabel(QWidget* parent, Document& document, TermId entity);
EditForm* askForIri(QWidget* parent, Document& document, TermId entity);
EditForm* askForParent(QWidget* parent, Document& document, TermId cls);
EditForm* askToDeprecate(QWidget* parent, Document& document, TermId entity);
EditForm* askToDelete(QWidget* parent, Document& document, TermId entity);
EditForm* askToMakeSiblingsDisjoint(QWidget* parent, Document& document, TermId cls);

EditForm* askForOntologyIri(QWidget* parent, Document& document);
EditForm* askForImport(QWidget* parent, Document& document);

} // namespace axiomat

#pragma once

// Each opens a form that adds or edits one row of the entity page.

#include "widgets/editing/editform.h"
#include "widgets/entity/rowcommand.h"

namespace axiomat {

/// To add one, give only the subject.
EditForm* askForAnnotation(QWidget* parent, Document& document, const Triple& old);
EditForm* askForAxiom(QWidget* parent, Document& document, const RowCommand& command);

} // namespace axiomat

#pragma once

#include "learners/core/learner.h"
#include "widgets/document/document.h"

class QWidget;

namespace axiomat {

class Banner;

// Each opens a dialog. The last of `runs` that proposes mappings is offered beside the decisions.

void askToImportMappings(QWidget* parent, Document& document, const std::function<void(const RunResult&)>& imported);
void askToExportMappings(Banner& banner, Document& document, const std::vector<RunResult>& runs);
void askToCompareMappings(Banner& banner, Document& document, const std::vector<RunResult>& runs);

} // namespace axiomat

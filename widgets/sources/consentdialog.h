#pragma once

#include "learners/sources/consent.h"

class QWidget;

namespace axiomat {

/// For a job: it shows each plan in a dialog over `window`, and waits on the worker for the answer. Closing the dialog
/// cancels the job, and cancelling the job closes the dialog.
AskConsent consentByDialog(QWidget* window);

} // namespace axiomat

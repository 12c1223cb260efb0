#pragma once

#include <QWidget>

namespace axiomat {

/// The name or ORCID that decisions are signed with; empty until it has been given.
QString currentReviewer();
/// Whose ID range numbers new entities: the reviewer, unless another name was given for that.
QString currentIdOwner();

/// Asks for it in a modal dialog and stores it. False if the user cancels.
bool editReviewer(QWidget* parent);

} // namespace axiomat

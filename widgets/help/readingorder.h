#pragma once

class QWidget;

namespace axiomat {

/// Moves the focus to the next or previous control of the window, panel by panel as they are read; false if there is
/// none. Qt's own chain follows the order of construction, and skips or circles where a panel has a focus proxy.
bool moveFocusInReadingOrder(QWidget& window, bool forward);

} // namespace axiomat

#pragma once

#include "widgets/usage/usagepage.h"

#include <QTabWidget>

namespace axiomat {

/// The two views of the selected entity: its description, and its usage.
class EntityTabs : public QTabWidget {
    Q_OBJECT

public:
    /// Takes ownership of `description`.
    EntityTabs(Document& document, QWidget* description, QWidget* parent = nullptr);

    UsagePage& usage() const { return *m_usage; }

private:
    UsagePage* m_usage;
};

} // namespace axiomat

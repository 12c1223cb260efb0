#include "widgets/usage/entitytabs.h"

#include <QTabBar>

namespace axiomat {

EntityTabs::EntityTabs(Document& document, QWidget* description, QWidget* parent)
    : QTabWidget(parent), m_usage(new UsagePage(document))
{
    setObjectName("entityTabs");
    setDocumentMode(true);
    setTabPosition(South);
    tabBar()->setAccessibleName(tr("Views of the entity"));
    addTab(description, tr("Description"));
    addTab(m_usage, tr("Usage"));
}

} // namespace axiomat

#include "widgets/concepts/memberpane.h"

#include "widgets/review/rowtable.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QTabBar>

namespace axiomat {

MemberPane::MemberPane(QWidget* parent)
    : QWidget(parent), m_members(new MemberModel(this)), m_misses(new MemberModel(this)), m_tabs(new QTabBar),
      m_memberTable(new RowTable(m_members, "members", tr("Members"))),
      m_missTable(new RowTable(m_misses, "nearMisses", tr("Near misses"))), m_chart(new ShareChart)
{
    constexpr int rowsInSight = 6;
    m_tabs->setObjectName("memberTabs");
    m_tabs->setFocusPolicy(Qt::NoFocus);
    m_tabs->setDrawBase(false);
    m_tabs->setUsesScrollButtons(false);
    m_tabs->setElideMode(Qt::ElideMiddle);
    auto* lists = new QVBoxLayout;
    lists->setSpacing(0);
    lists->addWidget(m_tabs);
    for (RowTable* table : {m_memberTable, m_missTable}) {
        table->setSortingEnabled(false);
        table->setFrameShape(QFrame::StyledPanel);
        table->horizontalHeader()->hide();
        table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        table->verticalHeader()->setMinimumSectionSize(0);
        table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 5);
        table->setFixedHeight(rowsInSight * table->verticalHeader()->defaultSectionSize() + 2 * table->frameWidth());
        table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        table->installEventFilter(this);
        lists->addWidget(table);
        m_tabs->addTab({});
    }
    m_tabs->setTabToolTip(0, tr("Delete drops the selected members, or takes them back."));
    m_tabs->setTabToolTip(1, tr("The individuals that fail just one condition of the definition."));
    m_missTable->hide();
    m_missTable->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Fixed);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(12);
    layout->addLayout(lists, 6);
    layout->addWidget(m_chart, 7);

    connect(m_tabs, &QTabBar::currentChanged, this, [this](int tab) {
        // Focus that Qt passes on would land in the name, where a verdict's key is text.
        if (m_memberTable->hasFocus() || m_missTable->hasFocus())
            emit left();
        m_memberTable->setVisible(tab == 0);
        m_missTable->setVisible(tab == 1);
    });
    connect(m_members, &MemberModel::toggled, this, [this] { emit droppedChanged(m_members->dropped()); });
}

void MemberPane::present(const ConceptPortrait& portrait)
{
    m_members->setRows(portrait.members);
    m_memberTable->setColumnHidden(1, std::ranges::all_of(portrait.members, &QString::isEmpty, &MemberRow::note));
    m_misses->setRows(portrait.nearMisses);
    m_tabs->setTabText(0, tr("Members %1 (L)").arg(QLocale().toString(portrait.keptCount)));
    m_tabs->setTabText(1, tr("Near misses %1 (I)").arg(QLocale().toString(portrait.nearMisses.size())));
    m_chart->setRows(portrait.shares);
}

bool MemberPane::pressKey(int key)
{
    if (key != Qt::Key_L && key != Qt::Key_I)
        return false;
    RowTable* table = key == Qt::Key_L ? m_memberTable : m_missTable;
    m_tabs->setCurrentIndex(key == Qt::Key_L ? 0 : 1);
    table->setFocus();
    if (!table->selectionModel()->hasSelection())
        table->goToRow(0);
    return true;
}

bool MemberPane::eventFilter(QObject* watched, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Escape)
        emit left();
    else if (watched == m_memberTable && (key == Qt::Key_Delete || key == Qt::Key_Backspace || key == Qt::Key_Space))
        m_members->toggle(m_memberTable->selectedRowNumbers());
    else
        return QWidget::eventFilter(watched, event);
    return true;
}

} // namespace axiomat

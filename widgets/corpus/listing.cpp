#include "widgets/corpus/listing.h"

#include "widgets/review/labels.h"
#include "widgets/review/rowtable.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QVBoxLayout>

namespace axiomat {

Listing::Listing(const QString& name, const QString& title, const QStringList& headings)
    : m_model(new ListingModel(headings, this)), m_table(new RowTable(m_model, name, title)),
      m_hint(wrappingLabel(name + "Hint", Qt::PlainText))
{
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setTextElideMode(Qt::ElideMiddle);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_hint->setForegroundRole(QPalette::PlaceholderText);
    QLineEdit* filter = m_table->makeFilterField(name + "Filter", tr("Filter"));
    setFocusProxy(filter);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(filter);
    layout->addWidget(m_table);
    layout->addWidget(m_hint);

    connect(filter, &QLineEdit::textChanged, m_model, &ListingModel::setFilter);
    connect(m_table, &RowTable::doubleClicked, this, &Listing::activate);
}

void Listing::setItems(std::size_t count, ListingModel::Cell cell, const QString& hint)
{
    m_model->setItems(count, std::move(cell));
    m_hint->setText(hint);
}

void Listing::activateOnClick()
{
    m_table->viewport()->setCursor(Qt::PointingHandCursor);
    connect(m_table, &RowTable::clicked, this, &Listing::activate);
}

void Listing::keyPressEvent(QKeyEvent* event)
{
    if (isEnter(*event))
        activate(m_table->currentIndex());
    else
        QWidget::keyPressEvent(event);
}

void Listing::activate(const QModelIndex& index)
{
    if (index.isValid())
        emit activated(m_model->itemAt(index.row()));
}

} // namespace axiomat

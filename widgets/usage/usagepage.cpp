#include "widgets/usage/usagepage.h"

#include "widgets/usage/usagelist.h"

#include <QLabel>
#include <QScrollBar>
#include <QVBoxLayout>

namespace axiomat {
namespace {

/// A longer group starts closed if others follow, which it would push out of sight.
constexpr int longestOpenGroup = 30;

} // namespace

UsagePage::UsagePage(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_model(new UsageModel(this)), m_title(new QLabel), m_summary(new QLabel),
      m_list(new UsageList(*m_model))
{
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 1.5);
    large.setWeight(QFont::DemiBold);
    m_title->setFont(large);
    m_summary->setObjectName("usageSummary");
    m_summary->setForegroundRole(QPalette::PlaceholderText);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 10, 12, 10);
    layout->setSpacing(0);
    for (QLabel* label : {m_title, m_summary}) {
        label->setTextFormat(Qt::PlainText);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        layout->addWidget(label);
    }
    layout->addSpacing(10);
    layout->addWidget(m_list, 1);
    setFocusProxy(m_list);
    connect(m_list, &UsageList::entityActivated, this, &UsagePage::entityActivated);
    connect(&document, &Document::changed, this, &UsagePage::refresh);
    connect(&document, &Document::languagesChanged, this, &UsagePage::refresh);
}

void UsagePage::setEntity(TermId entity)
{
    if (std::exchange(m_entity, entity) != entity)
        refresh();
}

void UsagePage::showEvent(QShowEvent*)
{
    if (m_isBehind)
        refresh();
}

void UsagePage::refresh()
{
    m_document.jobs().cancel(m_job);
    m_isBehind = !isVisible();
    if (m_entity != m_model->entity() && m_model->entity() != noTerm)
        release(m_document.jobs(), m_model->replace({}));
    if (m_isBehind)
        return;
    m_title->setText(m_document.names().label(m_entity).simplified());
    m_summary->setText(tr("Looking for the axioms that mention it…"));
    m_job = m_document.jobs().start(
        {}, this,
        [ontology = m_document.snapshot(), languages = m_document.languages(),
         entity = m_entity](const Progress& progress) {
            return Usages{ontology, languages, entity,
                          usagesOf(Names(*ontology, languages), Collation(languages), entity, progress)};
        },
        [this](Usages usages) { present(std::move(usages)); },
        [this](const Error& error) { m_summary->setText(error.text()); });
}

void UsagePage::present(Usages usages)
{
    // After an edit, the reader finds the list as it was left.
    QHash<QString, bool> wasOpen;
    for (int row = 0; row < m_model->rowCount(); ++row)
        wasOpen.insert(m_model->group(row).title(), m_list->isExpanded(m_model->index(row, 0)));
    const int place = m_list->verticalScrollBar()->value();

    release(m_document.jobs(), m_model->replace(std::move(usages)));
    for (int row = 0; row < m_model->rowCount(); ++row) {
        const QModelIndex group = m_model->index(row, 0);
        const bool opens = m_model->rowCount(group) <= longestOpenGroup || row == m_model->rowCount() - 1;
        m_list->setExpanded(group, wasOpen.value(m_model->group(row).title(), opens));
    }
    m_list->selectionModel()->setCurrentIndex(m_model->index(0, 0), QItemSelectionModel::NoUpdate);
    m_list->doItemsLayout();
    m_list->verticalScrollBar()->setValue(place);
    const int count = m_model->axiomCount();
    m_summary->setText(count == 0 ? tr("No axiom mentions it. Choose another entity in the tree to see its uses.")
                                  : tr("Mentioned in %Ln axiom(s)", nullptr, count));
}

} // namespace axiomat

#include "widgets/entity/ontocleanbar.h"

#include "model/base/error.h"
#include "widgets/text/richtext.h"
#include "widgets/theme/theme.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QWheelEvent>

namespace axiomat {
namespace {

/// Scrolling past it must not edit the ontology.
class TagChoice : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace

OntoCleanBar::OntoCleanBar(Document& document, QWidget* parent) : QWidget(parent), m_document(document)
{
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->setColumnStretch(2, 1);
    for (const MetaProperty property : metaProperties) {
        const int line = static_cast<int>(property);
        Row& row = m_rows[line] = {new TagChoice, new QLabel};
        row.choice->setObjectName(idOf(property));
        row.choice->addItem(tr("Not tagged"));
        for (const MetaTag tag : metaTags) {
            row.choice->addItem(symbolOf(property, tag) + "  " + titleOf(property, tag));
            row.choice->setItemData(row.choice->count() - 1, explanationOf(property, tag), Qt::ToolTipRole);
        }
        row.meaning->setObjectName(idOf(property) + "Meaning");
        row.meaning->setTextFormat(Qt::RichText);
        row.meaning->setWordWrap(true);
        auto* name = new QLabel(property == MetaProperty::Unity ? tr("Unity") : tr("Identity"));
        name->setBuddy(row.choice);
        name->setToolTip(tr("An OntoClean tag. A class with + and one with ~ are likely to be disjoint. "
                            "Subclasses inherit both."));
        layout->addWidget(name, line, 0);
        layout->addWidget(row.choice, line, 1);
        layout->addWidget(row.meaning, line, 2);
        connect(row.choice, &QComboBox::activated, this, [this, property](int index) { choose(property, index); });
    }
}

void OntoCleanBar::showEntity(TermId entity)
{
    m_class = entity;
    const bool isTaggable =
        entity != "owl:Thing"_term && entity != "owl:Nothing"_term && m_document.ontology().isClass(entity);
    setVisible(isTaggable);
    if (!isTaggable)
        return;
    for (const MetaProperty property : metaProperties)
        showRow(property);
}

void OntoCleanBar::showRow(MetaProperty property)
{
    const Row& row = m_rows[static_cast<std::size_t>(property)];
    const std::optional<MetaTag> own = ownMetaTag(m_document.ontology(), m_class, property);
    row.choice->setCurrentIndex(own ? static_cast<int>(*own) + 1 : 0);

    const MetaStanding standing = assertedStanding(m_document.ontology(), m_class, property);
    QString text = standing.remark(m_document.names(), m_class, property);
    if (const std::optional<MetaTag> tag = standing.tag())
        text = (text + ' ' + explanationOf(property, *tag)).trimmed();
    else if (text.isEmpty())
        text = property == MetaProperty::Unity
                   ? tr("Is every member a whole, with a clear boundary? The answer helps to find disjoint classes.")
                   : tr("Does one test tell whether two members are the same one?");
    row.meaning->setText(coloredHtml(text, colorOf(standing.isConflict() ? Tone::Negative : Tone::Muted, palette())));
}

void OntoCleanBar::choose(MetaProperty property, int index)
{
    const std::optional<MetaTag> tag = index > 0 ? std::optional(metaTags[index - 1]) : std::nullopt;
    const QString label = m_document.names().label(m_class);
    try {
        m_document.edit(setMetaTag(m_document.ontology(), m_class, property, tag),
                        tag ? tr("Tag %1 with %2").arg(label, symbolOf(property, *tag))
                            : tr("Remove a tag from %1").arg(label));
    } catch (const Error& error) {
        showRow(property);
        m_rows[static_cast<std::size_t>(property)].meaning->setText(
            coloredHtml(error.text(), colorOf(Tone::Negative, palette())));
    }
}

} // namespace axiomat

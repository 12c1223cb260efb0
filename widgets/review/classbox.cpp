#include "widgets/review/classbox.h"

#include "model/browsing/labelorder.h"
#include "model/owl/hierarchy.h"
#include "widgets/review/labels.h"
#include "widgets/text/richtext.h"

#include <QPainter>

namespace axiomat {
namespace {

constexpr qsizetype maxDefinitionLength = 230;
constexpr qsizetype maxParents = 6;

/// Cut after a word, so that the evidence stays in sight.
QString shortened(const QString& text)
{
    if (text.size() <= maxDefinitionLength)
        return text;
    const qsizetype space = text.lastIndexOf(' ', maxDefinitionLength);
    return text.left(space > maxDefinitionLength / 2 ? space : maxDefinitionLength) + "…";
}

QString parentsHtml(const Names& names, TermId cls, const QPalette& palette)
{
    const std::vector<TermId> parents = sortedByLabel(names, assertedParents(names.ontology(), cls));
    if (parents.empty())
        return tonedHtml(ClassBox::tr("A top-level class"), Tone::Muted, palette);
    QStringList links;
    for (const TermId parent : parents) {
        if (links.size() == maxParents) {
            links << "…";
            break;
        }
        links << entityLink(names, parent, palette);
    }
    return tonedHtml(ClassBox::tr("A kind of"), Tone::Muted, palette) + ' ' + links.join(", ");
}

} // namespace

ClassBox::ClassBox(const QString& objectName, QWidget* parent) : QLabel(parent)
{
    setObjectName(objectName);
    setTextFormat(Qt::RichText);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setWordWrap(true);
    setContentsMargins(12, 9, 12, 9);
}

void ClassBox::setClass(const Names& names, const QString& iri, const QString& label)
{
    const TermId cls = names.ontology().terms().findIri(iri);
    if (cls == noTerm)
        setAbsent(iri, label, tr("Not in this ontology"), Tone::Caution);
    else
        setEntity(entityLink(names, cls, palette()), parentsHtml(names, cls, palette()), iri, names.definition(cls));
}

void ClassBox::setNewClass(const QString& iri, const QString& label)
{
    setAbsent(iri, label, tr("A new term. Accepting makes it a class."), Tone::Muted);
}

void ClassBox::setEntity(const QString& nameHtml, const QString& noteHtml, const QString& iri,
                         const QString& definition)
{
    setText(QString("<div style='font-size:large; font-weight:600'>%1</div><div>%2</div>"
                    "<div style='margin-top:5px'>%3</div>")
                .arg(nameHtml, noteHtml,
                     definition.isEmpty() ? "<i>" + tonedHtml(tr("No definition"), Tone::Muted, palette()) + "</i>"
                                          : textHtml(shortened(definition.simplified()))));
    setToolTip(plainToolTip((iri + "\n\n" + definition.simplified()).trimmed()));
}

void ClassBox::setAbsent(const QString& iri, const QString& label, const QString& why, Tone tone)
{
    setText(QString("<div style='font-size:large; font-weight:600'>%1</div><div>%2</div>")
                .arg(textHtml(label), tonedHtml(why, tone, palette())));
    setToolTip(plainToolTip(iri));
}

void ClassBox::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(blend(palette().base().color(), palette().text().color(), 0.12F));
    painter.setBrush(blend(palette().base().color(), palette().text().color(), 0.03F));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    painter.end();
    QLabel::paintEvent(event);
}

} // namespace axiomat

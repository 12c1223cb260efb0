#include "widgets/review/edgeeditor.h"

#include "model/review/subclass.h"
#include "widgets/charts/bardelegate.h"
#include "widgets/review/labels.h"
#include "widgets/text/richtext.h"

#include <QBoxLayout>
#include <QToolButton>

namespace axiomat {
namespace {

constexpr qsizetype alternativesNamed = 3;

} // namespace

QString revisionNote(Terms& terms, const Proposal& proposal)
{
    const std::optional<NamedEdge> edge = proposedEdge(terms, proposal);
    return edge ? EdgeEditor::tr("Revised from “%1” as a kind of “%2”.").arg(edge->child.label, edge->parent.label)
                : EdgeEditor::tr("Revised by a reviewer.");
}

EdgeEditor::EdgeEditor(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_note(wrappingLabel("edgeNote", Qt::RichText))
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 4, 0, 2);
    const auto add = [&](const char* name, const QString& text, int key) {
        auto* button = new QToolButton;
        button->setObjectName(name);
        button->setText(text);
        button->setFocusPolicy(Qt::NoFocus);
        connect(button, &QToolButton::clicked, this, [this, key] { pressKey(key); });
        row->addWidget(button, 0, Qt::AlignVCenter);
        return button;
    };
    add("reverseEdge", tr("Reverse (D)"), Qt::Key_D);
    add("otherParent", tr("Other Parent… (P)"), Qt::Key_P);
    m_rename = add("renameTerm", tr("Rename… (N)"), Qt::Key_N);
    row->addSpacing(4);
    row->addWidget(m_note, 1, Qt::AlignVCenter);
    hide();
}

void EdgeEditor::setProposal(ProposalPtr proposal)
{
    m_proposal = std::move(proposal);
    setVisible(m_proposal != nullptr);
    if (!m_proposal)
        return;
    m_note->setText(noteHtml());
    m_rename->setVisible(newTermOf(m_document.ontology(), *m_proposal).has_value());
}

QString EdgeEditor::noteHtml() const
{
    Terms& terms = m_document.ontology().terms();
    if (isRevised(terms, *m_proposal))
        return tonedHtml(revisionNote(terms, *m_proposal), Tone::Caution, palette());
    QStringList others;
    for (const auto& [parent, confidence] : m_proposal->alternatives) {
        if (parent.iri != m_proposal->object && shownPercent(confidence) > 0 && others.size() < alternativesNamed)
            others << textHtml(parent.label) + "&nbsp;" + tonedHtml(percentText(confidence), Tone::Muted, palette());
    }
    return others.isEmpty() ? QString() : tonedHtml(tr("Or:"), Tone::Muted, palette()) + ' ' + others.join(", ");
}

bool EdgeEditor::pressKey(int key)
{
    // A copy, since a receiver sets another.
    const ProposalPtr proposal = m_proposal;
    if (key == Qt::Key_D)
        emit revised(reversedSubclass(m_document.ontology().terms(), *proposal));
    else if (key == Qt::Key_P)
        emit parentRequested(*proposal);
    else if (key == Qt::Key_N)
        emit labelRequested(*proposal);
    return key == Qt::Key_D || key == Qt::Key_P || key == Qt::Key_N;
}

} // namespace axiomat

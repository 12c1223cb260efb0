#include "widgets/mapping/mappingeditor.h"

#include "widgets/mapping/remembered.h"

#include <QBoxLayout>
#include <QToolButton>

namespace axiomat {

MappingEditor::MappingEditor(bool offersNearest, QWidget* parent) : QWidget(parent), m_offersNearest(offersNearest)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 4, 0, 2);
    row->setSpacing(3);
    m_relations = {
        addButton("same", tr("Same (1)"), tr("Both mean the same"), Qt::Key_1),
        addButton("narrower", tr("Narrower (2)"), tr("This ontology’s is a kind of the other"), Qt::Key_2),
        addButton("broader", tr("Broader (3)"), tr("The other is a kind of this ontology’s"), Qt::Key_3),
        addButton("closeMatch", tr("Close (4)"), tr("They can stand for each other in some uses"), Qt::Key_4)};
    for (QToolButton* button : m_relations)
        button->setCheckable(true);
    row->addSpacing(10);
    m_form = addButton("mappingForm", {},
                       tr("Whether accepted mappings become SKOS annotations, which have no logical effect, or OWL "
                          "axioms. A close match is always SKOS. The choice is remembered."),
                       Qt::Key_F);
    m_nearest = addButton("nearest", tr("Nearest… (N)"), tr("What is nearest in the other ontology?"), Qt::Key_N);
    row->addStretch(1);
    setRelation(std::nullopt);
}

QToolButton* MappingEditor::addButton(const char* name, const QString& text, const QString& help, int key)
{
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(text);
    button->setToolTip(help);
    button->setFocusPolicy(Qt::NoFocus);
    connect(button, &QToolButton::clicked, this, [this, key] { pressKey(key); });
    layout()->addWidget(button);
    return button;
}

void MappingEditor::setRelation(std::optional<MatchRelation> relation)
{
    m_relation = relation;
    for (std::size_t index = 0; index < m_relations.size(); ++index) {
        m_relations[index]->setVisible(relation.has_value());
        m_relations[index]->setChecked(relation == MatchRelation(index));
    }
    m_nearest->setVisible(relation && m_offersNearest);
    m_form->setText(rememberedForm() == MappingForm::Skos ? tr("As SKOS (F)") : tr("As OWL (F)"));
}

bool MappingEditor::pressKey(int key)
{
    if (key == Qt::Key_F) {
        rememberForm(rememberedForm() == MappingForm::Skos ? MappingForm::Owl : MappingForm::Skos);
        emit formChanged();
    } else if (m_relation && key >= Qt::Key_1 && key <= Qt::Key_4) {
        emit relationChosen(MatchRelation(key - Qt::Key_1));
    } else if (m_relation && m_offersNearest && key == Qt::Key_N) {
        emit nearestRequested();
    } else {
        return false;
    }
    // A click has toggled its button, whatever became of the request.
    setRelation(m_relation);
    return true;
}

} // namespace axiomat

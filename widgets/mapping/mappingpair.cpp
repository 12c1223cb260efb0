#include "widgets/mapping/mappingpair.h"

#include "widgets/mapping/lineagetree.h"
#include "widgets/review/classbox.h"
#include "widgets/review/labels.h"
#include "widgets/text/richtext.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QPushButton>

namespace axiomat {
namespace {

constexpr qsizetype maxSynonyms = 3;

/// Older OBO exports keep definitions and synonyms as the labels of resources of their own.
QStringList textsBehind(const Names& names, TermId entity, TermId property)
{
    QStringList texts;
    for (const TermId value : property ? names.ontology().graph().objects(entity, property) : std::vector<TermId>()) {
        if (const TermId literal = names.ontology().terms().isLiteral(value) ? value : names.labelLiteral(value))
            texts << names.label(literal).simplified();
    }
    return texts;
}

QString definitionOf(const Names& names, TermId entity)
{
    const TermId property = names.ontology().terms().findIri(
        std::string_view("http://www.geneontology.org/formats/oboInOwl#hasDefinition"));
    return (textsBehind(names, entity, property) << names.definition(entity)).front();
}

QString detailsOf(const Names& names, TermId entity)
{
    QStringList synonyms = textsBehind(names, entity, "oboInOwl:hasRelatedSynonym"_term);
    for (const TermId name : names.allNames(entity))
        synonyms << names.label(name).simplified();
    const auto keyOf = [](QString name) { return name.replace('_', ' ').toCaseFolded(); };
    QSet<QString> seen{keyOf(names.label(entity))};
    QStringList distinct;
    for (const QString& synonym : std::as_const(synonyms)) {
        if (!seen.contains(keyOf(synonym)))
            distinct << synonym;
        seen << keyOf(synonym);
    }
    QStringList parts;
    if (!distinct.isEmpty())
        parts << MappingPair::tr("also %1").arg(distinct.mid(0, maxSynonyms).join("; "));
    const Graph& graph = names.ontology().graph();
    for (const auto& [property, pattern] :
         {std::pair("rdfs:domain"_term, MappingPair::tr("from %1")), {"rdfs:range"_term, MappingPair::tr("to %1")}}) {
        if (const TermId end = graph.object(entity, property); graph.terms().isIri(end))
            parts << pattern.arg(names.label(end));
    }
    return parts.join(" · ");
}

} // namespace

MappingPair::MappingPair(Document& document, QWidget* parent)
    : QWidget(parent),
      m_document(document), m_own{new ClassBox("ownBox"), new LineageTree("ownTree")}, m_other{new ClassBox("otherBox"),
                                                                                               new LineageTree(
                                                                                                   "otherTree")},
      m_locate(new QPushButton(tr("Locate the Other Ontology…")))
{
    setObjectName("mappingPair");
    m_own.tree->setAccessibleName(tr("Hierarchy of this ontology"));
    m_other.tree->setAccessibleName(tr("Hierarchy of the other ontology"));
    m_locate->setObjectName("locateOther");
    m_locate->setFocusPolicy(Qt::TabFocus);
    m_locate->setAutoDefault(false);
    auto* boxes = new QHBoxLayout;
    auto* trees = new QHBoxLayout;
    for (const Side& side : {m_own, m_other}) {
        boxes->addWidget(side.box, 1);
        trees->addWidget(side.tree, 1);
    }
    boxes->setSpacing(10);
    trees->setSpacing(10);
    (new QVBoxLayout(m_other.tree))->addWidget(m_locate, 0, Qt::AlignCenter);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 5, 0, 5);
    layout->setSpacing(4);
    layout->addLayout(boxes);
    layout->addLayout(trees, 1);
    connect(m_locate, &QPushButton::clicked, this, &MappingPair::locateRequested);
    connect(m_own.box, &QLabel::linkActivated, this,
            [this](const QString& href) { emit entityActivated(linkedEntity(href)); });
}

void MappingPair::showEnd(const Side& side, const OntologyPtr& ontology, const QString& path, const ClassOrTerm& end)
{
    const QString file = QFileInfo(path).fileName();
    const TermId entity = ontology->terms().findIri(end.iri);
    if (entity == noTerm || ontology->kindOf(entity) == Construct::Iri) {
        side.box->setAbsent(end.iri, end.label, tr("Not in %1").arg(file), Tone::Caution);
        side.tree->present(nullptr, {}, noTerm);
        return;
    }
    const Names names(*ontology, m_document.languages());
    QStringList note{file, detailsOf(names, entity)};
    note.removeAll(QString());
    side.box->setEntity(side.box == m_own.box ? entityLink(names, entity, palette()) : textHtml(names.label(entity)),
                        tonedHtml(note.join(" · "), Tone::Muted, palette()), end.iri, definitionOf(names, entity));
    side.tree->present(ontology, m_document.languages(), entity);
}

void MappingPair::present(const Mapping& mapping, const Counterparts::Counterpart& other)
{
    showEnd(m_own, m_document.snapshot(), m_document.file().path, mapping.subject);
    const bool isOpening = !other.ontology && !other.path.isEmpty() && other.failure.isEmpty();
    const TermId entity = other.ontology ? other.ontology->terms().findIri(mapping.object.iri) : noTerm;
    m_locate->setVisible(!isOpening && entity == noTerm);
    if (other.ontology)
        return showEnd(m_other, other.ontology, other.path, mapping.object);
    const QString file = QFileInfo(other.path).fileName();
    const QString why = isOpening              ? tr("Opening %1…").arg(file)
                        : other.path.isEmpty() ? tr("It is not known which file has it.")
                                               : tr("%1 could not be opened. %2").arg(file, other.failure);
    m_other.box->setAbsent(mapping.object.iri, mapping.object.label, why, isOpening ? Tone::Muted : Tone::Caution);
    m_other.tree->present(nullptr, {}, noTerm);
}

} // namespace axiomat

#include "widgets/hierarchy/searchresults.h"

#include "model/base/strings.h"
#include "model/browsing/labelorder.h"
#include "model/browsing/trees.h"
#include "model/owl/hierarchy.h"
#include "widgets/text/richtext.h"
#include "widgets/theme/icons.h"

#include <algorithm>

namespace axiomat {
namespace {

constexpr int mostHits = 200;

/// Whether something with an IRI gains or loses a type. The records of decisions are typed too, but anonymous.
bool touchesTypes(const Terms& terms, const ChangeSet& change)
{
    const auto isType = [&](const Triple& triple) {
        return triple.predicate == "rdf:type"_term && terms.isIri(triple.subject);
    };
    return std::ranges::any_of(change.added, isType) || std::ranges::any_of(change.removed, isType);
}

} // namespace

SearchResults::SearchResults(Document& document, bool withDeprecated, QWidget* parent)
    : QListWidget(parent), m_document(document), m_withDeprecated(withDeprecated)
{
    setAccessibleName(tr("Search results"));
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&document, &Document::languagesChanged, this, &SearchResults::search);
    connect(&document, &Document::changed, this, [this](const ChangeSet& change) {
        if (touchesHierarchy(change) || touchesNames(change) || touchesTypes(m_document.ontology().terms(), change))
            reindex();
    });
    reindex();
}

void SearchResults::setQuery(const QString& query)
{
    m_query = query;
    search();
}

void SearchResults::setWithDeprecated(bool withDeprecated)
{
    m_withDeprecated = withDeprecated;
    search();
}

TermId SearchResults::currentEntity() const
{
    return currentIndex().data(Qt::UserRole).toUInt();
}

void SearchResults::reindex()
{
    m_document.jobs().cancel(m_job);
    m_job = m_document.jobs().start(
        {}, this,
        [ontology = m_document.snapshot()](const Progress& progress) { return SearchIndex(*ontology, progress); },
        [this](SearchIndex index) {
            m_index = std::move(index);
            search();
            emit languagesFound(m_index->languages());
        });
}

void SearchResults::search()
{
    clear();
    if (!m_index) {
        addRemark(tr("Indexing the names…"));
        return;
    }
    for (const SearchHit& hit :
         m_index->find(m_document.ontology(), m_query, m_withDeprecated, mostHits, Collation(m_document.languages())))
        addHit(hit);
    setCurrentRow(0);
    if (count() == 0)
        addRemark(tr("Nothing has such a name"));
    else if (count() == mostHits)
        addRemark(tr("Type more to narrow the list"));
}

void SearchResults::addHit(const SearchHit& hit)
{
    const Ontology& ontology = m_document.ontology();
    const Terms& terms = ontology.terms();
    const QString label = m_document.names().label(hit.entity);
    const QString matched =
        hit.name == hit.entity ? toQString(localName(terms.text(hit.name))) : terms.string(hit.name);
    const bool evident = label.contains(m_query.trimmed(), Qt::CaseInsensitive) || label == matched;
    const QString caption = (evident ? label : tr("%1 (%2)").arg(label, matched)).simplified();

    auto* row = new QListWidgetItem(entityIcon(shownKindOf(ontology, hit.entity), isDefined(ontology, hit.entity)),
                                    caption, this);
    row->setData(Qt::UserRole, hit.entity);
    row->setToolTip(plainToolTip(caption + '\n' + terms.string(hit.entity)));
    QFont struck = font();
    struck.setStrikeOut(ontology.isDeprecated(hit.entity));
    row->setFont(struck);
}

void SearchResults::addRemark(const QString& remark)
{
    (new QListWidgetItem(remark, this))->setFlags(Qt::NoItemFlags);
}

} // namespace axiomat

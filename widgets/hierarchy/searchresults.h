#pragma once

#include "widgets/document/document.h"
#include "widgets/hierarchy/searchindex.h"

#include <QListWidget>
#include <optional>

namespace axiomat {

/// The entities that match a query. It indexes the document in the background and follows its changes.
class SearchResults : public QListWidget {
    Q_OBJECT

public:
    SearchResults(Document& document, bool withDeprecated, QWidget* parent = nullptr);

    void setQuery(const QString& query);
    void setWithDeprecated(bool withDeprecated);
    /// noTerm if nothing matches.
    TermId currentEntity() const;

signals:
    /// The language tags that the ontology's names have.
    void languagesFound(const QStringList& languages);

private:
    void reindex();
    void search();
    void addHit(const SearchHit& hit);
    void addRemark(const QString& remark);

    Document& m_document;
    std::optional<SearchIndex> m_index;
    QString m_query;
    bool m_withDeprecated;
    JobId m_job = 0;
};

} // namespace axiomat

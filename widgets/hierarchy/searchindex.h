#pragma once

#include "model/base/collation.h"
#include "model/base/progress.h"
#include "model/owl/ontology.h"

#include <string>

namespace axiomat {

struct SearchHit {
    TermId entity = noTerm;
    TermId name = noTerm; ///< the label or synonym that matched, or the entity itself if its IRI did
};

/// Finds classes, properties, individuals and concepts by label, synonym, local name or IRI, in every language and
/// whatever the case and accents. Making one reads every entity, so it is a job's work. Immutable afterwards.
class SearchIndex {
public:
    SearchIndex(const Ontology& ontology, const Progress& progress);

    /// Entities with a name that holds every word of the query, best first, each once. Ties are alphabetical.
    std::vector<SearchHit> find(const Ontology& ontology, const QString& query, bool withDeprecated, std::size_t limit,
                                const Collation& collation = Collation()) const;
    /// The language tags of all names, sorted.
    const QStringList& languages() const { return m_languages; }

private:
    struct Entry {
        SearchHit hit;
        std::size_t start = 0; ///< in m_text
        std::uint32_t size = 0;
        bool deprecated = false;
    };

    std::string_view textOf(const Entry& entry) const { return {m_text.data() + entry.start, entry.size}; }
    std::vector<const Entry*> shortestWith(const QByteArrayList& words, bool withDeprecated, std::size_t most) const;

    /// The folded names, one a line, the shortest first: a scan meets the closest matches first and can stop early.
    std::string m_text;
    std::vector<Entry> m_entries;
    QStringList m_languages;
};

} // namespace axiomat

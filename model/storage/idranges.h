#pragma once

#include "model/owl/ontology.h"

namespace axiomat {

/// Hands out the numbers that `NAME-idranges.owl`, beside an ontology, gives to one person. That file is read when the
/// first is needed.
class IdRanges {
public:
    /// `owner` is a name, or an IRI such as an ORCID, which the ontology may label with a name.
    IdRanges(const QString& ontologyPath, QString owner);

    /// Whether the ontology has such a file.
    bool exist() const { return !m_path.isEmpty(); }
    /// The IRI after the last one that was given out, here or before, and that nothing uses. Throws Error if the file
    /// is bad, or the owner has no range or only full ones.
    TermId next(const Ontology& ontology);
    /// Notes what was given out, outside the ontology, so that another branch of it gets other numbers.
    void remember() const;

private:
    struct Range {
        qint64 first;
        qint64 last;
        qint64 given; ///< the highest number that was given out
    };

    void read(const Ontology& ontology);
    std::vector<qint64> numbersUsedIn(const Ontology& ontology) const;
    QString keyOf(const Range& range) const;

    QString m_path;
    QString m_owner;
    QString m_prefix;
    int m_digits = 0;
    std::vector<Range> m_ranges;
    std::vector<qint64> m_used; ///< sorted
};

} // namespace axiomat

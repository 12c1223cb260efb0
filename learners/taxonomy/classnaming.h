#pragma once

#include "learners/text/matcher.h"

#include <QHash>

namespace axiomat {

/// Tells which class a term names. It reads the classes' names once, when it first needs them.
class ClassNaming {
public:
    ClassNaming(const Ontology& ontology, Progress progress);

    /// By IRI, label or local name; else by an exact synonym or the other number. A class that is in use wins over an
    /// obsolete one. noTerm if there is none.
    TermId classOf(const QString& term);

private:
    void readNames();

    const Ontology& m_ontology;
    Progress m_progress;
    QHash<QString, TermId> m_byKey;
    std::unique_ptr<ClassMatcher> m_matcher;
};

} // namespace axiomat

#pragma once

#include "model/owl/names.h"

#include <QHash>

namespace axiomat {

/// Names::findClass() for the many cells of a table: it reads the classes once, not once a name.
class ClassFinder {
public:
    explicit ClassFinder(const Ontology& ontology) : m_names(ontology) {}

    /// noTerm for a full IRI that is no class here, as after a deletion. Throws Error for any other name that means no
    /// class, or several.
    TermId find(const QString& name);

private:
    TermId withSpelling(const QString& name);

    Names m_names;
    QHash<QString, TermId> m_found;
    QHash<QString, TermId> m_spellings; ///< case-folded; noTerm where several classes share one
};

} // namespace axiomat

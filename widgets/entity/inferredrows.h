#pragma once

#include "model/reasoning/inferredhierarchy.h"
#include "widgets/entity/sheet.h"

namespace axiomat {

/// The rows of a description that only a reasoner knows: pale yellow, each with a link that asks why.
class InferredRows {
public:
    /// Without a hierarchy there are no rows.
    InferredRows(InferredHierarchyPtr hierarchy, const QPalette& palette);

    /// What the class is inferred to be a direct subclass of, or equivalent to; nothing for other relations.
    std::vector<TermId> classesFor(Construct relation, TermId cls) const;
    QString html(const EntitySheet& sheet, Construct relation, TermId other) const;
    /// The conclusion about a class that a row's link asks about; none for any other link.
    static std::optional<Axiom> questionIn(const QString& href, TermId cls);

private:
    InferredHierarchyPtr m_hierarchy;
    QPalette m_palette;
};

} // namespace axiomat

#pragma once

#include "model/owl/names.h"

#include <unordered_map>

namespace axiomat {

struct ParsedLine {
    std::optional<Expression> expression; ///< none after an error
    QString error;
    qsizetype errorPosition = 0; ///< an index into the text
};

/// Reads what is typed into an editor: Manchester syntax as manchesterText() shows it. An entity goes by its label,
/// its short name, a prefixed name or its <IRI>. Making one reads all names, so keep it while the snapshot lasts.
class LineParser {
public:
    explicit LineParser(Names names);

    /// `sort` is Sort::Axiom, or that of an operand, such as Sort::ClassExpression.
    ParsedLine parse(const QString& text, Sort sort) const;

private:
    class Attempt;
    using Index = std::unordered_multimap<std::string, TermId>;

    Names m_names;
    Index m_byLabel;
    Index m_byShortName;
};

} // namespace axiomat

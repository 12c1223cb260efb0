#pragma once

#include "model/syntax/obo/clause.h"

namespace axiomat::obo {

enum class StanzaKind { Header, Term, Typedef, Instance };

/// A stanza whose lines have not been read yet, but for its id. It points into the text.
struct Stanza {
    StanzaKind kind = StanzaKind::Header;
    std::string id;
    std::string_view text; ///< from its bracket to the next stanza's
    qint64 line = 1;

    std::vector<Clause> clauses() const;
};

/// The header, which may be empty, and then the stanzas. Throws Error with the line.
std::vector<Stanza> splitIntoStanzas(std::string_view text);

} // namespace axiomat::obo

#pragma once

#include "model/owl/manchesterprinter.h"
#include "model/owl/names.h"

namespace axiomat {

/// A run of Manchester syntax, with what a view needs to colour and link it. Joined, the runs are the whole text.
struct Token {
    using Role = TokenRole;
    Role role = Role::Plain;
    QString text;
    TermId entity = noTerm;
};

/// A class expression or axiom on one line, by label, as Protégé shows it: `'sea bass' SubClassOf eats some fish`.
std::vector<Token> manchesterTokens(const Names& names, const Expression& expression);
QString manchesterText(const Names& names, const Expression& expression);

} // namespace axiomat

#include "model/syntax/functional.h"

#include "model/syntax/functional/functionalparser.h"
#include "model/syntax/functional/spelling.h"

namespace axiomat {

QString functionalText(const Terms& terms, const Expression& expression)
{
    std::string text;
    Spelling(terms).appendFunctional(text, expression);
    return toQString(text);
}

Axiom parseFunctionalAxiom(Terms& terms, const QString& text)
{
    const std::string utf8 = text.toStdString();
    Cursor cursor(utf8, terms);
    Axiom axiom = parseFunctional(cursor, Sort::Axiom);
    cursor.expectEnd();
    return axiom;
}

} // namespace axiomat

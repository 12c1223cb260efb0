#pragma once

#include "model/owl/expression.h"
#include "model/syntax/manchester/tokens.h"

namespace axiomat::manchester {

/// The grammar of Manchester expressions, shared by files and by editors, which differ in how names are resolved.
/// Every read throws Error with the line, and leaves the cursor where the fault is.
class ExpressionParser {
public:
    explicit ExpressionParser(Cursor& cursor) : m_cursor(cursor) {}
    virtual ~ExpressionParser() = default;

    /// An operand of an axiom, but not a key.
    Expression operand(Sort sort);
    /// Appends one or more, with commas between them.
    void appendList(Sort sort, Expression& into);
    /// Appends the two lists of a HasKey axiom.
    void appendKey(Axiom& into);
    /// A property and its value, as an assertion about `subject`.
    Axiom fact(const Expression& subject, bool isNegative);
    Axiom rule();

protected:
    /// The term for a name, as written, in the place of a leaf of this kind.
    virtual TermId resolve(std::string_view name, Construct kind) = 0;
    virtual bool isKnownAs(std::string_view name, Construct kind) = 0;
    /// Whether a word that could be a name ends an expression instead.
    virtual bool endsExpression(std::string_view word) const = 0;
    /// The datatype of a number that bounds a datatype, given the one that its spelling has.
    virtual TermId typeOfBound(TermId spelled, TermId /*restricted*/) const { return spelled; }

    static QString describe(Construct kind);
    Expression named(Construct kind);
    /// Whether the property that comes next is known to be a data property, and no object property.
    bool isAtDataProperty();
    void limitNesting(int depth) const;

    Cursor& m_cursor;

private:
    Expression namedAt(std::size_t offset, Construct kind);
    Expression objectProperty();
    Expression literal(TermId restricted = noTerm);
    Expression junction(bool isData, bool isUnion, int depth);
    Expression primary(bool isData, int depth);
    Expression restriction(std::size_t start, int depth);
    Expression datatype();
    Expression facet(TermId restricted);
    Expression atoms(Construct part);
    Expression atom();
    Construct atomKind(std::string_view name);

    bool acceptInfix(Construct construct);
    bool isAtInverse();
    bool isAtLiteral();
    bool isAtPrimary();
    bool isAtData();
    bool isDataProperty(std::string_view name, bool byUse);
};

} // namespace axiomat::manchester

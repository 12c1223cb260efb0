#pragma once

#include "model/owl/expression.h"

#include <span>

namespace axiomat {

/// What a run of Manchester syntax is, for a view that colours it.
enum class TokenRole { Plain, Entity, Literal, RestrictionWord, LogicalWord, AxiomWord };

/// The word that Manchester syntax has for a construct, such as "some", "DisjointWith" or "Transitive"; may be empty.
std::string_view manchesterWord(Construct construct);

/// Whether a name must be set apart so as not to be read as a word of the syntax, in any letter case.
bool isManchesterWord(std::string_view name);

/// The datatype of a literal without quotation marks, such as 12, 1.5, 1.5f or true; noTerm if the word is none.
TermId bareLiteralType(std::string_view word);

/// The grammar of Manchester expressions, shared by the screen and by files, which differ in how they spell terms.
class ManchesterPrinter {
public:
    virtual ~ManchesterPrinter() = default;

    /// Anything but an axiom or an annotation.
    void print(const Expression& expression);
    void printList(std::span<const Expression> items, std::string_view separator = ", ");
    /// An axiom on one line, as Protégé lists it. Files use frames instead.
    void printAxiom(const Axiom& axiom);

protected:
    virtual void word(TokenRole role, std::string_view text) = 0;
    /// An entity, IRI, anonymous individual or literal.
    virtual void term(const Expression& leaf) = 0;

private:
    void printOperand(const Expression& expression);
    void printRestriction(const Expression& restriction);
    void printAtom(const Expression& atom);
    void infix(TokenRole role, Construct construct);
    void plain(std::string_view text) { word(TokenRole::Plain, text); }
};

struct Facet {
    TermId iri;
    std::string_view word;
};

constexpr auto manchesterFacets = std::to_array<Facet>({
    {"xsd:minInclusive"_term, ">="},
    {"xsd:minExclusive"_term, ">"},
    {"xsd:maxInclusive"_term, "<="},
    {"xsd:maxExclusive"_term, "<"},
    {"xsd:length"_term, "length"},
    {"xsd:minLength"_term, "minLength"},
    {"xsd:maxLength"_term, "maxLength"},
    {"xsd:pattern"_term, "pattern"},
    {"xsd:totalDigits"_term, "totalDigits"},
    {"xsd:fractionDigits"_term, "fractionDigits"},
    {"rdf:langRange"_term, "langRange"},
});

} // namespace axiomat

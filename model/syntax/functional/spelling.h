#pragma once

#include "model/owl/expression.h"
#include "model/rdf/prefixes.h"

#include <unordered_map>

namespace axiomat {

/// Writes terms as functional and Manchester syntax spell them, and expressions in functional syntax.
class Spelling {
public:
    /// Anonymous individuals are numbered after `labelPrefix`; if that is empty, they keep the labels that they have.
    Spelling(const Terms& terms, Prefixes prefixes = {}, std::string labelPrefix = "genid")
        : m_terms(terms), m_prefixes(std::move(prefixes)), m_labelPrefix(std::move(labelPrefix))
    {
    }

    static void appendQuoted(std::string& out, std::string_view text);
    /// An IRI, literal or anonymous individual.
    void appendTerm(std::string& out, TermId term);
    void appendFunctional(std::string& out, const Expression& expression);
    /// Without the "_:".
    std::string labelOf(TermId blank);

private:
    const Terms& m_terms;
    Prefixes m_prefixes;
    std::string m_labelPrefix;
    std::unordered_map<TermId, std::size_t> m_numbers;
};

} // namespace axiomat

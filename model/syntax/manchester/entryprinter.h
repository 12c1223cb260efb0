#pragma once

#include "model/owl/manchesterprinter.h"
#include "model/syntax/functional/spelling.h"
#include "model/syntax/manchester/frames.h"

namespace axiomat::manchester {

/// Writes what stands inside frames.
class EntryPrinter : public ManchesterPrinter {
public:
    /// Entities are spelled as in `headings`, if given: the OWL API knows them by that spelling alone.
    EntryPrinter(std::string& out, const Terms& terms, const Prefixes& prefixes, std::string labelPrefix,
                 const Headings* headings);

    /// An axiom without its subject, from the start of a line.
    void printEntry(const Section& section, const Axiom& axiom);
    /// The list that follows "Annotations:", one a line.
    void printAnnotations(const std::vector<Expression>& annotations, std::size_t indent, bool isMidLine = false);
    /// The start of a line, after the annotations of what follows.
    void startLine(const std::vector<Expression>& annotations, std::size_t indent);
    const std::string& nameOf(TermId entity);

private:
    void word(TokenRole role, std::string_view text) override;
    void term(const Expression& leaf) override;
    void literal(TermId value);

    std::string& m_out;
    const Terms& m_terms;
    const Prefixes& m_prefixes;
    const Headings* m_headings;
    Spelling m_spelling;
    std::unordered_map<TermId, std::string> m_names;
    TermId m_lastEntity = noTerm;
    TermId m_restricted = noTerm; ///< the datatype whose facets are being written
};

} // namespace axiomat::manchester

#pragma once

#include "model/syntax/obo/survey.h"
#include "model/syntax/owlformat.h"

#include <unordered_map>

namespace axiomat::obo {

/// Turns ids into entities, and the clauses that have no logical meaning into annotations.
class Annotator {
public:
    Annotator(const Survey& survey, Terms& terms, ParsedBuilder& builder)
        : m_survey(survey), m_terms(terms), m_builder(builder)
    {
    }

    Expression entity(Construct kind, std::string_view id) const;
    Expression truth(bool value) const;
    /// The annotation property of a tag or qualifier. At its first use, one of the OBO vocabulary gets its label.
    Expression property(std::string_view tag);
    Expression annotation(std::string_view tag, Expression value);
    Expression annotation(std::string_view tag, std::string_view text);
    /// What a whole clause says, annotated with its xrefs and qualifiers.
    Expression annotation(Clause& clause);
    Expression qualified(Expression annotated, const std::vector<Qualifier>& qualifiers);
    /// Adds the annotation assertion.
    void state(TermId subject, Expression annotation);

private:
    Expression valueOf(Clause& clause);
    Expression crossReference(const Xref& xref);
    Expression withXrefs(Expression annotated, Clause& clause);
    Expression synonym(Clause& clause);
    Expression propertyValue(Clause& clause);

    const Survey& m_survey;
    Terms& m_terms;
    ParsedBuilder& m_builder;
    std::unordered_map<std::string, TermId> m_properties;
};

/// The tag of the synonyms with a scope such as EXACT; empty if the word is no scope.
std::string_view synonymTag(std::string_view scope);

} // namespace axiomat::obo

#pragma once

#include "model/rdf/terms.h"

namespace axiomat {

/// Whether a term belongs to the vocabulary in which decisions are recorded.
inline bool isReviewTerm(const Terms& terms, TermId term)
{
    return terms.text(term).starts_with("urn:axiomat:review#");
}

/// Whether an annotation with this property, on an axiom that has a status, is part of the decision's record.
inline bool isPartOfRecord(const Terms& terms, TermId property)
{
    return isReviewTerm(terms, property) || property == "dcterms:contributor"_term || property == "dcterms:date"_term;
}

} // namespace axiomat

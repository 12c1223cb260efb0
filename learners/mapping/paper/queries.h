#pragma once

#include "learners/corpus/ranking.h"
#include "learners/lexicon/wordnet.h"
#include "learners/mapping/paper/settings.h"
#include "model/owl/names.h"

namespace axiomat {

/// What to search for to find texts about a class (Yu 2006, section 3.1).
struct ClassQuery {
    TermId cls = noTerm;
    std::vector<Keyword> keywords; ///< each once, from the root down; all but the class's own are context

    /// "living things animal cat"
    QString text() const;
};

ClassQuery queryFor(const Names& names, const WordNet& wordNet, TermId cls, QueryStyle style);

/// The classes that are not deprecated, by IRI.
std::vector<TermId> currentClasses(const Ontology& ontology);

} // namespace axiomat

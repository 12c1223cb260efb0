#pragma once

#include "learners/text/segments.h"
#include "model/base/progress.h"
#include "model/owl/ontology.h"

namespace axiomat {

struct Mention {
    TermId cls;
    TextSpan span;
};

/// Finds all classes of an ontology in one pass over a text, by their labels, exact synonyms and split local names.
/// Plurals match, and short abbreviations only in their own case. Immutable, so any threads may match at once.
class ClassMatcher {
public:
    /// Deprecated classes are left out.
    explicit ClassMatcher(const Ontology& ontology, const Progress& progress = {});
    ~ClassMatcher();

    /// In the order of the text. The longest name at a place wins; a name of several classes mentions each.
    std::vector<Mention> mentionsIn(std::string_view sentence) const;

private:
    struct Trie;
    std::unique_ptr<const Trie> m_trie;
};

} // namespace axiomat

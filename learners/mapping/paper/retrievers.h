#pragma once

#include "learners/mapping/paper/queries.h"

namespace axiomat {

struct RetrievedText {
    CorpusEntry entry;
    CorpusText text;
};

/// Where the exemplars of one ontology's classes come from (Yu 2006, section 3.2). Any threads may ask it at once.
class Retriever {
public:
    virtual ~Retriever() = default;

    /// The classes that it may have texts for, by IRI.
    virtual std::vector<TermId> classes() const = 0;
    /// Hands over the texts for a class, best first. Throws Error.
    virtual void retrieve(const ClassQuery& query, const std::function<void(const RetrievedText&)>& take) const = 0;
    /// Whether the order of its texts means anything.
    virtual bool ranks() const { return true; }
    /// The documents that it was given and could not read.
    virtual std::vector<Diagnostic> skipped() const { return {}; }
};

/// The `count` best documents for each query.
std::unique_ptr<Retriever> corpusRetriever(const Ontology& ontology, CorpusPtr corpus, std::size_t count);

/// All documents in the subfolder that has a class's label or local name. Throws Error for one that names no class, or
/// several.
std::unique_ptr<Retriever> folderRetriever(const Ontology& ontology, const QStringList& folders,
                                           const Progress& progress);

} // namespace axiomat

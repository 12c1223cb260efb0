#pragma once

#include "learners/disjointness/evidence/textfindings.h"

#include <map>

namespace axiomat {

/// How often one kind of list has each two classes side by side.
class ListedPairs {
public:
    struct Entry {
        int count = 0;
        std::vector<Quotation> quotations; ///< the first few
    };
    using Listings = std::vector<DocumentFindings::Listing> DocumentFindings::*;

    ListedPairs(const TextFindings& findings, Listings listings, Taxonomy::Node nodeCount);

    const Entry& entryOf(ClassPair pair) const;
    /// Equation 7 of Völker et al. 2007. Missing unless each class is in some list with another.
    double confidence(ClassPair pair) const;

private:
    std::map<ClassPair, Entry> m_entries;
    std::vector<qint64> m_totals; ///< by node
};

} // namespace axiomat

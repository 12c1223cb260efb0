#pragma once

#include "learners/disjointness/evidence/textfindings.h"

#include <map>

namespace axiomat {

/// The subclasses and instances that Hearst patterns give each class, whether or not the ontology has them.
/// The rating r of equation 1 in Völker et al. 2007 is n / (m + 1), where m matches have the hyponym and n of them put
/// it under this class. So a single match gives 0.5, and only agreement comes near the 1 of an asserted axiom.
class LearnedTaxonomy {
public:
    enum Kind { Subclasses, Instances };
    struct Link {
        std::uint64_t hyponym = 0;
        double rating = 0;
        Quotation quotation; ///< of the first match
    };
    struct Common {
        int count = 0;
        std::array<const Link*, 2> best{}; ///< the links of the best-rated one to the two classes
    };

    LearnedTaxonomy(const TextFindings& findings, Taxonomy::Node nodeCount);

    /// Equation 2. Missing unless the texts give both classes some.
    double overlap(ClassPair pair, Kind kind) const;
    Common commonTo(ClassPair pair, Kind kind) const;
    /// The better-rated direction, as in equation 4: its lower class, and its link. Null if there is neither.
    std::pair<Taxonomy::Node, const Link*> subsumption(ClassPair pair) const;

private:
    struct Below {
        std::vector<Link> links; ///< by hyponym
        double ratingSum = 0;
    };

    std::array<std::vector<Below>, 2> m_below; ///< by kind and node
    std::map<ClassPair, Link> m_subsumptions;  ///< the lower class on the left
};

} // namespace axiomat

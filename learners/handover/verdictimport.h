#pragma once

#include "learners/handover/knownproposals.h"
#include "learners/handover/queuetable.h"
#include "model/storage/idranges.h"

namespace axiomat {

struct ImportedVerdicts {
    ChangeSet change; ///< all in one
    int accepted = 0;
    int rejected = 0;
    int unsure = 0;
    int recordedBefore = 0;
    std::vector<Diagnostic> conflicts; ///< one for each accept that was left out because it does harm
    std::vector<Diagnostic> remarks;   ///< on the other rows that were left out, and on the check

    int recorded() const { return accepted + rejected + unsure; }
    QString summary() const;
};

/// The change that records a table's verdicts. The accepts are checked together, as any batch is. An acceptance or
/// rejection that is on record stays. New entities are numbered from `ranges`. Throws Error, also if the table names no
/// known proposal.
ImportedVerdicts importVerdicts(const OntologyPtr& ontology, const FilledTable& table, const KnownProposals& known,
                                const QString& reviewer, IdRanges& ranges, const Progress& progress);

} // namespace axiomat

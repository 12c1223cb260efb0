#pragma once

#include "learners/handover/exported.h"
#include "model/review/decision.h"

namespace axiomat {

/// The proposals as a table for a spreadsheet, with empty columns for verdict and rationale. Throws Error if there are
/// none.
Exported queueTable(const Ontology& ontology, const QStringList& languages, const SharedProposals& open, char separator,
                    const Progress& progress);

/// A proposal keeps its id when it is revised, so a table's ids end in this digest of its axioms.
QString fingerprintOf(const Proposal& proposal);

struct TableVerdict {
    qint64 line = 0;
    QString id;          ///< as a proposal has it
    QString fingerprint; ///< empty if the row gives the bare id
    Verdict verdict = Verdict::Unsure;
    QString rationale;
};

struct FilledTable {
    QString path;
    std::vector<TableVerdict> verdicts; ///< one for each id
    std::vector<Diagnostic> remarks;
};

/// Reads such a table once people have filled it in. An empty `charset` means Unicode. Throws Error for a verdict that
/// is not understood or has no id, for two verdicts on one proposal, and if there is none.
FilledTable readFilledTable(const QString& path, const QByteArray& charset, const Progress& progress);

} // namespace axiomat

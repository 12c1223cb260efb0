#pragma once

#include "model/annotation/annotation.h"
#include "model/base/error.h"

namespace axiomat {

/// What became of one returned file.
struct MergedFile {
    enum class Status {
        Merged,     ///< also when it brought nothing new
        Foreign,    ///< made for another ontology; not merged
        Unreadable, ///< not merged
    };

    QString path;
    Status status = Status::Merged;
    QString note; ///< why it was not merged, or what was skipped; may be empty
    QStringList annotators;
    int added = 0;
    int replaced = 0;   ///< answers newer than those in the ontology
    int unchanged = 0;  ///< there already
    int outdated = 0;   ///< older than those in the ontology, which stay
    int unanswered = 0; ///< pairs still without an answer
    int skipped = 0;    ///< answers on classes that the ontology no longer has
};

struct Merge {
    ChangeSet change; ///< for all files together
    std::vector<MergedFile> files;
};

/// For tables that lack the column of that name.
struct TableDefaults {
    Question question = Question::Disjoint;
    QString annotator;
};

/// Reads packets and tables: those of votes, filled-in packets, and gold sets with a column "label". Of two answers by
/// one annotator on one pair the newer counts, in whatever order files come. A fault in one file does not stop the
/// others. Throws Cancelled.
Merge mergeReturns(const Ontology& ontology, const QStringList& paths, const TableDefaults& defaults = {},
                   const Progress& progress = {});

} // namespace axiomat

#pragma once

#include "learners/core/experiment.h"
#include "learners/core/parameter.h"

namespace axiomat {

/// How pairs are held out: protocol, folds and seed.
std::vector<Parameter> protocolParameters();
/// "10-fold", for resolved arguments.
QString protocolTitle(const Arguments& arguments);

/// For each row of the sets, a text that is the same for the same two classes or terms, however they are spelt and
/// whichever comes first.
std::vector<QString> pairIdentities(std::span<const LabelledSet> sets, const Progress& progress);

/// Positions of rows. No pair is on both sides.
struct Split {
    std::vector<std::size_t> training;
    std::vector<std::size_t> test;
};

/// The splits that resolved arguments ask for; no row is tested twice. Folds are stratified by label, and depend only
/// on the seed and the pairs, not on their order or the machine. Throws Error if a split could not be learnt from.
std::vector<Split> splitsOf(std::span<const Experiment::Row> rows, std::span<const QString> identities,
                            const Arguments& arguments);

} // namespace axiomat

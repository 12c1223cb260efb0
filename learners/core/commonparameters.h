#pragma once

#include "learners/core/parameter.h"
#include "learners/corpus/corpus.h"

namespace axiomat {

/// No run makes more proposals.
constexpr qint64 maxProposals = 100'000;

/// For the learners that can be trained.
Parameter modelParameter();

/// The options that every learner has: limit, min-confidence, method and seed.
std::vector<Parameter> commonParameters(double defaultMinConfidence);
Parameter methodParameter();
/// The families of evidence to leave out, given by id and title.
Parameter withoutParameter(const std::vector<std::pair<QString, QString>>& families);
/// For the learners that read documents.
Parameter corpusParameter();

// Their values in resolved arguments.

/// 0 for no limit.
qint64 limitOf(const Arguments& arguments);
double minConfidenceOf(const Arguments& arguments);
bool wantsPaperMethod(const Arguments& arguments);
/// Opens the corpus; null if none is named. Throws Error, also if it has no document that can be read.
CorpusPtr corpusOf(const Arguments& arguments, const Progress& progress);

/// One short line on what the corpus left out; none if it left out nothing.
std::vector<Diagnostic> summaryOfSkipped(const Corpus& corpus);

} // namespace axiomat

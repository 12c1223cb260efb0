#pragma once

#include "learners/core/learner.h"
#include "model/owl/names.h"

namespace axiomat {

class RemoteSource;

/// The source, and how many names and pages to ask it for.
std::vector<Parameter> sourceParameters();

/// The parameters as the front ends offer them: whatever reads a corpus can draw on a remote source as well, or
/// instead.
std::vector<Parameter> withSourceParameters(std::vector<Parameter> parameters);

/// Arguments in which the pages of a remote source have become part of the corpus.
struct SourcedArguments {
    Arguments stored;  ///< resolved, for the parameters without those of the source
    Arguments source;  ///< see RunResult::source; empty if none was named
    Arguments running; ///< `stored`, and what countingSourceIn() finds
    std::vector<Diagnostic> diagnostics;
};

/// Resolves what was given for withSourceParameters(). If that names a source, it gathers its pages on the names that
/// `searchTerms` gives, the most useful first. Throws Error or Cancelled.
SourcedArguments drawOnSource(const std::vector<Parameter>& parameters, const Arguments& given,
                              const std::function<QStringList(const Arguments&)>& searchTerms,
                              const AskConsent& askConsent, const Progress& progress);

struct CountingSource {
    std::shared_ptr<RemoteSource> source; ///< null if the run has none
    qint64 names = 0;                     ///< how many it may be asked about
};

CountingSource countingSourceIn(const Arguments& running);

/// The labels of the current classes at and below `top`, level by level: what is said of a class holds below it too.
QStringList labelsFromTheTop(const Names& names, TermId top = noTerm);

} // namespace axiomat

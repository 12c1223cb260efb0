#pragma once

#include "learners/core/parameter.h"
#include "model/annotation/annotation.h"
#include "model/base/error.h"

namespace axiomat {

class PairScorer;

/// How a pair came into a sample. Listed pairs were named by the user.
enum class Stratum { Sibling, Random, Uncertain, Listed };

struct SampledPair {
    TermId first = noTerm;
    TermId second = noTerm;
    Stratum stratum = Stratum::Listed;

    bool operator==(const SampledPair&) const = default;
};

constexpr int maxSampleSize = 100'000;

struct SampleRequest {
    Question question = Question::Disjoint;
    int siblings = 0;
    int random = 0;
    int uncertain = 0; ///< those of a bounded random pool whose confidence is nearest to 0.5
    quint64 seed = 1;
    TermId branch = noTerm;     ///< only this class and those below it; noTerm for all
    bool skipAnnotated = false; ///< leave out the pairs that have an answer to this question
    Arguments scorerArguments;  ///< for the uncertain pairs, such as a model; may be empty
};

struct Sample {
    std::vector<SampledPair> pairs;      ///< siblings, random, uncertain; no pair twice, in either order
    std::vector<Diagnostic> diagnostics; ///< where the ontology has fewer pairs than were asked for
};

/// What rates pairs for this question. If it is null, uncertain pairs cannot be drawn.
const PairScorer* scorerFor(Question question);

/// Leaves out obsolete classes. The same ontology and request give the same sample on every machine and in every
/// syntax. Long work only with uncertain pairs. Throws Error or Cancelled.
Sample drawSample(const Ontology& ontology, const SampleRequest& request, const Progress& progress = {});

/// The pairs in a table with the columns class1 and class2, without repeats. Throws Error with file and line.
std::vector<SampledPair> readSample(const Ontology& ontology, Question question, const QString& path);

/// What such a table was drawn for, if it has a column "question". Throws Error.
std::optional<Question> questionOfSample(const QString& path);

/// "sibling", "random", "uncertain" or "listed".
QString idOf(Stratum stratum);

} // namespace axiomat

#pragma once

#include "app/cli/command.h"
#include "model/reasoning/inferredhierarchy.h"
#include "model/reasoning/konclude.h"

namespace axiomat::cli {

// What `check` and `decide` share.

/// How many faults are explained unless the user says otherwise.
constexpr int defaultExplanations = 5;

Option reasonerOption();
Option timeLimitOption();
/// The time that Konclude gets; none if it is not wanted. Throws Error.
std::optional<std::chrono::seconds> koncludeLimitOf(const Invocation& invocation);
/// The value of an option that takes a whole number. Throws Error.
int wholeNumberOf(const Invocation& invocation, const QString& key, int least, int otherwise);

/// With Konclude's help if there is a limit for it. What cannot be explained is left out, with a note.
std::vector<Explanation> explanationsOf(const ReasonerPtr& reasoner, std::span<const Axiom> faults,
                                        std::optional<std::chrono::seconds> koncludeLimit, const Progress& progress);

/// The fault, and below it each axiom with its source.
QString explanationText(const Names& names, const Explanation& explanation, const QString& openedPath);

/// Notes what the reasoner ignored. Throws Error if the ontology is inconsistent.
InferredHierarchyPtr inferredHierarchyOf(const Reasoner& reasoner, const Progress& progress);

/// Says that a check was incomplete, and why.
QString gapSentence(const Gaps& gaps);

} // namespace axiomat::cli

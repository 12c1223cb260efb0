#pragma once

#include "model/reasoning/inferredhierarchy.h"
#include "model/reasoning/konclude.h"

namespace axiomat {

/// All that is known to follow from one state of the logic, and who found it. Making one is a job's work.
struct Inference {
    enum class Source {
        BuiltIn,
        Konclude,
        /// The built-in reasoner, with what Konclude found before axioms were added. Adding takes no conclusion away.
        BuiltInAfterKonclude
    };

    ReasonerPtr reasoner;
    Source source = Source::BuiltIn;
    Findings findings;
    /// The same object as in the inference before, if nothing in it has changed.
    InferredHierarchyPtr hierarchy;
    InferredHierarchyPtr builtInHierarchy;

    /// How many conclusions the findings have.
    std::size_t faultCount() const;
};

using InferencePtr = std::shared_ptr<const Inference>;

/// `before` may be null.
InferencePtr inferenceOf(const ReasonerPtr& reasoner, const InferencePtr& before, const Progress& progress);
/// With the answer of a check that has findings.
InferencePtr completed(const Inference& inference, const DlCheck& check);

/// The conclusions of `now` that `before` lacks, root causes first.
std::vector<Axiom> newFaults(const Findings& now, const Findings& before);

} // namespace axiomat

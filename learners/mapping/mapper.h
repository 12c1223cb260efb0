#pragma once

#include "learners/core/learner.h"
#include "learners/mapping/method.h"

namespace axiomat {

/// What is asked for with "What is nearest in the other ontology?".
struct NearestQuery {
    QString cls; ///< as Names::findClass() takes it
    Side side = Side::Source;
    std::size_t count = 10;
    bool onlyLeaves = false;
};

/// Two ontologies and the chosen method, which has read its evidence. Everything throws Error or Cancelled.
class Mapper {
public:
    /// `arguments` are the mapping learner's, resolved, and `context` is from withInputs().
    Mapper(const OntologyPtr& open, const Arguments& arguments, const RunContext& context);
    Q_DISABLE_COPY_MOVE(Mapper)

    const MappingTask& task() const { return m_task; }

    /// The matches that are worth a review and not decided, best first, within the limit and the least confidence.
    RunResult run(const Progress& progress);
    /// Best first, decided or not. The subject of each is in the open ontology, whichever side was asked about.
    std::vector<Proposal> nearest(const NearestQuery& query) const;

private:
    Proposal proposalOf(const Match& match) const;

    Arguments m_arguments;
    MappingTask m_task;
    Names m_sourceNames;
    Names m_targetNames;
    std::unique_ptr<MappingMethod> m_method;
};

} // namespace axiomat

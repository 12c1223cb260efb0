#pragma once

#include "learners/core/learner.h"

#include <future>
#include <map>

namespace axiomat {

/// The ontologies that a run's arguments name. Making it starts to open them, each on a thread of its own.
class OtherOntologies {
public:
    /// `arguments` are resolved.
    OtherOntologies(const std::vector<Parameter>& parameters, const Arguments& arguments, const Progress& progress);

    // These wait, and throw Error or Cancelled.

    /// Null if the parameter names none.
    OntologyPtr of(const QString& parameterId) const;
    /// What reading them gave cause to say, missing imports included.
    std::vector<Diagnostic> warnings() const;
    QStringList importedFiles() const;

private:
    struct Opened {
        OntologyPtr ontology;
        std::vector<Diagnostic> warnings;
    };

    std::map<QString, std::shared_future<Opened>> m_opened;
};

} // namespace axiomat

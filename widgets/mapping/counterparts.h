#pragma once

#include "learners/core/learner.h"
#include "widgets/document/document.h"

namespace axiomat {

/// The other ontologies of the mappings under review. Each is opened in a job when it is first asked for.
class Counterparts : public QObject {
    Q_OBJECT

public:
    struct Counterpart {
        QString path;         ///< empty if none is known
        OntologyPtr ontology; ///< null until it is open
        QString failure;
    };

    Counterparts(Document& document, QObject* parent);
    ~Counterparts() override;

    /// Passes over a run without mappings that is not the mapping learner's.
    void followRun(const RunResult& run);
    /// Gives a proposal that no run made the other ontology of the one that it was found from.
    void adopt(const QString& proposalId, const QString& foundFrom) { m_runOf[proposalId] = runOf(foundFrom); }
    /// Those of the run that made a proposal. For any other id, those of the latest run or else the remembered files.
    Arguments argumentsFor(const QString& proposalId) const;
    Counterpart of(const QString& proposalId);
    /// Asks the user where the other ontology of that proposal's run is.
    void choose(const QString& proposalId, QWidget* parent);

signals:
    void changed();

private:
    struct Entry {
        Counterpart counterpart;
        JobId job = 0;
    };

    void forget(const QString& path);
    std::size_t runOf(const QString& proposalId) const { return m_runOf.value(proposalId, m_runs.size() - 1); }

    Document& m_document;
    QPointer<Jobs> m_jobs;
    std::vector<Arguments> m_runs; ///< the first stands for no run
    QHash<QString, std::size_t> m_runOf;
    std::map<QString, Entry> m_byPath;
};

} // namespace axiomat

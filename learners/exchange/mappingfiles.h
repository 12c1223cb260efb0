#pragma once

#include "learners/core/learner.h"
#include "model/exchange/mappingset.h"

namespace axiomat {

/// SSSOM, an Alignment, a run file, or a table with the columns source and target, told apart by their content.
/// Throws Error.
MappingSet readMappingFile(const QString& path, const Progress& progress);
MappingSet mappingsOf(const RunResult& run);
/// The accepted, rejected and stated ones; with `target`, only those that lead into it.
MappingSet mappingsOf(const Ontology& ontology, const Ontology* target);

/// Whether the ontology has an entity of this IRI.
bool hasEntity(const Ontology& ontology, const QString& iri);
/// Turns rows round so that their subjects are in `source`, and takes labels and kinds from the ontologies.
/// `target` may be null. Gives the number of rows turned.
int orient(MappingSet& set, const Names& source, const Names* target);

/// The other ontology, if a path is given.
class OtherOntology {
public:
    /// Throws Error.
    OtherOntology(const QString& path, const QStringList& languages, const Progress& progress);

    // Both may be null.
    const Ontology* ontology() const { return m_ontology.get(); }
    const Names* names() const { return m_names ? &*m_names : nullptr; }
    const QString& path() const { return m_path; }

private:
    QString m_path;
    OntologyPtr m_ontology;
    std::optional<Names> m_names;
};

enum class MappingFormat : std::uint8_t { Sssom, Alignment };

struct ExportedMappings {
    QByteArray text;
    std::vector<Diagnostic> diagnostics;
};

/// Of `header`, only id and license are read. Throws Error, also if there is nothing to export.
ExportedMappings exportMappings(MappingSet set, const Names& source, const OtherOntology& target, MappingFormat format,
                                MappingHeader header);

} // namespace axiomat

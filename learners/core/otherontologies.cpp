#include "learners/core/otherontologies.h"

#include "model/base/tr.h"
#include "model/storage/ontologyfile.h"

namespace axiomat {

OtherOntologies::OtherOntologies(const std::vector<Parameter>& parameters, const Arguments& arguments,
                                 const Progress& progress)
{
    const auto open = [progress](const QString& path) {
        OntologyFile file = openOntology(path, progress);
        for (const QString& iri : file.ontology->context().missingImports)
            file.warnings.push_back({Tr::tr("The import %1 was not found; going on without it.").arg(iri), path});
        return Opened{file.ontology, std::move(file.warnings)};
    };
    for (const Parameter& parameter : parameters) {
        if (const QString path = arguments[parameter.id].toString(); parameter.isOntology && !path.isEmpty())
            m_opened[parameter.id] = std::async(std::launch::async, open, path);
    }
}

OntologyPtr OtherOntologies::of(const QString& parameterId) const
{
    const auto found = m_opened.find(parameterId);
    return found == m_opened.end() ? nullptr : found->second.get().ontology;
}

std::vector<Diagnostic> OtherOntologies::warnings() const
{
    std::vector<Diagnostic> all;
    for (const auto& [id, opened] : m_opened)
        std::ranges::copy(opened.get().warnings, std::back_inserter(all));
    return all;
}

QStringList OtherOntologies::importedFiles() const
{
    QStringList paths;
    for (const auto& [id, opened] : m_opened) {
        for (const Import& imported : opened.get().ontology->context().imports)
            paths << imported.path;
    }
    return paths;
}

} // namespace axiomat

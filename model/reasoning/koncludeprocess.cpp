#include "model/reasoning/koncludeprocess.h"

#include "model/base/error.h"
#include "model/base/files.h"
#include "model/base/process.h"
#include "model/base/tr.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QXmlStreamReader>
#include <unordered_map>

namespace axiomat {
namespace {

struct Output {
    QByteArray log;
    QByteArray result;

    bool saysInconsistent() const { return log.contains("' is inconsistent"); }
};

Error noAnswer()
{
    return Error(Tr::tr("Konclude gave no answer."));
}

Output run(const QString& task, const KoncludeInput& input, QDeadlineTimer deadline, const Progress& progress)
{
    const QTemporaryDir folder;
    QFile file(folder.filePath("input.ofn"));
    if (!folder.isValid() || !file.open(QIODevice::WriteOnly) ||
        file.write(input.text.data(), std::ssize(input.text)) != std::ssize(input.text) || !file.flush())
        throw Error(Tr::tr("The temporary file for Konclude cannot be written."));
    QProcess process;
    process.setProgram("Konclude");
    // With one worker it hangs.
    process.setArguments({task, "-w", "2", "-i", "input.ofn", "-o", "result"});
    process.setWorkingDirectory(folder.path());
    process.setProcessChannelMode(QProcess::MergedChannels);
    runToEnd(process, {"Konclude", "konclude"}, deadline, progress);

    Output output{process.readAll(), {}};
    // It answers all the same, for as much as it has read.
    for (const char* complaint : {"All parsers failed", "Couldn't "}) {
        if (output.log.contains(complaint))
            throw Error(Tr::tr("Konclude could not read the ontology."));
    }
    if (output.saysInconsistent())
        return output;
    if (output.log.contains("processing step failed") || !QFile::exists(folder.filePath("result")))
        throw noAnswer();
    output.result = readFile(folder.filePath("result"));
    return output;
}

/// Konclude names each group of equivalent classes once, and links the groups by one member each.
struct Groups {
    std::unordered_map<TermId, std::shared_ptr<const std::vector<TermId>>> ofClass;
    std::vector<Taxonomy::Edge> links;

    std::vector<TermId> around(TermId cls) const
    {
        const auto group = ofClass.find(cls);
        std::vector<TermId> members = group == ofClass.end() ? std::vector{cls} : *group->second;
        std::erase(members, "owl:Thing"_term);
        std::erase(members, "owl:Nothing"_term);
        return members;
    }
};

Groups readGroups(const QByteArray& owlXml)
{
    Groups groups;
    QXmlStreamReader xml(owlXml);
    xml.readNextStartElement();
    while (xml.readNextStartElement()) {
        const QString axiom = xml.name().toString();
        const auto classes = std::make_shared<std::vector<TermId>>();
        for (; xml.readNextStartElement(); xml.skipCurrentElement())
            classes->push_back(classOfKoncludeIri(xml.attributes().value("IRI")));
        if (axiom == "SubClassOf" && classes->size() == 2) {
            groups.links.push_back({classes->front(), classes->back()});
        } else if (axiom == "EquivalentClasses") {
            for (const TermId cls : *classes)
                groups.ofClass[cls] = classes;
        }
    }
    if (xml.hasError())
        throw noAnswer();
    return groups;
}

} // namespace

void linkGroups(std::span<const TermId> lower, std::span<const TermId> upper, std::vector<Taxonomy::Edge>& edges)
{
    for (const TermId child : lower) {
        for (const TermId parent : upper) {
            if (child != parent)
                edges.push_back({child, parent});
        }
    }
}

Classification classifyWithKonclude(const KoncludeInput& input, QDeadlineTimer deadline, const Progress& progress)
{
    const Output output = run("classification", input, deadline, progress);
    Classification found{.isConsistent = !output.saysInconsistent(), .gaps = input.gaps};
    if (const auto unread = static_cast<int>(output.log.count("Failed to parse literal")))
        found.gaps[Construct::Literal] += unread;
    if (!found.isConsistent)
        return found;
    Groups groups = readGroups(output.result);
    found.unsatisfiable = groups.around("owl:Nothing"_term);
    for (const TermId cls : found.unsatisfiable)
        groups.ofClass.erase(cls);
    groups.ofClass.erase("owl:Nothing"_term);
    const auto link = [&](TermId lower, TermId upper) {
        linkGroups(groups.around(lower), groups.around(upper), found.hierarchy);
    };
    for (const Taxonomy::Edge& edge : groups.links)
        link(edge.child, edge.parent);
    for (const auto& [cls, group] : groups.ofClass) {
        if (cls == group->front())
            link(cls, cls);
    }
    return found;
}

bool isConsistentToKonclude(const KoncludeInput& input, QDeadlineTimer deadline, const Progress& progress)
{
    const Output output = run("consistency", input, deadline, progress);
    if (!output.saysInconsistent() && !output.log.contains("' is consistent"))
        throw noAnswer();
    return !output.saysInconsistent();
}

} // namespace axiomat

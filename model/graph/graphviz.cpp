#include "model/graph/graphviz.h"

#include "model/base/error.h"
#include "model/base/process.h"
#include "model/base/tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace axiomat {

QByteArray runDot(const QStringList& arguments, const QByteArray& input, const Progress& progress)
{
    constexpr std::chrono::seconds limit{30};
    QProcess process;
    process.setProgram("dot");
    process.setArguments(arguments);
    runToEnd(process, {"Graphviz (dot)", "graphviz"}, QDeadlineTimer(limit), progress, input);
    return process.readAllStandardOutput();
}

std::vector<double> arrangeColumns(const ColumnGraph& graph, const Progress& progress)
{
    // Columns are given as rows, where dot keeps the order of the input from left to right.
    QString text = "digraph { nodesep=0.07; splines=none; nslimit=8; node [shape=box fixedsize=true label=\"\"]\n";
    for (std::size_t node = 0; node < graph.heights.size(); ++node)
        text += QString("%1 [width=%2]\n").arg(node).arg(graph.heights[node] / 72, 0, 'f', 3);
    for (const ColumnGraph::Edge& edge : graph.edges)
        text += QString("%1 -> %2 [weight=%3]\n").arg(edge.from).arg(edge.to).arg(edge.weight);
    const QJsonArray nodes =
        QJsonDocument::fromJson(runDot({"-Tjson0"}, text.toUtf8() + '}', progress))["objects"].toArray();
    if (nodes.size() != std::ssize(graph.heights))
        throw Error(Tr::tr("Graphviz (dot) gave no layout."));
    std::vector<double> middles(graph.heights.size());
    for (const QJsonValue node : nodes)
        middles.at(node["name"].toString().toUInt()) = node["pos"].toString().section(',', 0, 0).toDouble();
    return middles;
}

} // namespace axiomat

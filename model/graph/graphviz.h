#pragma once

#include "model/base/progress.h"

#include <vector>

namespace axiomat {

// Each call runs `dot` once. Both throw Cancelled, and Error if it is missing, fails or takes over half a minute.

/// A graph whose edges each lead from one column to the next, and whose nodes are known by their places.
struct ColumnGraph {
    struct Edge {
        int from = 0;
        int to = 0;
        int weight = 1; ///< how much it matters that it is level
    };

    std::vector<double> heights;
    std::vector<Edge> edges;
};

/// How far down the middle of each node lies, such that few edges cross.
std::vector<double> arrangeColumns(const ColumnGraph& graph, const Progress& progress);

QByteArray runDot(const QStringList& arguments, const QByteArray& input, const Progress& progress);

} // namespace axiomat

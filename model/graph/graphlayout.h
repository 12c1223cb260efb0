#pragma once

#include "model/graph/cutout.h"

#include <QRectF>

namespace axiomat {

/// The space at either side of a label in its box, and the length of an arrowhead.
constexpr double boxPadding = 7;
constexpr double arrowLength = 6;

/// Where everything of a cutout lies: the root at the left, each class to the right of its parents. Childless siblings
/// are packed into a grid. It does not depend on confidences, nor on whether a link is asserted or proposed.
struct GraphLayout {
    struct Box {
        int node = 0;
        QStringList lines;
        QString badge; ///< how many classes are hidden below
        QRectF rect;
        int pack = -1;
        std::vector<int> up; ///< links; a packed box has one, which its outline stands for
        bool isOpen = false;
        bool isFold = false; ///< it stands for the children of `node` that are left out
    };
    struct Pack {
        int parent = 0; ///< a box, like the members
        std::vector<int> members;
        QRectF rect;
    };
    struct Route {
        int link = -1; ///< -1 for the one from a pack to its parent
        int from = 0;  ///< a box, or that pack
        int to = 0;
        QList<QPointF> points; ///< a cubic Bézier spline, which leaves room for an arrowhead if the link has one
        bool isArc = false;    ///< laid over the hierarchy
    };

    ClassNetworkPtr network;
    std::vector<Box> boxes;
    std::vector<Pack> packs;
    std::vector<Route> routes;
    /// Boxes that are pairwise disjoint.
    std::vector<std::vector<int>> disjointGroups;
    QHash<int, int> boxOfNode;
    QRectF bounds;
    int omittedArcs = 0;

    /// -1 if it is not in sight.
    int boxOf(const QString& iri) const { return boxOfNode.value(network->nodeOf(iri), -1); }
    /// The links in sight that reach a confidence.
    std::vector<int> linksFrom(int percent) const;
    /// How much of the network is in sight, in words.
    QString summary() const;
};

QRectF boundsOf(const QList<QPointF>& points);

using GraphLayoutPtr = std::shared_ptr<const GraphLayout>;

/// Runs `dot`. Throws Error or Cancelled.
GraphLayoutPtr layOutGraph(const ClassNetworkPtr& network, const Unfolding& unfolding, const Progress& progress = {});

} // namespace axiomat

#pragma once

#include "model/graph/classnetwork.h"

#include <QSet>

namespace axiomat {

/// No figure has more classes.
constexpr int maxShownClasses = 5000;

/// Which part of a network is wanted. It names classes by IRI, so it outlives the network.
struct Unfolding {
    static constexpr int everyLevel = std::numeric_limits<int>::max();

    QString root; ///< if empty or unknown, the top
    /// So many levels below the root are open and unfolded. With 0, as much is open as stays legible.
    int levels = 0;
    QHash<QString, bool> isOpen; ///< overrides `levels`
    QSet<QString> unfolded;      ///< parents that show all their children, however many
    QSet<QString> pinned;        ///< children that are never folded away

    /// Opens the way to a node, and leaves the root if the node is not below it.
    void reveal(const ClassNetwork& network, int node);
    void reveal(const ClassNetwork& network, const ClassNetwork::Link& link);
};

/// The part of a network that is in sight.
struct Cutout {
    struct Member {
        int node = 0;
        int rank = 0;          ///< the longest way from the root
        int hiddenBelow = 0;   ///< all classes below it, if it is closed
        int folded = 0;        ///< the children that are left out, if it is open
        std::vector<int> up;   ///< links to open parents
        std::vector<int> down; ///< links to children
    };

    std::vector<Member> members; ///< the root first
    QHash<int, int> memberOfNode;
    std::vector<int> cycleLinks; ///< subclass links that are in neither `up` nor `down`, since they lead back
};

/// Throws Error past maxShownClasses.
Cutout cutoutOf(const ClassNetwork& network, const Unfolding& unfolding);

} // namespace axiomat

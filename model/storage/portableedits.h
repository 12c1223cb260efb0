#pragma once

#include "model/rdf/graph.h"

#include <QJsonObject>
#include <set>

namespace axiomat {

/// The step between two snapshots, in a form that outlives them. Triples that blank nodes connect come and go
/// together, so that they can be found again by their structure. Its cost follows its size.
QJsonObject portableEdit(const Graph& before, const Graph& after);

/// Makes such edits again on another reading of the file, which may have changed meanwhile.
class EditReplay {
public:
    explicit EditReplay(Graph target);

    /// All edits must come from one reading, in their order. Throws Error for what is no edit.
    void add(const QJsonObject& edit);

    struct Result {
        ChangeSet change;    ///< without what the target has already
        int decisions = 0;   ///< how many proposals it decides or reopens
        bool isWhole = true; ///< false if something to remove is still there, but no longer as it was
    };
    Result result() const;

private:
    TermId termOf(const QJsonValue& value);
    std::vector<Triple> triplesOf(const QJsonValue& list);

    Graph m_target;
    TermId m_document;
    std::set<Triple> m_added;
    std::set<Triple> m_removed;
};

/// What to tell the user when a result is not whole.
QString incompleteReplayText();

} // namespace axiomat

#pragma once

#include <QList>
#include <QString>

class QAction;

namespace axiomat {

/// The keys that work in one place.
struct KeyGroup {
    struct Entry {
        QString keys;
        QString effect;
    };

    QString title;
    QList<Entry> entries;
};

/// Those of the actions, and of their submenus' actions, that have a shortcut.
QList<KeyGroup::Entry> keysOf(const QList<QAction*>& actions);

/// The keys that pages read by themselves. The graph's group gets `graphActions` too.
QList<KeyGroup> pageKeys(const QList<QAction*>& graphActions);

} // namespace axiomat

#pragma once

#include "learners/core/parameter.h"

#include <QUrl>

namespace axiomat {

/// A type of server that can be searched.
struct SourceKind {
    QString id;
    QString title;
    QString summary;
    std::vector<Parameter> parameters;
};

/// MediaWiki, SearXNG and OpenSearch.
std::vector<SourceKind> sourceKinds();
/// Throws Error.
SourceKind sourceKind(const QString& id);

/// One remote source as the user set it up. It never holds a secret.
struct SourceSettings {
    QString name;
    QString kind;
    Arguments values; ///< resolved, for the parameters of its kind

    QString text(const char* id) const { return values.value(id).toString(); }
    QUrl address() const { return QUrl(text("address")); }
    /// The address, with the index if it has one.
    QString endpoint() const;
    /// The same for all settings that get the same replies.
    QString identity() const;
    /// The environment variable of this source that starts so: "AXIOMAT_PASSWORD" gives "AXIOMAT_PASSWORD_MY_WIKI".
    QString variable(const QString& prefix) const;
};

/// Resolves and checks the values. Throws Error.
SourceSettings sourceSettings(const QString& name, const QString& kind, const Arguments& given);

// The user's list of sources. It starts empty. All throw Error.

std::vector<SourceSettings> savedSources();
SourceSettings savedSource(const QString& name);
/// Adds it, or replaces the one of that name.
void saveSource(const SourceSettings& settings);
void removeSource(const QString& name);

} // namespace axiomat

#pragma once

// OASIS XML catalogs, as Protégé and ROBOT keep them beside an ontology.

#include "model/base/error.h"

#include <QHash>
#include <QUrl>
#include <map>
#include <vector>

namespace axiomat {

/// The catalog-v001.xml in the folder of a file.
QString catalogBeside(const QString& path);

/// The path that a file: address names on this computer; empty for any other address.
QString localPathOf(const QUrl& address);

/// Where an import may be, and who says so.
struct Location {
    QUrl address;
    QString catalog; ///< empty if the address is the import's own IRI
    qint64 line = 0;
    bool isDuplicate = false; ///< Protégé found several files with this IRI
};

/// The catalogs that serve one opened file. Each is read once, when first needed, and only if it is a local file.
class Catalogs {
public:
    /// A catalog that cannot be read adds a warning and counts as empty.
    Catalogs(QString openedPath, std::vector<Diagnostic>& warnings);

    /// Best first: by the catalog beside the opened file, by that beside the importing file, and by the IRI itself.
    std::vector<Location> locate(const QString& iri, const QString& importingPath);

    /// The entries of one catalog file. Names have their percent-escapes decoded.
    struct Entries {
        QUrl base; ///< of the root element
        QHash<QString, std::vector<Location>> byName;
        std::vector<std::pair<QString, Location>> rewrites; ///< the longest start first
        std::vector<Location> next;
    };

private:
    const Entries& entriesOf(const QString& path);

    QString m_openedPath;
    std::vector<Diagnostic>& m_warnings;
    std::map<QString, Entries> m_read;
};

/// Makes the catalog beside `openedPath` lead from an IRI to a file, by a new first entry. All other bytes stay, and a
/// missing catalog is created. Throws Error, also for a catalog that cannot be read.
void addCatalogEntry(const QString& openedPath, const QString& iri, const QString& path);

} // namespace axiomat

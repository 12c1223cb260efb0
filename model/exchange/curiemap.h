#pragma once

#include "model/rdf/prefixes.h"

#include <QMap>
#include <QString>

namespace axiomat {

/// The prefixes of one SSSOM file, over those that are built in.
class CurieMap {
public:
    /// Throws Error for another meaning of a prefix that is built in.
    void declare(const QString& prefix, const QString& space);
    /// Throws Error for a full IRI or an undeclared prefix.
    QString expanded(const QString& curie, qint64 line) const;
    /// Declares a prefix if need be: that of an OBO id, one of `preferred`, or a word of the namespace.
    QString compressed(const QString& iri, const Prefixes& preferred);

    /// Without those that are built in.
    const QMap<QString, QString>& declared() const { return m_spaces; }

private:
    QMap<QString, QString> m_spaces;
    QMap<QString, QString> m_prefixes;
};

} // namespace axiomat

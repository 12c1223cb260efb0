#pragma once

#include <QString>
#include <string>
#include <string_view>

namespace axiomat {

/// The namespace that an ontology's IRI gives to its entities.
std::string namespaceFor(std::string_view ontologyIri);

/// Whether IRIs that begin with `start` lie below an ontology's IRI, less its file extension. All lie below none.
bool isBelow(std::string_view start, std::string_view ontologyIri);

QString capitalised(const QString& text);

/// The words of a label, joined by `separator` or, if that is empty, in humps. Empty if it has no letter or digit.
std::string localNameFor(const QString& label, const QString& separator, bool isCapital);

} // namespace axiomat

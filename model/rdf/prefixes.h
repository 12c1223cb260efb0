#pragma once

#include <map>
#include <string>

namespace axiomat {

/// Prefix name, without the colon, to namespace IRI.
using Prefixes = std::map<std::string, std::string, std::less<>>;

/// "prefix:name" by the longest namespace that leaves a name which is plain in every syntax; else empty.
std::string abbreviate(std::string_view iri, const Prefixes& prefixes);

/// `prefixes`, with rdf, rdfs, owl and xsd bound as usual.
Prefixes withStandardPrefixes(Prefixes prefixes);

} // namespace axiomat

#pragma once

#include <map>
#include <string>

namespace axiomat {

/// Prefix name, without the colon, to namespace IRI.
using Prefixes = std::map<std::string, std::string, std::less<>>;

/// Whether every syntax takes this after a prefix without escapes.
bool isPlainName(std::string_view name);

/// "prefix:name" by the longest namespace that leaves a plain name; else empty.
std::string abbreviate(std::string_view iri, const Prefixes& prefixes);

/// Those of `prefixes` that every syntax can declare, with rdf, rdfs, owl and xsd bound as usual.
Prefixes withStandardPrefixes(Prefixes prefixes);

} // namespace axiomat

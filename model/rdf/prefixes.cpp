#include "model/rdf/prefixes.h"

#include "model/rdf/vocabulary.h"

#include <algorithm>

namespace axiomat {

bool isPlainName(std::string_view name)
{
    const auto isPlain = [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' || c == '-';
    };
    return !name.empty() && name.front() != '-' && std::ranges::all_of(name, isPlain);
}

std::string abbreviate(std::string_view iri, const Prefixes& prefixes)
{
    const Prefixes::value_type* best = nullptr;
    for (const auto& binding : prefixes) {
        const std::string& space = binding.second;
        if ((!best || space.size() > best->second.size()) && iri.starts_with(space) &&
            isPlainName(iri.substr(space.size())))
            best = &binding;
    }
    return best ? (best->first + ':').append(iri.substr(best->second.size())) : std::string();
}

Prefixes withStandardPrefixes(Prefixes prefixes)
{
    std::erase_if(prefixes, [](const auto& binding) {
        const std::string& name = binding.first;
        const bool isPortable = name.empty() || (isPlainName(name) && name[0] >= 'A' && name[0] != '_');
        return !isPortable || name.starts_with("xml") || binding.second.find(':') == std::string::npos;
    });
    for (std::size_t index = 0; index < standardNamespaceCount; ++index)
        prefixes[std::string(knownNamespaces[index].prefix)] = knownNamespaces[index].iri;
    return prefixes;
}

} // namespace axiomat

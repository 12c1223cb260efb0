#include "model/syntax/obo/survey.h"

#include "model/base/strings.h"
#include "model/rdf/vocabulary.h"

#include <span>
#include <unordered_map>

namespace axiomat::obo {
namespace {

const std::string purl = "http://purl.obolibrary.org/obo/";

std::string percentEncoded(std::string_view text)
{
    return QByteArrayView(text).toByteArray().replace(' ', '_').toPercentEncoding("*", "~").toStdString();
}

bool isStandardRelation(std::string_view id)
{
    return id.starts_with("BFO:") || id.starts_with("RO:");
}

} // namespace

bool isShorthand(std::string_view id)
{
    return id.find(':') == std::string_view::npos;
}

bool isUrl(std::string_view id)
{
    return std::ranges::any_of(std::array<std::string_view, 6>{"http:", "https:", "ftp:", "urn:", "file:", "mailto:"},
                               [&](std::string_view scheme) { return id.starts_with(scheme); });
}

std::string foundryIri(std::string_view ontologyId)
{
    return purl + std::string(ontologyId) + ".owl";
}

Survey::Survey(const std::vector<Stanza>& stanzas)
{
    readHeader(stanzas.front());
    std::array<std::unordered_map<std::string_view, const Stanza*>, 4> firstByKind;
    for (const Stanza& stanza : stanzas) {
        if (stanza.kind == StanzaKind::Typedef)
            readTypedef(stanza);
        const auto [first, isNew] = firstByKind[static_cast<std::size_t>(stanza.kind)].emplace(stanza.id, &stanza);
        if (!isNew)
            scattered.try_emplace({stanza.kind, stanza.id}, 1, *first->second).first->second.push_back(stanza);
    }
}

void Survey::readHeader(const Stanza& header)
{
    std::string ontology;
    std::string version;
    for (Clause& clause : header.clauses()) {
        if (clause.tag() == "ontology") {
            ontology = clause.text();
        } else if (clause.tag() == "data-version") {
            version = clause.text();
        } else if (clause.tag() == "default-namespace") {
            defaultNamespace = clause.text();
        } else if (clause.tag() == "idspace") {
            const std::string prefix = clause.id();
            idSpaces[prefix] = clause.id();
        }
    }
    const std::string id = ontology.empty() ? "TEMP" : ontology;
    const std::string stem = isUrl(id) ? id : purl + id;
    ontologyIri = isUrl(id) || ontology.empty() ? stem : foundryIri(id);
    m_localSpace = stem + '#';
    std::ranges::replace(version, ' ', '_');
    if (isUrl(version))
        versionIri = version;
    else if (!version.empty())
        versionIri = stem + '/' + version + (isUrl(id) ? "" : '/' + id + ".owl");
}

void Survey::readTypedef(const Stanza& stanza)
{
    Relation& relation = m_relations[stanza.id];
    for (Clause& clause : stanza.clauses()) {
        if (clause.tag() == "is_metadata_tag") {
            relation.isMetadata = clause.boolean();
        } else if (clause.tag() == "is_class_level") {
            relation.isClassLevel = clause.boolean();
        } else if (clause.tag() == "xref" && !isStandardRelation(stanza.id)) {
            const std::string id = clause.xref().id;
            if (isStandardRelation(id) || (relation.expansion.empty() && isShorthand(stanza.id) && !isShorthand(id)))
                relation.expansion = id;
        }
    }
}

const Relation& Survey::relation(std::string_view id) const
{
    static const Relation undeclared;
    const auto found = m_relations.find(id);
    return found == m_relations.end() ? undeclared : found->second;
}

std::string Survey::iriOf(std::string_view id) const
{
    if (isUrl(id))
        return std::string(id);
    if (const std::string& expansion = relation(id).expansion; !expansion.empty())
        return iriOf(expansion);
    if (isShorthand(id))
        return m_localSpace + percentEncoded(id);
    const std::size_t colon = id.find(':');
    const std::string_view prefix = id.substr(0, colon);
    const std::string_view local = id.substr(colon + 1);
    if (const auto space = idSpaces.find(prefix); space != idSpaces.end())
        return std::string(space->second).append(local);
    for (const KnownNamespace& standard : std::span(knownNamespaces).first(standardNamespaceCount)) {
        if (standard.prefix == prefix)
            return std::string(standard.iri).append(local);
    }
    std::string iri = purl;
    append(iri, prefix, local.find('_') == std::string_view::npos ? "_" : "#_", percentEncoded(local));
    return iri;
}

} // namespace axiomat::obo

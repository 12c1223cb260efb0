#pragma once

#include "model/rdf/prefixes.h"
#include "model/syntax/obo/stanza.h"

namespace axiomat::obo {

/// What a Typedef says of how its id is to be read wherever it is used.
struct Relation {
    std::string expansion; ///< the xref that it stands for, as part_of for BFO:0000050; may be empty
    bool isMetadata = false;
    bool isClassLevel = false;
};

/// What must be known of the whole document to read any stanza of it. It points into the text.
class Survey {
public:
    /// Takes all that splitIntoStanzas() gives. Throws Error with the line.
    explicit Survey(const std::vector<Stanza>& stanzas);

    std::string iriOf(std::string_view id) const;
    const Relation& relation(std::string_view id) const;

    std::string ontologyIri;
    std::string versionIri; ///< may be empty
    std::string defaultNamespace;
    Prefixes idSpaces;
    /// The stanzas that share their kind and id with another. They are read as one.
    std::map<std::pair<StanzaKind, std::string>, std::vector<Stanza>> scattered;

private:
    void readHeader(const Stanza& header);
    void readTypedef(const Stanza& stanza);

    std::string m_localSpace; ///< of the ids that have no prefix
    std::map<std::string, Relation, std::less<>> m_relations;
};

/// Whether an id lacks a prefix, as part_of does.
bool isShorthand(std::string_view id);
/// Whether an id is an IRI as it stands.
bool isUrl(std::string_view id);
/// The IRI of the OBO Foundry ontology with this id.
std::string foundryIri(std::string_view ontologyId);

} // namespace axiomat::obo

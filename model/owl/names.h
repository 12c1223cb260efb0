#pragma once

#include "model/owl/ontology.h"

namespace axiomat {

/// What entities are called, for a reader of certain languages. A cheap value; the ontology must outlive it.
class Names {
public:
    /// As the first language, it names everything by the end of its IRI. Definitions use the languages after it.
    static constexpr auto shortIris = "x-short-iri";

    /// `languages` are tags such as "de" or "en-GB", best first. After them come untagged text, English, and then
    /// any language. With none, the result is the same on every machine.
    explicit Names(const Ontology& ontology, const QStringList& languages = {});

    const Ontology& ontology() const { return *m_ontology; }

    /// rdfs:label or skos:prefLabel in the best language, else a Dublin Core title, else the end of the IRI.
    /// A literal gives its text. An IRI that ends in words wins over a label in "any language".
    QString label(TermId term) const;
    /// The same in UTF-8, without a copy.
    std::string_view labelText(TermId term) const;
    /// The literal that label() shows; noTerm if there is none.
    TermId labelLiteral(TermId entity) const;
    /// The OBO or SKOS definition, else a description or comment; may be empty.
    QString definition(TermId entity) const;
    /// Labels and synonyms of every kind and language, as literals.
    std::vector<TermId> allNames(TermId entity) const;

    /// The class that a user means by a full IRI, prefixed name, local name or label, in any letter case and
    /// Unicode form. Throws Error if there is none, or more than one. Unless given an IRI, it reads every class.
    TermId findClass(const QString& name) const;

private:
    TermId bestLiteral(TermId entity, std::initializer_list<TermId> properties) const;
    int rankOf(std::string_view language) const;

    const Ontology* m_ontology;
    std::vector<std::string> m_languages;
};

} // namespace axiomat

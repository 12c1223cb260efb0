#pragma once

#include "model/rdf/vocabulary.h"

#include <QString>
#include <compare>
#include <memory>
#include <mutex>
#include <vector>

namespace axiomat {

enum class TermKind : std::uint8_t { Iri, Blank, Literal, Language };

/// The interned IRIs, literals and blank nodes of one ontology with its imports, shared by all its snapshots.
/// It only grows, so ids and views stay valid. Any thread may read and add; reading takes no lock.
/// Ids follow the order of reading: sort by text where order reaches the user.
class Terms {
public:
    Terms();

    TermId iri(std::string_view text) { return intern(TermKind::Iri, text, noTerm); }
    TermId iri(const QString& text) { return iri(text.toStdString()); }
    /// Without a datatype, a plain literal. It stays apart from `xsd:string`, so that files keep their spelling.
    TermId literal(std::string_view text, TermId datatype = noTerm)
    {
        return intern(TermKind::Literal, text, datatype);
    }
    TermId taggedLiteral(std::string_view text, std::string_view language);
    TermId newBlank();
    /// The blank node that one document calls `label`; `document` is a blank node that stands for that document.
    TermId labelledBlank(std::string_view label, TermId document) { return intern(TermKind::Blank, label, document); }
    /// Copies all of `other` into this table, and gives the id here for each id there. Labelled blank nodes join
    /// `document`.
    std::vector<TermId> absorb(const Terms& other, TermId document);

    /// noTerm if the IRI is not in the table.
    TermId findIri(std::string_view text) const;
    TermId findIri(const QString& text) const { return findIri(text.toStdString()); }

    TermKind kind(TermId id) const { return entry(id).kind; }
    bool isIri(TermId id) const { return id != noTerm && kind(id) == TermKind::Iri; }
    bool isBlank(TermId id) const { return kind(id) == TermKind::Blank; }
    bool isLiteral(TermId id) const { return kind(id) == TermKind::Literal; }
    /// The IRI, the lexical form, or the label of a blank node if it has one, in UTF-8.
    std::string_view text(TermId id) const { return {entry(id).text, entry(id).size}; }
    QString string(TermId id) const;
    /// noTerm for plain and language-tagged literals.
    TermId datatype(TermId literal) const;
    std::string_view language(TermId literal) const;
    /// True for the names of RDF, RDFS, OWL and XML Schema themselves.
    bool isReserved(TermId id) const;
    /// A hash of the term's text that, unlike its id, does not depend on what was read before.
    std::uint32_t fingerprint(TermId id) const { return entry(id).hash; }
    /// Orders by kind, text, and then datatype or language.
    std::strong_ordering compare(TermId left, TermId right) const;
    /// One more than the highest id.
    std::size_t size() const;

private:
    struct Entry {
        const char* text;
        std::uint32_t size;
        TermId qualifier; ///< a literal's datatype or language, or a labelled blank node's document
        std::uint32_t hash;
        TermKind kind;
    };
    struct Slot {
        std::uint32_t hash = 0;
        TermId id = noTerm;
    };
    static constexpr unsigned pageBits = 14;
    static constexpr std::size_t maxPages = 1U << 14;

    const Entry& entry(TermId id) const { return m_pages[id >> pageBits][id & ((1U << pageBits) - 1)]; }
    TermId intern(TermKind kind, std::string_view text, TermId qualifier);
    Entry describe(TermKind kind, std::string_view text, TermId qualifier) const;
    TermId findOrAdd(const Entry& wanted);
    std::size_t slotOf(const Entry& wanted) const;
    TermId append(Entry added);

    mutable std::mutex m_mutex;
    std::vector<std::unique_ptr<Entry[]>> m_pages; ///< never reallocated, which is why readers need no lock
    std::vector<std::unique_ptr<char[]>> m_textBlocks;
    char* m_freeText = nullptr;
    std::size_t m_freeTextSize = 0;
    std::vector<Slot> m_slots;
    TermId m_count = 0;
};

/// What follows the last '#', '/' or ':' that is not the end of the IRI.
std::string_view localName(std::string_view iri);

} // namespace axiomat

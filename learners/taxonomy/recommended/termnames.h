#pragma once

#include "learners/taxonomy/method.h"
#include "learners/text/segments.h"

#include <span>
#include <unordered_map>

namespace axiomat::isa {

/// A folded word in the singular.
using WordId = std::uint32_t;
using Phrase = std::vector<WordId>;
/// A phrase that is looked for in texts: a term's name or synonym, a part of a name, or a word of one.
using Unit = std::uint32_t;
/// The same for words that begin alike, such as "environment" and "environmental".
using Stem = std::uint32_t;

Stem stemOf(std::string_view foldedWord);

struct TermName {
    Phrase words;
    /// What it lists, as "beds" and "cots" of "beds & cots"; else its words.
    std::vector<Phrase> parts;
    /// Of each part, the words before any preposition.
    std::vector<Phrase> heads;
    Phrase content;          ///< without function words
    std::vector<Unit> units; ///< of the name and then of its synonyms

    bool isList() const { return parts.size() > 1; }
    /// The name must have a word.
    WordId head() const { return heads.back().back(); }
};

struct UnitMention {
    Unit unit;
    std::size_t first; ///< positions among the words
    std::size_t end;
};

/// The terms' names as words, and the phrases by which texts may mention them. Any threads may read it.
class TermNames {
public:
    explicit TermNames(const TermSet& set);

    std::size_t size() const { return m_names.size(); }
    const TermName& operator[](TermIndex term) const { return m_names[term]; }
    const std::string& text(WordId word) const { return m_words[word]; }
    /// With spaces between the words.
    QString text(std::span<const WordId> phrase) const;
    /// Sorted and distinct.
    std::vector<Stem> stemsOf(std::span<const WordId> phrase) const;

    std::size_t unitCount() const { return m_units.size(); }
    std::optional<Unit> unitOf(std::span<const WordId> phrase) const;
    Unit unitOf(WordId word) const { return unitOf(std::span(&word, 1)).value_or(0); }
    /// The unit of a folded word in either number.
    std::optional<Unit> unitOf(const std::string& word) const;
    /// The terms that have this name or synonym; failing those, the terms that list it.
    const std::vector<TermIndex>& termsOf(Unit unit) const;
    /// The terms that list it.
    const std::vector<TermIndex>& listsOf(Unit unit) const { return m_units[unit].lists; }
    bool isName(Unit unit) const { return !m_units[unit].named.empty(); }

    /// Every unit in the text, also within longer ones, by first word and length. `folded` holds the text of `words`.
    std::vector<UnitMention> mentionsIn(std::string_view text, std::span<const TextSpan> words,
                                        std::span<const std::string> folded) const;
    /// The longest mentions of terms that do not overlap.
    std::vector<UnitMention> termsAmong(std::span<const UnitMention> mentions) const;

private:
    /// A node of the trie of phrases; unit 0 is its root.
    struct UnitEntry {
        std::vector<TermIndex> named;
        std::vector<TermIndex> lists;
        bool isWanted = false; ///< else it is only the start of one
    };
    Phrase intern(const QString& name);
    Unit addUnit(std::span<const WordId> phrase);
    TermName analyse(const QString& label);

    std::vector<std::string> m_words;
    std::unordered_map<std::string, WordId> m_forms;
    std::vector<UnitEntry> m_units{1};
    std::unordered_map<std::uint64_t, Unit> m_longer; ///< by unit and next word
    std::vector<TermName> m_names;
};

/// A text as TermNames::mentionsIn() takes it.
struct FoldedText {
    explicit FoldedText(std::string_view text);

    std::vector<TextSpan> words;
    std::vector<std::string> folded;
};

} // namespace axiomat::isa

#pragma once

#include "learners/lexicon/verbs.h"

#include <QStringList>
#include <optional>

namespace axiomat {

/// A relation as the words between two names state it.
struct Link {
    QString name;            ///< in the third person: "causes", "is made from"
    bool isReversed = false; ///< whether it leads from the later name to the earlier
    double weight = 1;       ///< less for each word that may be the true subject or object

    bool operator==(const Link&) const = default;
};

/// Reads the English words between two names. Immutable, so any thread may use it.
class LinkReader {
public:
    /// What stands between two names, if it is no more than this.
    enum class Joint { None, List, Bracket, CommaAnd };

    /// Throws Error if WordNet is missing.
    LinkReader();

    Joint jointOf(std::string_view gap) const;
    /// Whether the name between these two parts of a sentence has no noun or adjective next to it.
    bool standsAlone(std::string_view before, std::string_view after) const;
    /// `before` is the sentence up to the earlier name.
    std::optional<Link> linkOf(std::string_view before, std::string_view gap) const;
    /// The first word of such lemmas; "have" for all verbs of containing.
    QString verbOf(const Link& lemmas) const;
    /// A name such as "isMadeFrom" or "caused by" as it is compared: "make from", or "cause" and reversed.
    Link lemmasOf(const QString& name) const;

private:
    /// The lines of words/linking.txt.
    enum Role {
        Be,
        Have,
        Auxiliary,
        Relative,
        Determiner,
        Adverb,
        Negation,
        Conjunction,
        Break,
        Preposition,
        Intransitive,
        Empty,
        Containing,
        RoleCount
    };

    bool is(const QString& word, Role role) const { return (m_roles.value(word) >> role & 1U) != 0; }
    bool isAdverb(const QString& word) const;
    bool isContent(const QString& word) const;
    std::optional<Link> linkAt(const QStringList& words, qsizetype position) const;
    std::optional<Link> verbPhrase(const QStringList& words, qsizetype position, const QString& preposition) const;

    Verbs m_verbs;
    QHash<QString, unsigned> m_roles;
};

} // namespace axiomat

#pragma once

// The unity and identity tags of OntoClean (Guarino and Welty); docs/disjointness-evidence.md has their stored form.

#include "model/owl/names.h"

#include <array>
#include <optional>

namespace axiomat {

enum class MetaProperty { Unity, Identity };
/// +, - and ~.
enum class MetaTag { Carries, Lacks, Anti };

inline constexpr std::array metaProperties{MetaProperty::Unity, MetaProperty::Identity};
inline constexpr std::array metaTags{MetaTag::Carries, MetaTag::Lacks, MetaTag::Anti};

/// "unity" or "identity".
QString idOf(MetaProperty property);
/// "carries", "lacks" or "anti".
QString idOf(MetaTag tag);
/// Such as "+U" or "~I", as stored.
QString symbolOf(MetaProperty property, MetaTag tag);
/// From its symbol or id, in any case.
std::optional<MetaTag> metaTagNamed(MetaProperty property, const QString& name);
/// A few words, and then a sentence with an example.
QString titleOf(MetaProperty property, MetaTag tag);
QString explanationOf(MetaProperty property, MetaTag tag);

/// The tags for one property that bear on a class. Subclasses inherit + and ~, but not -.
class MetaStanding {
public:
    void addTagsOf(const Ontology& ontology, TermId cls, MetaProperty property);
    void inherit(const MetaStanding& above);

    /// The class that has the tag itself; noTerm if the tag does not bear.
    TermId sourceOf(MetaTag tag) const { return m_sources[static_cast<std::size_t>(tag)]; }
    /// Whether + meets - or ~, which OntoClean takes for a fault in the hierarchy or the tags.
    bool isConflict() const;
    /// None if there is none, or a conflict. ~ implies -, and so wins over it.
    std::optional<MetaTag> tag() const;
    /// Which tags conflict, or from where the tag of `cls` is inherited; else empty.
    QString remark(const Names& names, TermId cls, MetaProperty property) const;

private:
    std::array<TermId, metaTags.size()> m_sources{noTerm, noTerm, noTerm};
};

/// The tag that is stated for the class itself.
std::optional<MetaTag> ownMetaTag(const Ontology& ontology, TermId cls, MetaProperty property);
/// Over the asserted hierarchy.
MetaStanding assertedStanding(const Ontology& ontology, TermId cls, MetaProperty property);

/// The change that replaces the class's tag or, without one, removes it. Throws Error if an import tags it otherwise.
ChangeSet setMetaTag(const Ontology& ontology, TermId cls, MetaProperty property, std::optional<MetaTag> tag);

} // namespace axiomat

#include "model/review/ontoclean.h"

#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/mapping/axiomreader.h"
#include "model/owl/hierarchy.h"

#include <algorithm>

namespace axiomat {
namespace {

using enum MetaTag;

TermId termOf(const Ontology& ontology, MetaProperty property)
{
    return ontology.terms().iri("urn:axiomat:review#" + idOf(property));
}

QString wordingOf(const QStringList& unityThenIdentity, MetaProperty property, MetaTag tag)
{
    return unityThenIdentity[static_cast<int>(property) * std::ssize(metaTags) + static_cast<int>(tag)];
}

} // namespace

QString idOf(MetaProperty property)
{
    return property == MetaProperty::Unity ? "unity" : "identity";
}

QString idOf(MetaTag tag)
{
    return tag == Carries ? "carries" : tag == Lacks ? "lacks" : "anti";
}

QString symbolOf(MetaProperty property, MetaTag tag)
{
    return wordingOf({"+U", "-U", "~U", "+I", "-I", "~I"}, property, tag);
}

std::optional<MetaTag> metaTagNamed(MetaProperty property, const QString& name)
{
    // Papers print a minus sign and a tilde operator.
    const QString plain = name.trimmed().toLower().replace(u'−', '-').replace(u'∼', '~');
    for (const MetaTag tag : metaTags) {
        if (plain == idOf(tag) || plain == symbolOf(property, tag).toLower())
            return tag;
    }
    return std::nullopt;
}

QString titleOf(MetaProperty property, MetaTag tag)
{
    return wordingOf({Tr::tr("Wholes of one kind"), Tr::tr("No common unity"), Tr::tr("Not wholes"),
                      Tr::tr("One test of sameness"), Tr::tr("No common test"), Tr::tr("No test at all")},
                     property, tag);
}

QString explanationOf(MetaProperty property, MetaTag tag)
{
    return wordingOf(
        {Tr::tr("Every member is a whole, and one rule says what is part of it, as for a person or an ocean."),
         Tr::tr("Members may be wholes, but not all by one rule, as legal agents can be people or companies."),
         Tr::tr("No member need be a whole: it can be split or scattered and stay what it is, as water or clay."),
         Tr::tr("One test tells whether two members are the same one, as start and end do for a time span."),
         Tr::tr("Members can be told apart, but by no one test for all of them, as with red things."),
         Tr::tr("For no member is there a test of whether it is the same one again, as with a vague impression.")},
        property, tag);
}

void MetaStanding::addTagsOf(const Ontology& ontology, TermId cls, MetaProperty property)
{
    for (const TermId value : ontology.graph().objects(cls, termOf(ontology, property))) {
        if (const auto stated = metaTagNamed(property, ontology.terms().string(value)); stated && !sourceOf(*stated))
            m_sources[static_cast<std::size_t>(*stated)] = cls;
    }
}

void MetaStanding::inherit(const MetaStanding& above)
{
    for (const MetaTag inherited : {Carries, Anti}) {
        if (!sourceOf(inherited))
            m_sources[static_cast<std::size_t>(inherited)] = above.sourceOf(inherited);
    }
}

bool MetaStanding::isConflict() const
{
    return sourceOf(Carries) && (sourceOf(Lacks) || sourceOf(Anti));
}

std::optional<MetaTag> MetaStanding::tag() const
{
    for (const MetaTag candidate : {Carries, Anti, Lacks}) {
        if (sourceOf(candidate) && !isConflict())
            return candidate;
    }
    return std::nullopt;
}

QString MetaStanding::remark(const Names& names, TermId cls, MetaProperty property) const
{
    if (isConflict()) {
        const MetaTag other = sourceOf(Anti) ? Anti : Lacks;
        return Tr::tr("The %1 of “%2” conflicts with the %3 of “%4”: a tag or a superclass is wrong.")
            .arg(symbolOf(property, Carries), names.label(sourceOf(Carries)), symbolOf(property, other),
                 names.label(sourceOf(other)));
    }
    if (const std::optional<MetaTag> held = tag(); held && sourceOf(*held) != cls)
        return Tr::tr("Inherits %1 from “%2”.").arg(symbolOf(property, *held), names.label(sourceOf(*held)));
    return {};
}

std::optional<MetaTag> ownMetaTag(const Ontology& ontology, TermId cls, MetaProperty property)
{
    MetaStanding own;
    own.addTagsOf(ontology, cls, property);
    return own.tag();
}

MetaStanding assertedStanding(const Ontology& ontology, TermId cls, MetaProperty property)
{
    MetaStanding standing;
    standing.addTagsOf(ontology, cls, property);
    std::vector<TermId> ancestors = assertedAncestors(ontology, cls);
    std::ranges::sort(ancestors, {}, [&](TermId ancestor) { return ontology.terms().text(ancestor); });
    for (const TermId ancestor : ancestors) {
        MetaStanding above;
        above.addTagsOf(ontology, ancestor, property);
        standing.inherit(above);
    }
    return standing;
}

ChangeSet setMetaTag(const Ontology& ontology, TermId cls, MetaProperty property, std::optional<MetaTag> tag)
{
    const Graph& own = ontology.own();
    const TermId predicate = termOf(ontology, property);
    std::vector<Triple> removed;
    bool isStated = false;
    for (const TermId value : ontology.graph().objects(cls, predicate)) {
        const Triple stated{cls, predicate, value};
        if (tag && metaTagNamed(property, ontology.terms().string(value)) == tag) {
            isStated = true;
            continue;
        }
        if (const Import* import = ontology.importStating(stated))
            throw Error(Tr::tr("This tag comes from the import %1, and can only be changed there.").arg(import->iri));
        removed.push_back(stated);
        // The OWL API would bring the old tag back from a comment on it.
        for (const TermId node : reificationsOf(own, stated))
            std::ranges::copy(own.about(node), std::back_inserter(removed));
    }
    const Triple declaration{predicate, "rdf:type"_term, "owl:AnnotationProperty"_term};
    std::vector<Triple> added;
    if (tag && !isStated)
        added = {declaration, {cls, predicate, ontology.terms().literal(symbolOf(property, *tag).toStdString())}};
    if (!tag && !removed.empty() &&
        std::ranges::all_of(own.withPredicate(predicate), [&](const Triple& use) { return use.subject == cls; }))
        removed.push_back(declaration);
    return own.effectOf(std::move(added), std::move(removed));
}

} // namespace axiomat

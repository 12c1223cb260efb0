#include "model/review/proposal.h"

#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/owl/rendering.h"
#include "model/review/relation.h"
#include "model/syntax/functional.h"

#include <QRegularExpression>

namespace axiomat {
namespace {

constexpr auto kindIds = std::to_array<const char*>({"disjointness", "subclass", "relation", "mapping", "concept"});

QStringList canonicalTexts(const Terms& terms, const std::vector<Axiom>& axioms)
{
    QStringList texts;
    for (const Axiom& axiom : axioms)
        texts << functionalText(terms, canonical(terms, {axiom.construct, noTerm, axiom.operands}));
    return texts;
}

QString idOfTexts(QStringList texts)
{
    texts.sort();
    return digestOf(texts.join('\n').toUtf8()).left(16);
}

/// "is made of" for "isMadeOf", "is_made_of" and "made of".
QString spoken(QString name)
{
    static const QRegularExpression joint(R"(_|(?<=\p{Ll})(?=\p{Lu}\p{Ll}))");
    static const QRegularExpression lacksVerb(R"(\A(\w{3,}ed (to|by|in|with|from|on)|\w+[^s] of)\z)");
    if (!name.contains(' '))
        name = name.replace(joint, " ").toLower();
    return lacksVerb.match(name).hasMatch() ? "is " + name : name;
}

} // namespace

QString proposalId(const Terms& terms, const std::vector<Axiom>& axioms)
{
    return idOfTexts(canonicalTexts(terms, axioms));
}

Proposal makeProposal(const Names& names, ProposalKind kind, TermId subject, TermId object,
                      const std::vector<Axiom>& axioms)
{
    const Terms& terms = names.ontology().terms();
    const QStringList texts = canonicalTexts(terms, axioms);
    return {.id = idOfTexts(texts),
            .kind = kind,
            .subject = terms.string(subject),
            .object = terms.string(object),
            .subjectLabel = names.label(subject),
            .objectLabel = object ? names.label(object) : QString(),
            .axioms = texts};
}

std::vector<Axiom> parseAxioms(Terms& terms, const QStringList& axioms)
{
    std::vector<Axiom> parsed;
    for (const QString& text : axioms)
        parsed.push_back(parseFunctionalAxiom(terms, text));
    return parsed;
}

QString plainSentence(const Names& names, const Axiom& axiom)
{
    // Worded without articles, which would have to agree with labels in any language.
    if (axiom.operands.size() == 2 && axiom[0].is(Construct::Class) && axiom[1].is(Construct::Class)) {
        const QString first = names.label(axiom[0].term);
        const QString second = names.label(axiom[1].term);
        if (axiom.is(Construct::DisjointClasses))
            return Tr::tr("Nothing can be both “%1” and “%2”.").arg(first, second);
        if (axiom.is(Construct::SubClassOf))
            return Tr::tr("Every “%1” is a kind of “%2”.").arg(first, second);
    }
    if (isRelatedPair(axiom))
        return Tr::tr("“%1” and “%2” are related.").arg(names.label(axiom[1].term), names.label(axiom[2].term));
    if (axiom.is(Construct::SubClassOf) && axiom[0].is(Construct::Class) &&
        axiom[1].is(Construct::ObjectSomeValuesFrom) && isLeaf(axiom[1][0].construct) &&
        axiom[1][1].is(Construct::Class)) {
        return Tr::tr("Every “%1” %2 some “%3”.")
            .arg(names.label(axiom[0].term), spoken(names.label(axiom[1][0].term)), names.label(axiom[1][1].term));
    }
    if ((axiom.is(Construct::ObjectPropertyDomain) || axiom.is(Construct::ObjectPropertyRange)) &&
        isLeaf(axiom[0].construct) && axiom[1].is(Construct::Class)) {
        return (axiom.is(Construct::ObjectPropertyDomain) ? Tr::tr("Whatever %1 something is “%2”.")
                                                          : Tr::tr("Whatever something %1 is “%2”."))
            .arg(spoken(names.label(axiom[0].term)), names.label(axiom[1].term));
    }
    return manchesterText(names, axiom);
}

QString idOf(ProposalKind kind)
{
    return kindIds[static_cast<std::size_t>(kind)];
}

std::optional<ProposalKind> proposalKindWithId(const QString& id)
{
    const auto* found = std::ranges::find_if(kindIds, [&](const char* each) { return id == each; });
    return found == kindIds.end() ? std::nullopt : std::optional(static_cast<ProposalKind>(found - kindIds.begin()));
}

} // namespace axiomat

#include "learners/concepts/definitionwords.h"

#include "learners/concepts/extension.h"
#include "learners/text/words.h"

namespace axiomat {
namespace {

using enum Construct;

/// More would make a sentence of the name.
constexpr qsizetype partsNamed = 3;

QString wordsFor(const Names& names, TermId term)
{
    const QString label = names.label(term);
    // Codes such as "P27" are no words.
    const bool isCode = std::ranges::any_of(label, [](QChar c) { return c.isDigit(); });
    return isCode || names.ontology().terms().isLiteral(term) ? label.simplified().left(40) : wordsOf(label).join(' ');
}

QString boundsOf(const Names& names, const Expression& range)
{
    QStringList bounds;
    for (const Expression& facet : range.operands) {
        if (facet.is(FacetRestriction)) {
            const std::string_view kind = localName(names.ontology().terms().text(facet[0].term));
            bounds << (kind == "minInclusive"   ? "from"
                       : kind == "minExclusive" ? "over"
                       : kind == "maxInclusive" ? "up to"
                       : kind == "maxExclusive" ? "under"
                                                : "like")
                   << wordsFor(names, facet[1].term);
        }
    }
    return bounds.join(' ');
}

/// What a restriction leads to; empty if it may be anything.
QString fillerOf(const Names& names, const Expression& filler)
{
    if (filler.is(Literal) || filler.is(NamedIndividual))
        return wordsFor(names, filler.term);
    if (filler.is(DatatypeRestriction))
        return boundsOf(names, filler);
    if (!fits(filler.construct, Sort::ClassExpression) || filler == namedClass("owl:Thing"_term))
        return {};
    const QString words = wordsForDefinition(names, filler);
    return words.startsWith("thing ") ? words.section(' ', 1) : words;
}

QString qualifierOf(const Names& names, const Expression& condition)
{
    if (condition.is(ObjectComplementOf)) {
        const QString positive = qualifierOf(names, condition[0]);
        return positive.startsWith("with ") ? "without " + positive.section(' ', 1) : "not " + positive;
    }
    if (condition.is(Class) || condition.is(ObjectUnionOf) || condition.is(ObjectIntersectionOf))
        return wordsForDefinition(names, condition);
    if (condition.is(ObjectOneOf))
        return {};
    const bool isCounted = condition[0].is(Cardinality);
    const Expression& property = condition[isCounted ? 1 : 0];
    const bool isInverse = property.is(ObjectInverseOf);
    QString words = wordsFor(names, isInverse ? property[0].term : property.term);
    if (words.startsWith("has ") || words.startsWith("is "))
        words = words.section(' ', 1);
    const QString filler = fillerOf(names, condition.operands.back());
    if (isCounted) {
        const bool isLeast = condition.is(ObjectMinCardinality) || condition.is(DataMinCardinality);
        const bool isMost = condition.is(ObjectMaxCardinality) || condition.is(DataMaxCardinality);
        words.prepend((isLeast ? "at least " : isMost ? "at most " : "") + QString::number(condition[0].term) + ' ');
    }
    if (isInverse)
        return "as " + words + (filler.isEmpty() ? QString() : " of " + filler);
    const bool isOnly = condition.is(ObjectAllValuesFrom) || condition.is(DataAllValuesFrom);
    return "with " + words + (isOnly ? " only " : " ") + filler;
}

} // namespace

QString wordsForDefinition(const Names& names, const Expression& definition)
{
    QStringList nouns;
    QStringList qualifiers;
    if (definition.is(ObjectUnionOf)) {
        for (const Expression& option : definition.operands)
            nouns << wordsForDefinition(names, option);
        return nouns.size() > partsNamed ? nouns.first(2).join(" or ") + " or similar" : nouns.join(" or ");
    }
    for (const Expression& condition : conditionsOf(definition)) {
        if (condition.is(Class))
            nouns << wordsFor(names, condition.term);
        else if (qualifiers.size() < partsNamed)
            qualifiers << qualifierOf(names, condition);
    }
    return ((nouns.isEmpty() ? "thing" : nouns.join(' ')) + ' ' + qualifiers.join(" and "))
        .simplified()
        .replace(" and with ", " and ");
}

} // namespace axiomat

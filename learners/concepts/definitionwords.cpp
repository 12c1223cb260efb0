#include "learners/concepts/definitionwords.h"

#include "learners/concepts/extension.h"
#include "learners/text/words.h"
#include "model/base/strings.h"

#include <QRegularExpression>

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
    if (!isCode && !names.ontology().terms().isLiteral(term))
        return wordsOf(label).join(' ');
    const QString code = toQString(localName(names.ontology().terms().text(term)));
    const bool isSplitCode =
        label.count(' ') == 1 && code.compare(QString(label).remove(' '), Qt::CaseInsensitive) == 0;
    return isSplitCode ? code : label.simplified().left(40);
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
    return wordsForDefinition(names, filler, "one");
}

/// A property's name, which reads as a noun unless `isPredicate`: "child", but "feeds" and "located in".
struct Role {
    QString words;
    bool isPredicate = false;
};

Role roleOf(const Names& names, const Expression& property)
{
    static const QRegularExpression predicate(R"( (of|in|on|at|to|by|for|from|with)$|^\w+[^e]ed$|^\w+[^isu]s$)");
    const QString words = wordsFor(names, property.is(ObjectInverseOf) ? property[0].term : property.term);
    if (words.startsWith("has "))
        return {words.section(' ', 1)};
    return {words.startsWith("is ") ? words.section(' ', 1) : words, words.contains(predicate)};
}

/// For a path of two steps in one direction: "grandchild", "employer of child". Else empty.
QString endOfPath(const Names& names, const Expression& condition)
{
    const Expression& next = condition.operands.back();
    if (!condition.is(ObjectSomeValuesFrom) || !next.is(ObjectSomeValuesFrom) ||
        next[1] != namedClass("owl:Thing"_term) || next[0].construct != condition[0].construct)
        return {};
    const Role first = roleOf(names, condition[0]);
    const Role second = roleOf(names, next[0]);
    if (first.isPredicate || second.isPredicate)
        return {};
    if (first.words == second.words && (first.words == "child" || first.words == "parent"))
        return "grand" + first.words;
    return next[0].is(ObjectInverseOf) ? first.words + " of " + second.words : second.words + " of " + first.words;
}

QString countOf(const Expression& condition)
{
    if (condition.is(ObjectAllValuesFrom) || condition.is(DataAllValuesFrom))
        return "only ";
    if (!condition[0].is(Cardinality))
        return {};
    const bool isLeast = condition.is(ObjectMinCardinality) || condition.is(DataMinCardinality);
    const bool isMost = condition.is(ObjectMaxCardinality) || condition.is(DataMaxCardinality);
    return (isLeast ? "at least " : isMost ? "at most " : "") + QString::number(condition[0].term) + ' ';
}

/// What follows the noun; a lone participle is returned as it is.
QString qualifierOf(const Names& names, const Expression& condition, const QString& noun)
{
    if (condition.is(ObjectComplementOf)) {
        const QString positive = qualifierOf(names, condition[0], noun);
        return positive.startsWith("with ") ? "without " + positive.section(' ', 1) : "not " + positive;
    }
    if (condition.is(Class) || condition.is(ObjectUnionOf) || condition.is(ObjectIntersectionOf))
        return wordsForDefinition(names, condition);
    if (condition.is(ObjectOneOf))
        return {};
    const Expression& property = condition[condition[0].is(Cardinality) ? 1 : 0];
    const bool isInverse = property.is(ObjectInverseOf);
    if (const QString end = endOfPath(names, condition); !end.isEmpty())
        return (isInverse ? "as " : "with ") + end;
    auto [words, isPredicate] = roleOf(names, property);
    const QString count = countOf(condition);
    const QString filler = fillerOf(names, condition.operands.back());
    if (condition.is(DataHasValue) && (filler == "true" || filler == "false")) {
        const bool isHad = wordsFor(names, property.term).startsWith("has ");
        return (filler == "true" ? (isHad ? "with " : "") : (isHad ? "without " : "not ")) + words;
    }
    const bool isFinite = words.section(' ', 0, 0).endsWith('s');
    // Extraction systems name a property after both its ends.
    if (const QString end = " to " + noun; isInverse && words.endsWith(end))
        return "of " + count + words.chopped(end.size());
    if (const QString start = noun + " to "; !isInverse && words.startsWith(start))
        words.remove(0, start.size());
    if (isInverse && isPredicate)
        return "that " + count + (filler.isEmpty() ? "something" : filler) + (isFinite ? " " : " is ") + words;
    if (isInverse)
        return "as " + count + words + (filler.isEmpty() ? QString() : " of " + filler);
    if (isPredicate) {
        const QString object = filler.isEmpty() && words.contains(' ') ? "something" : filler;
        const bool isVerb = isFinite || (!object.isEmpty() && !words.contains(' '));
        return ((isVerb ? "that " : "") + words + ' ' + count + object).trimmed();
    }
    if (filler.startsWith("one "))
        return "with " + count + words + filler.mid(3);
    if (filler.endsWith(" one"))
        return "with " + count + filler.chopped(3) + words;
    if (filler.contains(" with "))
        return "with " + count + words + " that is " + filler;
    if (condition.operands.back().is(Class))
        return "with " + count + (filler.endsWith(words) ? filler : (filler + ' ' + words).trimmed());
    return "with " + count + words + ' ' + filler;
}

/// The first options, with the words that they begin with said once.
QString eitherOf(QStringList options)
{
    options.removeDuplicates();
    if (options.size() > partsNamed)
        options.resize(2);
    const auto sharesWords = [&](qsizetype count) {
        const QString start = options.front().section(' ', 0, count - 1) + ' ';
        return std::ranges::all_of(options, [&](const QString& option) { return option.startsWith(start); });
    };
    const qsizetype shared = options.isEmpty() ? 0 : sharesWords(2) ? 2 : sharesWords(1) ? 1 : 0;
    for (qsizetype index = 1; index < options.size(); ++index)
        options[index] = options[index].section(' ', shared);
    return options.join(" or ");
}

} // namespace

QString wordsForDefinition(const Names& names, const Expression& definition, const QString& genus)
{
    QStringList nouns;
    if (definition.is(ObjectUnionOf)) {
        for (const Expression& option : definition.operands)
            nouns << wordsForDefinition(names, option, genus);
        return eitherOf(nouns);
    }
    const std::vector<Expression> conditions = conditionsOf(definition);
    for (const Expression& condition : conditions) {
        if (condition.is(Class))
            nouns << wordsFor(names, condition.term);
    }
    const QString noun = nouns.isEmpty() ? genus : nouns.join(' ');
    QStringList adjectives;
    QStringList qualifiers;
    for (const Expression& condition : conditions) {
        if (condition.is(Class) || adjectives.size() + qualifiers.size() == partsNamed)
            continue;
        const QString qualifier = qualifierOf(names, condition, noun);
        (qualifier.contains(' ') ? qualifiers : adjectives) << qualifier;
    }
    const bool continues = noun.contains(" with ") && !qualifiers.isEmpty();
    return (adjectives.join(' ') + ' ' + noun + (continues ? " and " : " ") + qualifiers.join(" and "))
        .simplified()
        .replace(" and with ", " and ");
}

} // namespace axiomat

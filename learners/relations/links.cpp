#include "learners/relations/links.h"

#include "learners/text/words.h"
#include "model/base/files.h"
#include "model/base/strings.h"

#include <algorithm>

namespace axiomat {

namespace {

using Inflection = Verbs::Inflection;

constexpr std::size_t maxGapBytes = 90;
constexpr int maxStrayWords = 3;
constexpr double strayWordWeight = 0.6;
/// In "cheese from France is made from milk" the name before the verb is not its subject.
constexpr double afterPrepositionWeight = 0.4;

/// Lower-case words and single marks, without closed brackets. A hyphen inside a word stays there.
QStringList tokensOf(std::string_view text)
{
    QStringList tokens;
    bool isInWord = false;
    qsizetype bracket = -1;
    for (const QChar character : toQString(text).toLower()) {
        const bool continues = character.isLetterOrNumber() || (isInWord && character == '-');
        if (continues && isInWord)
            tokens.last() += character;
        else if (character == ')' && bracket >= 0)
            tokens.resize(std::exchange(bracket, -1));
        else if (!character.isSpace() && !QStringView(u"\"“”").contains(character))
            tokens.append(character);
        if (character == '(')
            bracket = tokens.size() - 1;
        isInWord = continues;
    }
    return tokens;
}

} // namespace

LinkReader::LinkReader()
{
    const QStringList lines = QString::fromUtf8(readFile(":/words/linking.txt")).split('\n');
    for (int role = 0; role < RoleCount; ++role) {
        for (const QString& word : lines[role].split(' ').mid(1))
            m_roles[word] |= 1U << role;
    }
}

bool LinkReader::isAdverb(const QString& word) const
{
    return is(word, Adverb) || (word.endsWith("ly") && !m_verbs.find(word));
}

bool LinkReader::isContent(const QString& word) const
{
    return !word.isEmpty() && word.front().isLetterOrNumber() && m_roles.value(word) % (1U << Intransitive) == 0 &&
           !isAdverb(word);
}

LinkReader::Joint LinkReader::jointOf(std::string_view gap) const
{
    if (gap.size() > maxGapBytes)
        return Joint::None;
    QStringList words = tokensOf(gap);
    if (words == QStringList{",", "the"})
        return Joint::None;
    if (words == QStringList{"("})
        return Joint::Bracket;
    words.removeIf([&](const QString& word) { return word == ")" || is(word, Determiner); });
    if (words.size() == 2 && words[0] == "," && is(words[1], Conjunction))
        return Joint::CommaAnd;
    const auto joins = [&](const QString& word) { return word == "," || word == "/" || is(word, Conjunction); };
    return !words.isEmpty() && std::ranges::all_of(words, joins) ? Joint::List : Joint::None;
}

bool LinkReader::standsAlone(std::string_view before, std::string_view after) const
{
    const auto isNominal = [&](std::string_view text) {
        const QString word = tokensOf(text).value(0);
        const Verbs::Form* verb = m_verbs.find(word);
        return isContent(word) && !(verb && (verb->isMostlyVerb || verb->inflection == Inflection::Past));
    };
    const std::string_view previous = before.substr(before.rfind(' ', before.size() - 2) + 1);
    const bool isParted = previous.find_first_of(",;:.()") != std::string_view::npos;
    return (isParted || !isNominal(previous)) && !isNominal(after.substr(0, after.find(' ', 1)));
}

std::optional<Link> LinkReader::linkOf(std::string_view before, std::string_view gap) const
{
    if (gap.size() > maxGapBytes)
        return {};
    QStringList words = tokensOf(gap);
    if (std::ranges::any_of(words, [&](const QString& word) { return is(word, Negation) || is(word, Break); }))
        return {};
    if (words.value(0) == "-") {
        // "drug-induced fever", "milk-based sauce"
        const Verbs::Form* verb = m_verbs.find(words.value(1));
        if (!verb || verb->inflection != Inflection::Past || words.size() > 4 ||
            !std::all_of(words.begin() + 1, words.end(), [&](const QString& word) { return isContent(word); }))
            return {};
        static const QHash<QString, QString> prepositions{
            {"based", "on"}, {"related", "to"}, {"associated", "with"}, {"derived", "from"}, {"treated", "with"}};
        const QString preposition = prepositions.value(words[1]);
        const double weight = words.size() == 2 ? 1 : strayWordWeight;
        return preposition.isEmpty() ? Link{thirdPersonOf(verb->lemma), false, weight}
                                     : Link{"is " + words[1] + ' ' + preposition, true, weight};
    }
    if (words.value(0) == ")")
        words.removeFirst();
    words.removeIf([&](const QString& word) { return isAdverb(word); });
    // After a comma, only "which …" or a participle still speaks of the name.
    if (const Verbs::Form* verb = m_verbs.find(words.value(1));
        words.value(0) == "," && (is(words.value(1), Relative) || (verb && verb->inflection != Inflection::Base)))
        words.removeFirst();

    std::optional<Link> best;
    for (qsizetype position = 0; position < words.size(); ++position) {
        if (auto link = linkAt(words, position); link && (!best || link->weight > best->weight))
            best = std::move(link);
    }
    if (!best)
        return {};
    QStringList opening = tokensOf(before.substr(before.size() - std::min(before.size(), maxGapBytes)));
    opening.removeIf([&](const QString& word) { return is(word, Determiner); });
    const QString previous = opening.value(opening.size() - 1);
    if (is(previous, Negation))
        return {};
    if (is(previous, Preposition))
        best->weight *= afterPrepositionWeight;
    return best;
}

/// The link whose main word is at `position`, if what is around it still belongs to the two names.
std::optional<Link> LinkReader::linkAt(const QStringList& words, qsizetype position) const
{
    const QString preposition = is(words.value(position + 1), Preposition) ? words[position + 1] : QString();
    std::optional<Link> link = verbPhrase(words, position, preposition);
    const qsizetype rest = position + (preposition.isEmpty() ? 1 : 2);
    int strays = 0;
    for (qsizetype index = 0; link && index < words.size(); ++index) {
        const QString& word = words[index];
        if ((index >= position && index < rest) || is(word, Determiner))
            continue;
        const bool isBefore = index < position;
        if (isBefore && (is(word, Be) || is(word, Have) || is(word, Auxiliary) || is(word, Relative) || word == "to"))
            continue;
        if (!(isContent(word) || word == "of" || (isBefore && is(word, Preposition))) || ++strays > maxStrayWords)
            return {};
        link->weight *= strayWordWeight;
    }
    return link;
}

std::optional<Link> LinkReader::verbPhrase(const QStringList& words, qsizetype position,
                                           const QString& preposition) const
{
    const QString& word = words[position];
    const QString previous = words.value(position - 1);
    if (is(word, Have) && preposition.isEmpty() && !m_verbs.find(words.value(position + 1)))
        return Link{"has", false, strayWordWeight};
    if (!isContent(word))
        return {};
    const Verbs::Form* verb = m_verbs.find(word);
    const bool isPast = verb && verb->inflection == Inflection::Past;
    // "is rich in", "is a source of"
    const bool isPredicate =
        is(previous, Be) || (is(previous, Determiner) && is(words.value(position - 2), Be) && !isPast);
    if (isPredicate && !isPast && !preposition.isEmpty() && (!verb || verb->inflection != Inflection::Gerund))
        return Link{"is " + word + ' ' + preposition, false, 0.8};
    if (!verb || is(verb->lemma, Empty) || is(previous, Determiner) || (is(previous, Preposition) && previous != "to"))
        return {};

    const QString active = thirdPersonOf(verb->lemma);
    if (isPast && preposition == "by")
        return Link{active, true};
    if (isPast && !preposition.isEmpty() &&
        (is(previous, Be) || !(is(verb->lemma, Intransitive) || is(previous, Have))))
        return Link{"is " + word + ' ' + preposition};
    const bool isAnnounced = is(previous, Auxiliary) || is(previous, Relative);
    const bool takesObject = preposition.isEmpty() && (is(words.value(position + 1), Determiner) ||
                                                       (position + 1 == words.size() && word.endsWith('s')));
    if ((isPast && is(previous, Be)) || !(isPast || verb->isMostlyVerb || isAnnounced || takesObject) ||
        (preposition == "of" && !is(verb->lemma, Intransitive)) || preposition == "by")
        return {};
    return Link{preposition.isEmpty() ? active : active + ' ' + preposition, false,
                verb->inflection == Inflection::Gerund ? strayWordWeight : 1};
}

QString LinkReader::verbOf(const Link& lemmas) const
{
    const QString verb = lemmas.name.section(' ', 0, 0);
    return is(verb, Containing) ? "have" : verb;
}

Link LinkReader::lemmasOf(const QString& name) const
{
    QStringList words = wordsOf(name);
    words.removeIf([&](const QString& word) { return is(word, Be) || is(word, Determiner); });
    const bool isReversed = words.size() > 1 && words.last() == "by";
    if (isReversed)
        words.removeLast();
    if (const Verbs::Form* verb = m_verbs.find(words.value(0)))
        words.first() = verb->lemma;
    return {words.join(' '), isReversed};
}

} // namespace axiomat

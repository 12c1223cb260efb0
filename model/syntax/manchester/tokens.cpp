#include "model/syntax/manchester/tokens.h"

#include "model/base/tr.h"
#include "model/syntax/manchester/frames.h"

namespace axiomat::manchester {

constexpr std::size_t npos = std::string_view::npos;

std::string_view peekName(Cursor& cursor)
{
    const char first = cursor.peek();
    const std::string_view rest = cursor.rest();
    if (first == '<') {
        // Otherwise it is a facet, as in [< 5].
        if (rest.size() < 2 || std::string_view(" \t\r\n=\"+-.0123456789").find(rest[1]) != npos)
            return {};
        const std::size_t start = cursor.offset();
        const std::size_t size = cursor.fullIri().size() + 2;
        cursor.moveTo(start);
        return rest.substr(0, size);
    }
    if (first != '\'')
        return cursor.peekWord();
    for (std::size_t at = 1; at < rest.size() && rest[at] != '\n'; at += rest[at] == '\\' ? 2 : 1) {
        if (rest[at] == '\'')
            return rest.substr(0, at + 1);
    }
    cursor.fail(Tr::tr("A name lacks its closing quotation mark."));
}

std::string_view takeName(Cursor& cursor, const QString& wanted)
{
    const std::string_view name = peekName(cursor);
    if (name.empty() || isKeyword(name))
        cursor.failExpecting(wanted);
    cursor.moveTo(cursor.offset() + name.size());
    return name;
}

bool acceptWord(Cursor& cursor, std::string_view word)
{
    const bool found = cursor.peek() == word.front() && cursor.peekWord() == word;
    if (found)
        cursor.word();
    return found;
}

void parsePrefix(Cursor& cursor)
{
    const std::string_view name = cursor.peekWord();
    if (!name.ends_with(':'))
        cursor.failExpecting(Tr::tr("a prefix name with its colon"));
    cursor.word();
    cursor.prefixes[std::string(name.substr(0, name.size() - 1))] = cursor.fullIri();
}

std::string unquoted(std::string_view name)
{
    if (!name.starts_with('\''))
        return std::string(name);
    std::string text;
    for (std::size_t at = 1; at + 1 < name.size(); ++at)
        text += name[name[at] == '\\' ? ++at : at];
    return text;
}

std::optional<std::string> iriOf(std::string_view name, const Prefixes& prefixes)
{
    if (name.starts_with('<'))
        return std::string(name.substr(1, name.size() - 2));
    const bool isQuoted = name.starts_with('\'');
    const std::size_t colon = isQuoted ? npos : name.find(':');
    const auto bound = prefixes.find(name.substr(0, colon == npos ? 0 : colon));
    if (bound == prefixes.end())
        return std::nullopt;
    if (isQuoted)
        return bound->second + QByteArray::fromStdString(unquoted(name)).toPercentEncoding().toStdString();
    return std::string(bound->second).append(name.substr(colon == npos ? 0 : colon + 1));
}

std::optional<std::string> standardBuiltIn(std::string_view name)
{
    constexpr std::string_view prefix = "swrlb:";
    constexpr std::string_view names =
        " equal notEqual lessThan lessThanOrEqual greaterThan greaterThanOrEqual add subtract multiply divide"
        " integerDivide mod pow unaryPlus unaryMinus abs ceiling floor round roundHalfToEven sin cos tan booleanNot"
        " stringEqualIgnoreCase stringConcat substring stringLength normalizeSpace upperCase lowerCase translate"
        " contains containsIgnoreCase startsWith endsWith substringBefore substringAfter matches replace tokenize"
        " yearMonthDuration dayTimeDuration dateTime date time addYearMonthDurations subtractYearMonthDurations"
        " multiplyYearMonthDuration divideYearMonthDurations addDayTimeDurations subtractDayTimeDurations"
        " multiplyDayTimeDurations divideDayTimeDuration subtractDates subtractTimes addYearMonthDurationToDateTime"
        " addDayTimeDurationToDateTime subtractYearMonthDurationFromDateTime subtractDayTimeDurationFromDateTime"
        " addYearMonthDurationToDate addDayTimeDurationToDate subtractYearMonthDurationFromDate"
        " subtractDayTimeDurationFromDate addDayTimeDurationToTime subtractDayTimeDurationFromTime"
        " subtractDateTimesYieldingYearMonthDuration subtractDateTimesYieldingDayTimeDuration resolveURI anyURI"
        " listConcat listIntersection listSubtraction member length first rest sublist empty ";
    if (name.starts_with(prefix))
        name.remove_prefix(prefix.size());
    else if (names.find(' ' + std::string(name) + ' ') == npos)
        return std::nullopt;
    return std::string(builtInNamespace).append(name);
}

} // namespace axiomat::manchester

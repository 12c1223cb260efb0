#include "learners/concepts/datarange.h"

#include <QDateTime>
#include <QRegularExpression>
#include <algorithm>
#include <cmath>
#include <limits>

namespace axiomat {
namespace {

constexpr double unbounded = std::numeric_limits<double>::infinity();

struct IntegerType {
    std::string_view name;
    double least;
    double most;
};

constexpr auto integerTypes = std::to_array<IntegerType>({
    {"integer", -unbounded, unbounded},
    {"nonNegativeInteger", 0, unbounded},
    {"positiveInteger", 1, unbounded},
    {"nonPositiveInteger", -unbounded, 0},
    {"negativeInteger", -unbounded, -1},
    {"long", -0x1p63, 0x1p63},
    {"int", -0x1p31, 0x1p31 - 1},
    {"short", -0x1p15, 0x1p15 - 1},
    {"byte", -0x1p7, 0x1p7 - 1},
    {"unsignedLong", 0, 0x1p64},
    {"unsignedInt", 0, 0x1p32 - 1},
    {"unsignedShort", 0, 0x1p16 - 1},
    {"unsignedByte", 0, 0x1p8 - 1},
});

const IntegerType* integerType(const Terms& terms, TermId datatype)
{
    if (!terms.isReserved(datatype))
        return nullptr;
    const auto* found = std::ranges::find(integerTypes, localName(terms.text(datatype)), &IntegerType::name);
    return found == integerTypes.end() ? nullptr : found;
}

/// The datatype that stands for all those with which a literal can be compared.
TermId valueSpace(const Terms& terms, TermId literal)
{
    const TermId datatype = terms.datatype(literal);
    if (datatype == noTerm)
        return terms.language(literal).empty() ? "xsd:string"_term : "rdf:langString"_term;
    return integerType(terms, datatype) ? "xsd:decimal"_term : datatype;
}

/// Where a number, time or truth value lies in its space.
std::optional<double> magnitude(const Terms& terms, TermId literal)
{
    const TermId space = valueSpace(terms, literal);
    const QString text = terms.string(literal).trimmed();
    if (space == "xsd:boolean"_term)
        return text == "true" || text == "1" ? 1 : 0;
    if (space == "xsd:date"_term || space == "xsd:dateTime"_term) {
        QDateTime time = QDateTime::fromString(space == "xsd:date"_term ? text.left(10) : text, Qt::ISODateWithMs);
        if (time.timeSpec() == Qt::LocalTime)
            time.setTimeSpec(Qt::UTC);
        return time.isValid() ? std::optional(double(time.toMSecsSinceEpoch())) : std::nullopt;
    }
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    const bool isNumeric = space == "xsd:decimal"_term || space == "xsd:double"_term || space == "xsd:float"_term ||
                           localName(terms.text(space)) == "gYear";
    return isNumber && isNumeric ? std::optional(number) : std::nullopt;
}

bool hasDatatype(const Terms& terms, TermId literal, TermId datatype)
{
    const TermId space = valueSpace(terms, literal);
    if (const IntegerType* type = integerType(terms, datatype)) {
        const std::optional<double> number = space == "xsd:decimal"_term ? magnitude(terms, literal) : std::nullopt;
        return number && *number == std::floor(*number) && *number >= type->least && *number <= type->most;
    }
    if (datatype == "owl:real"_term || datatype == "owl:rational"_term)
        return space == "xsd:decimal"_term || space == datatype;
    if (datatype == "rdf:PlainLiteral"_term)
        return space == "xsd:string"_term || space == "rdf:langString"_term;
    return datatype == "rdfs:Literal"_term || datatype == space;
}

bool matches(const QString& text, const QString& pattern)
{
    // Compiled once for all the values that it is tried on.
    thread_local QRegularExpression last;
    if (const QString whole = QRegularExpression::anchoredPattern(pattern); last.pattern() != whole)
        last.setPattern(whole);
    return last.isValid() && last.match(text).hasMatch();
}

bool meetsFacet(const Terms& terms, TermId literal, TermId facet, TermId bound)
{
    if (facet == "xsd:pattern"_term)
        return matches(terms.string(literal), terms.string(bound));
    if (facet == "rdf:langRange"_term) {
        const QString tag = QString::fromUtf8(terms.language(literal)) + '-';
        return terms.text(bound) == "*" ? tag.size() > 1
                                        : tag.startsWith(terms.string(bound) + '-', Qt::CaseInsensitive);
    }
    const bool isLength = facet == "xsd:length"_term || facet == "xsd:minLength"_term || facet == "xsd:maxLength"_term;
    const std::optional<double> value =
        isLength ? std::optional(double(terms.string(literal).toUcs4().size())) : magnitude(terms, literal);
    const std::optional<double> limit = magnitude(terms, bound);
    if (!value || !limit)
        return false;
    switch (facet) {
    case "xsd:length"_term: return *value == *limit;
    case "xsd:minLength"_term:
    case "xsd:minInclusive"_term: return *value >= *limit;
    case "xsd:maxLength"_term:
    case "xsd:maxInclusive"_term: return *value <= *limit;
    case "xsd:minExclusive"_term: return *value > *limit;
    case "xsd:maxExclusive"_term: return *value < *limit;
    default: return false;
    }
}

} // namespace

bool isSameValue(const Terms& terms, TermId left, TermId right)
{
    if (left == right)
        return true;
    if (valueSpace(terms, left) != valueSpace(terms, right) || terms.language(left) != terms.language(right))
        return false;
    if (terms.text(left) == terms.text(right))
        return true;
    // Beyond this, a double no longer tells neighbouring integers apart.
    constexpr double exactBelow = 0x1p53;
    const std::optional<double> value = magnitude(terms, left);
    return value && std::abs(*value) < exactBelow && value == magnitude(terms, right);
}

bool isInRange(const Terms& terms, TermId literal, const Expression& range)
{
    const auto holds = [&](const Expression& part) { return isInRange(terms, literal, part); };
    switch (range.construct) {
    case Construct::Literal: return isSameValue(terms, literal, range.term);
    case Construct::FacetRestriction: return meetsFacet(terms, literal, range[0].term, range[1].term);
    case Construct::DataComplementOf: return !holds(range[0]);
    case Construct::DataOneOf:
    case Construct::DataUnionOf: return std::ranges::any_of(range.operands, holds);
    case Construct::DatatypeRestriction:
    case Construct::DataIntersectionOf: return std::ranges::all_of(range.operands, holds);
    default: return hasDatatype(terms, literal, range.term);
    }
}

} // namespace axiomat

#pragma once

#include "learners/core/parameter.h"

namespace axiomat {

enum class QueryStyle : std::uint8_t { Path, Parent, Properties };
enum class TextUnit : std::uint8_t { Whole, Sentences, Paragraphs };
enum class ExemplarClassifier : std::uint8_t { Leaves, Complement, ComplementInParent };

/// The id of the parameter that lists the excluded exemplars.
constexpr auto exclusionsId = "exclude-exemplar";

/// The values of exemplarParameters() in resolved arguments.
struct ExemplarSettings {
    explicit ExemplarSettings(const Arguments& arguments);

    QStringList sourceFolders;
    QStringList targetFolders;
    QueryStyle query;
    TextUnit unit;
    ExemplarClassifier classifier;
    std::size_t perClass;
    bool keepsOneSense;
    std::uint32_t seed;
    QStringList exclusions;
};

} // namespace axiomat

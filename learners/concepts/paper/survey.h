#pragma once

#include "learners/concepts/foundconcept.h"
#include "learners/ml/em.h"

namespace axiomat::boemie {

struct Thresholds {
    double similarity = 0;
    double cooccurrence = 0;
    double lacking = 0;
    double share = 0;
};

/// The paper's vector of each individual: its class, and how many links of each property start from it.
std::vector<MixedVector> vectorsOf(const InstanceData& data);

/// What the clustering and all the operators work from.
struct Survey {
    Survey(const InstanceData& instances, Thresholds limits, EmOptions options, Progress reports);

    const InstanceData& data;
    Names names;
    Thresholds thresholds;
    EmOptions em;
    Progress progress;
    std::vector<MixedVector> vectors;
    std::vector<std::vector<Individual>> members; ///< of each class

    Expression classAt(std::uint32_t type) const { return namedClass(data.classes[type]); }
    QString className(std::uint32_t type) const { return names.label(data.classes[type]); }
    QString propertyName(std::uint32_t property) const { return names.label(data.objectProperties[property]); }
    Expression some(std::uint32_t property, Expression filler) const;

    bool isA(Individual individual, std::uint32_t type) const;
    /// The classes that all of these have; none for no individuals.
    std::vector<std::uint32_t> sharedClasses(std::span<const Individual> individuals) const;
    /// The smallest of those, or owl:Thing.
    Expression narrowestClass(std::span<const Individual> individuals) const;
    /// Whether so many members of a class are enough for a part of it.
    bool isWorthSplitting(std::size_t count, std::uint32_t type) const;
};

double shareOf(std::size_t part, std::size_t whole);
/// The only operand itself, and owl:Thing for none.
Expression joined(Construct connective, std::vector<Expression> operands);
/// Some members of a class. The evener the split, the higher its confidence, which is at most 0.6.
FoundConcept specialisation(const Survey& survey, std::uint32_t type, Expression condition,
                            std::vector<Individual> members, Evidence evidence);

} // namespace axiomat::boemie

#pragma once

#include "model/review/decision.h"

#include <array>
#include <map>

namespace axiomat {

/// Where a proposal stands in the review.
enum class Standing : std::uint8_t { Accepted, Rejected, Unsure, Open };
constexpr std::array allStandings{Standing::Accepted, Standing::Rejected, Standing::Unsure, Standing::Open};

Standing standingOf(Verdict verdict);
QString nameOf(Standing standing);

/// Confidences fall into bands of ten percent, as they are shown. The last band includes 100%.
constexpr int bandCount = 10;
int bandOf(double confidence);
/// The first and last percent.
std::pair<int, int> boundsOf(int band);
QString bandText(int band);

/// The id itself if no learner has it.
QString learnerTitle(const QString& id);

/// A part of the review. What is not given does not narrow it.
struct Slice {
    std::optional<QString> learner;
    std::optional<int> band;
    std::optional<Standing> standing;

    bool contains(const QString& learnerId, double confidence, Standing given) const;
    /// Such as "Rejected · Taxonomy · 80–89%"; empty for the whole.
    QString text() const;
    bool operator==(const Slice&) const = default;
};

struct Tally {
    std::array<int, allStandings.size()> counts{};

    int operator[](Standing standing) const { return counts[std::size_t(standing)]; }
    int total() const;
    int decided() const { return total() - (*this)[Standing::Open]; }
    /// The share of the decisions that accept; none without decisions.
    std::optional<double> acceptance() const;
    bool operator==(const Tally&) const = default;
};

/// The decisions and open proposals, counted by learner and confidence. Each reviewer's decision counts.
class ReviewFigures {
public:
    ReviewFigures() = default;
    /// With the decisions of the ontology and its imports.
    explicit ReviewFigures(const Ontology& ontology);

    void addOpen(const Proposal& proposal);

    /// The ids of those with anything to count: first the known ones, in the order of the menus.
    QStringList learners() const;
    Tally tally(const std::optional<QString>& learner = {}, std::optional<int> band = {}) const;
    bool operator==(const ReviewFigures&) const = default;

private:
    void add(const QString& learner, double confidence, Standing standing);

    std::map<QString, std::array<Tally, bandCount>> m_bands;
};

} // namespace axiomat

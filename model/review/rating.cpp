#include "model/review/rating.h"

#include "model/annotation/gold.h"
#include "model/annotation/wording.h"

namespace axiomat {
namespace {

GradedAnswer answerOf(Relatedness rating)
{
    return {rating == Relatedness::NotRelated ? Answer::No : Answer::Yes, rating == Relatedness::HighlyRelated};
}

std::optional<Relatedness> ratingOf(GradedAnswer given)
{
    if (given.answer == Answer::Unknown)
        return std::nullopt;
    if (given.answer == Answer::No)
        return Relatedness::NotRelated;
    return given.isStrong ? Relatedness::HighlyRelated : Relatedness::Related;
}

PairRatings ratingsAmong(TermId first, TermId second, const std::vector<PairAnnotation>& annotations)
{
    PairRatings ratings{first, second};
    for (const PairAnnotation& each : annotations) {
        if (const auto rating = ratingOf({each.answer, each.isStrong}); rating && !each.isRuling)
            ratings.byReviewer[each.annotator] = *rating;
    }
    return ratings;
}

} // namespace

QString idOf(Relatedness relatedness)
{
    const GradedAnswer given = answerOf(relatedness);
    return idOf(Question::Related, given.answer, given.isStrong);
}

std::optional<Relatedness> relatednessWithId(const QString& id)
{
    return ratingOf(findAnswer(Question::Related, id).value_or(GradedAnswer()));
}

QString titleOf(Relatedness relatedness)
{
    const GradedAnswer given = answerOf(relatedness);
    return titleOf(Question::Related, given.answer, given.isStrong);
}

double PairRatings::mean() const
{
    int halves = 0;
    for (const Relatedness rating : byReviewer)
        halves += static_cast<int>(rating);
    return halves / (2.0 * static_cast<double>(byReviewer.size()));
}

Relatedness PairRatings::overall() const
{
    return mean() > 0.5 ? Relatedness::HighlyRelated : mean() < 0.5 ? Relatedness::NotRelated : Relatedness::Related;
}

PairRatings ratingsOf(const Ontology& ontology, TermId first, TermId second)
{
    return ratingsAmong(first, second, annotationsOf(ontology, Question::Related, first, second));
}

std::vector<PairRatings> allRatings(const Ontology& ontology)
{
    std::vector<PairRatings> all;
    for (const PairVotes& pair : votesByPair(ontology, Question::Related)) {
        if (PairRatings ratings = ratingsAmong(pair.first, pair.second, pair.votes); !ratings.byReviewer.isEmpty())
            all.push_back(std::move(ratings));
    }
    return all;
}

ChangeSet rate(const Ontology& ontology, TermId first, TermId second, const QString& reviewer,
               std::optional<Relatedness> rating)
{
    PairAnnotation vote{.question = Question::Related, .first = first, .second = second, .annotator = reviewer};
    if (!rating)
        return withdrawAnnotation(ontology, vote);
    // The rationale may have been written where pairs are annotated; a key in the rating bar must not erase it.
    for (const PairAnnotation& earlier : annotationsOf(ontology, Question::Related, first, second)) {
        if (slotOf(ontology.terms(), earlier) == slotOf(ontology.terms(), vote))
            std::tie(vote.rationale, vote.tags) = std::tie(earlier.rationale, earlier.tags);
    }
    vote.answer = answerOf(*rating).answer;
    vote.isStrong = answerOf(*rating).isStrong;
    return setAnnotation(ontology, vote);
}

} // namespace axiomat

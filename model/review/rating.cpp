#include "model/review/rating.h"

#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/mapping/axiomreader.h"
#include "model/mapping/axiomwriter.h"
#include "model/review/record.h"

#include <map>

namespace axiomat {
namespace {

const QStringList ids{"not-related", "related", "highly-related"};

std::vector<TermId> ratingNodes(const Graph& graph, TermId first, TermId second)
{
    std::vector<TermId> nodes = reificationsOf(graph, {first, "axm:ratedRelationTo"_term, second});
    std::ranges::copy(reificationsOf(graph, {second, "axm:ratedRelationTo"_term, first}), std::back_inserter(nodes));
    return nodes;
}

} // namespace

QString idOf(Relatedness relatedness)
{
    return ids[static_cast<int>(relatedness)];
}

std::optional<Relatedness> relatednessWithId(const QString& id)
{
    return ids.contains(id) ? std::optional(static_cast<Relatedness>(ids.indexOf(id))) : std::nullopt;
}

QString titleOf(Relatedness relatedness)
{
    return QStringList{Tr::tr("Not related"), Tr::tr("Related"),
                       Tr::tr("Highly related")}[static_cast<int>(relatedness)];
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
    const Graph& graph = ontology.graph();
    PairRatings ratings{first, second};
    for (const TermId node : ratingNodes(graph, first, second)) {
        if (const auto rating = relatednessWithId(graph.terms().string(graph.object(node, "axm:rating"_term))))
            ratings.byReviewer[signerOf(graph, node)] = *rating;
    }
    return ratings;
}

std::vector<PairRatings> allRatings(const Ontology& ontology)
{
    const Terms& terms = ontology.terms();
    std::map<std::pair<std::string_view, std::string_view>, PairRatings> byIris;
    for (const Triple& triple : ontology.graph().withPredicate("axm:ratedRelationTo"_term)) {
        const auto [first, second] = std::minmax(triple.subject, triple.object,
                                                 [&](TermId a, TermId b) { return terms.text(a) < terms.text(b); });
        byIris[{terms.text(first), terms.text(second)}] = ratingsOf(ontology, first, second);
    }
    std::vector<PairRatings> all;
    for (auto& [iris, ratings] : byIris) {
        if (!ratings.byReviewer.isEmpty())
            all.push_back(std::move(ratings));
    }
    return all;
}

ChangeSet rate(const Ontology& ontology, TermId first, TermId second, const QString& reviewer,
               std::optional<Relatedness> rating)
{
    using enum Construct;
    Terms& terms = ontology.terms();
    const Review review{.reviewer = reviewer.simplified()};
    if (review.reviewer.isEmpty())
        throw Error(Tr::tr("A rating needs the name of its reviewer."));
    if (first == second)
        throw Error(Tr::tr("A rating needs two different classes."));
    if (terms.compare(first, second) > 0)
        std::swap(first, second);
    std::vector<Record> earlier;
    for (const TermId node : ratingNodes(ontology.own(), first, second)) {
        if (signerOf(ontology.own(), node) == review.reviewer)
            earlier.push_back({node});
    }
    std::vector<Triple> triples;
    if (rating) {
        Axiom mention = make(AnnotationAssertion, leaf(AnnotationProperty, "axm:ratedRelationTo"_term),
                             leaf(Iri, first), leaf(Iri, second));
        mention.annotations = signedBy(ontology, review);
        mention.annotations.push_back(annotation(terms, "axm:rating"_term, terms.literal(idOf(*rating).toStdString())));
        AxiomWriter(terms, triples).add(mention);
        std::ranges::copy(declarationsFor(ontology, triples), std::back_inserter(triples));
    }
    return ontology.own().effectOf(std::move(triples), triplesOfRecords(ontology.own(), earlier));
}

} // namespace axiomat

#include "model/annotation/annotation.h"

#include "model/annotation/wording.h"
#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/mapping/axiomreader.h"
#include "model/mapping/axiomwriter.h"
#include "model/review/record.h"

#include <map>

namespace axiomat {
namespace {

/// The properties of the stored form.
struct Vocabulary {
    explicit Vocabulary(Terms& terms)
        : heads{terms.iri(std::string_view("urn:axiomat:review#ratedDisjointWith")),
                terms.iri(std::string_view("urn:axiomat:review#ratedSubClassOf")), "axm:ratedRelationTo"_term},
          ruling(terms.iri(std::string_view("urn:axiomat:review#ruling"))),
          confusion(terms.iri(std::string_view("urn:axiomat:review#confusion")))
    {
    }

    TermId head(Question question) const { return heads[static_cast<std::size_t>(question)]; }

    std::array<TermId, 3> heads;
    TermId ruling; ///< in place of axm:rating
    TermId confusion;
};

/// Reads the nodes of one question. Answers and dates repeat, so each is parsed once.
class NodeReader {
public:
    NodeReader(const Ontology& ontology, Question question)
        : m_ontology(ontology), m_words(ontology.terms()), m_question(question)
    {
    }

    std::vector<PairAnnotation> read(const std::vector<TermId>& nodes)
    {
        std::vector<PairAnnotation> found;
        found.reserve(nodes.size());
        for (const TermId node : nodes) {
            if (std::optional<PairAnnotation> annotation = readNode(node))
                found.push_back(std::move(*annotation));
        }
        return latestInOrder(std::move(found));
    }

private:
    std::optional<PairAnnotation> readNode(TermId node)
    {
        const Graph& graph = m_ontology.graph();
        const Terms& terms = graph.terms();
        PairAnnotation read{.question = m_question, .annotator = signerOf(graph, node), .date = {}};
        std::optional<GradedAnswer> answer;
        for (const auto& [subject, property, value] : graph.about(node)) {
            if (property == "owl:annotatedSource"_term) {
                read.first = value;
            } else if (property == "owl:annotatedTarget"_term) {
                read.second = value;
            } else if (property == "axm:rating"_term || property == m_words.ruling) {
                if (!m_answers.contains(value))
                    m_answers[value] = findAnswer(m_question, terms.string(value));
                answer = m_answers[value];
                read.isRuling = property == m_words.ruling;
            } else if (property == "axm:rationale"_term) {
                read.rationale = terms.string(value);
            } else if (property == m_words.confusion) {
                read.tags << terms.string(value);
            } else if (property == "dcterms:date"_term || property == "axm:date"_term) {
                if (!m_dates.contains(value))
                    m_dates[value] = QDateTime::fromString(terms.string(value), Qt::ISODate);
                read.date = m_dates[value];
            }
        }
        if (!answer || read.first == read.second || !isClass(read.first) || !isClass(read.second))
            return std::nullopt;
        std::tie(read.first, read.second) = orderedPair(terms, m_question, read.first, read.second);
        read.answer = answer->answer;
        read.isStrong = answer->isStrong;
        read.tags.sort();
        return read;
    }

    bool isClass(TermId term)
    {
        if (!m_isClass.contains(term))
            m_isClass[term] = m_ontology.isClass(term);
        return m_isClass[term];
    }

    /// An import, or a merge of two versions of the file, may hold an earlier answer too.
    std::vector<PairAnnotation> latestInOrder(std::vector<PairAnnotation> all) const
    {
        const Terms& terms = m_ontology.terms();
        const auto order = [&](const PairAnnotation& left, const PairAnnotation& right) {
            if (left.first != right.first)
                return terms.compare(left.first, right.first);
            if (left.second != right.second)
                return terms.compare(left.second, right.second);
            return left.isRuling || right.isRuling ? left.isRuling <=> right.isRuling
                                                   : left.annotator.compare(right.annotator) <=> 0;
        };
        std::ranges::sort(all, [&](const PairAnnotation& left, const PairAnnotation& right) {
            const std::strong_ordering place = order(left, right);
            return std::is_neq(place) ? std::is_lt(place)
                                      : std::tie(right.date, right.answer) < std::tie(left.date, left.answer);
        });
        all.erase(std::unique(all.begin(), all.end(),
                              [&](const auto& left, const auto& right) { return std::is_eq(order(left, right)); }),
                  all.end());
        return all;
    }

    const Ontology& m_ontology;
    Vocabulary m_words;
    Question m_question;
    QHash<TermId, std::optional<GradedAnswer>> m_answers;
    QHash<TermId, QDateTime> m_dates;
    QHash<TermId, bool> m_isClass;
};

std::vector<TermId> nodesOfPair(Reifications& reifications, const Vocabulary& words, Question question, TermId first,
                                TermId second)
{
    std::vector<TermId> nodes = reifications.of({first, words.head(question), second});
    if (question != Question::IsA)
        std::ranges::copy(reifications.of({second, words.head(question), first}), std::back_inserter(nodes));
    return nodes;
}

/// The triples of the answers in the opened file that these take the place of.
std::vector<Triple> triplesReplacedBy(const Graph& own, const Vocabulary& words,
                                      std::span<const PairAnnotation> annotations)
{
    Reifications reifications(own);
    std::vector<Record> replaced;
    for (const PairAnnotation& each : annotations) {
        for (const TermId node : nodesOfPair(reifications, words, each.question, each.first, each.second)) {
            if (own.object(node, words.ruling) ? each.isRuling
                                               : !each.isRuling && signerOf(own, node) == storedName(each.annotator))
                replaced.push_back({node});
        }
    }
    return triplesOfRecords(own, replaced);
}

void check(const Ontology& ontology, const PairAnnotation& each)
{
    if (each.annotator.isEmpty())
        throw Error(Tr::tr("An answer needs the name of who gives it."));
    if (each.first == each.second)
        throw Error(Tr::tr("An answer needs two different classes."));
    for (const TermId term : {each.first, each.second}) {
        if (!ontology.isClass(term))
            throw Error(Tr::tr("The ontology has no class “%1”.").arg(ontology.terms().string(term)));
    }
}

Axiom mentionOf(const Ontology& ontology, const Vocabulary& words, const PairAnnotation& each)
{
    using enum Construct;
    Terms& terms = ontology.terms();
    const auto [first, second] = orderedPair(terms, each.question, each.first, each.second);
    Axiom mention = make(AnnotationAssertion, leaf(AnnotationProperty, words.head(each.question)), leaf(Iri, first),
                         leaf(Iri, second));
    mention.annotations = signedBy(ontology, {.reviewer = each.annotator, .date = each.date});
    annotate(terms, mention.annotations, each.isRuling ? words.ruling : "axm:rating"_term,
             idOf(each.question, each.answer, each.isStrong));
    annotate(terms, mention.annotations, "axm:rationale"_term, each.rationale);
    for (const QString& tag : each.tags)
        annotate(terms, mention.annotations, words.confusion, tag);
    return mention;
}

} // namespace

std::pair<TermId, TermId> orderedPair(const Terms& terms, Question question, TermId first, TermId second)
{
    return question != Question::IsA && std::is_gt(terms.compare(first, second)) ? std::pair(second, first)
                                                                                 : std::pair(first, second);
}

QDateTime dateAfter(const QDateTime& earlier)
{
    const qint64 now = QDateTime::currentSecsSinceEpoch();
    return QDateTime::fromSecsSinceEpoch(earlier.isValid() ? std::max(now, earlier.toSecsSinceEpoch() + 1) : now,
                                         Qt::UTC);
}

AnnotationSlot slotOf(const Terms& terms, const PairAnnotation& annotation)
{
    const auto [first, second] = orderedPair(terms, annotation.question, annotation.first, annotation.second);
    return {annotation.question, first, second, annotation.isRuling,
            annotation.isRuling ? QString() : storedName(annotation.annotator)};
}

std::vector<PairAnnotation> readAnnotations(const Ontology& ontology)
{
    std::vector<PairAnnotation> all;
    for (const Question question : allQuestions)
        std::ranges::move(readAnnotations(ontology, question), std::back_inserter(all));
    return all;
}

std::vector<PairAnnotation> readAnnotations(const Ontology& ontology, Question question)
{
    const TermId head = Vocabulary(ontology.terms()).head(question);
    return NodeReader(ontology, question).read(ontology.graph().subjects("owl:annotatedProperty"_term, head));
}

std::vector<PairAnnotation> annotationsOf(const Ontology& ontology, Question question, TermId first, TermId second)
{
    Reifications reifications(ontology.graph());
    return NodeReader(ontology, question)
        .read(nodesOfPair(reifications, Vocabulary(ontology.terms()), question, first, second));
}

ChangeSet setAnnotations(const Ontology& ontology, std::span<const PairAnnotation> annotations)
{
    const Vocabulary words(ontology.terms());
    std::map<AnnotationSlot, const PairAnnotation*> latest;
    for (const PairAnnotation& each : annotations)
        latest[slotOf(ontology.terms(), each)] = &each;
    std::vector<Triple> triples;
    AxiomWriter writer(ontology.terms(), triples);
    for (const auto& [slot, given] : latest) {
        PairAnnotation each = *given;
        each.annotator = storedName(each.annotator);
        check(ontology, each);
        writer.add(mentionOf(ontology, words, each));
    }
    std::ranges::copy(declarationsFor(ontology, triples), std::back_inserter(triples));
    return ontology.own().effectOf(std::move(triples), triplesReplacedBy(ontology.own(), words, annotations));
}

ChangeSet setAnnotation(const Ontology& ontology, const PairAnnotation& annotation)
{
    return setAnnotations(ontology, {&annotation, 1});
}

ChangeSet withdrawAnnotation(const Ontology& ontology, const PairAnnotation& annotation)
{
    const Graph& own = ontology.own();
    const ChangeSet withdrawal = own.effectOf({}, triplesReplacedBy(own, Vocabulary(own.terms()), {&annotation, 1}));
    if (withdrawal.empty())
        return {};
    const Graph rest = own.applied(withdrawal);
    return withdrawal.followedBy(rest.effectOf({}, unusedDeclarations(rest)));
}

} // namespace axiomat

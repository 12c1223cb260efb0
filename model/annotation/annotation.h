#pragma once

// People's answers about pairs of classes. They are training data and assert nothing; docs/annotation.md has their
// stored form.

#include "model/owl/ontology.h"

#include <QDateTime>
#include <optional>
#include <span>

namespace axiomat {

/// What is asked about a pair. IsA asks whether the first class is a kind of the second; the others have no order.
enum class Question { Disjoint, IsA, Related };
enum class Answer { Yes, No, Unknown };

inline constexpr std::array allQuestions{Question::Disjoint, Question::IsA, Question::Related};
inline constexpr std::array allAnswers{Answer::Yes, Answer::No, Answer::Unknown};

/// One annotator's vote on a pair, or an adjudicator's ruling on it.
struct PairAnnotation {
    Question question = Question::Disjoint;
    TermId first = noTerm;
    TermId second = noTerm;
    Answer answer = Answer::Unknown;
    QString annotator; ///< a name, or an IRI such as an ORCID
    QString rationale;
    QStringList tags; ///< ids of kinds of confusion; sorted when read
    QDateTime date = QDateTime::currentDateTimeUtc();
    bool isRuling = false; ///< settles the pair, and is no vote
    bool isStrong = false; ///< with Related and Yes: "highly related"

    bool operator==(const PairAnnotation&) const = default;
};

/// The pair as it is stored and read: in the order of the IRIs, unless the question has an order.
std::pair<TermId, TermId> orderedPair(const Terms& terms, Question question, TermId first, TermId second);

/// Now, in whole seconds as dates are stored, but in any case later than `earlier`, which may be invalid.
QDateTime dateAfter(const QDateTime& earlier);

/// Equal for two annotations if one replaces the other.
using AnnotationSlot = std::tuple<Question, TermId, TermId, bool, QString>;
AnnotationSlot slotOf(const Terms& terms, const PairAnnotation& annotation);

/// All votes and rulings in the ontology and its imports, on classes that it still has. They are sorted by question,
/// IRIs and annotator, with a pair's ruling last. The cost follows their number, not the ontology's size.
std::vector<PairAnnotation> readAnnotations(const Ontology& ontology);
std::vector<PairAnnotation> readAnnotations(const Ontology& ontology, Question question);
/// Those of one pair; cheap enough to ask at every key press.
std::vector<PairAnnotation> annotationsOf(const Ontology& ontology, Question question, TermId first, TermId second);

/// The change that records these. A vote replaces the same annotator's on that pair, and a ruling anyone's ruling;
/// so do later ones in the list. Throws Error for a missing name, or a pair that is not two classes of the ontology.
ChangeSet setAnnotations(const Ontology& ontology, std::span<const PairAnnotation> annotations);
ChangeSet setAnnotation(const Ontology& ontology, const PairAnnotation& annotation);

/// The change that takes back what setAnnotation() would replace. It is empty if the opened file has no such answer.
ChangeSet withdrawAnnotation(const Ontology& ontology, const PairAnnotation& annotation);

} // namespace axiomat

#pragma once

// Questions and answers as files spell them and as people read them.

#include "model/annotation/annotation.h"

namespace axiomat {

/// "disjoint", "is-a" or "related".
QString idOf(Question question);
/// "yes", "no" or "unknown".
QString idOf(Answer answer);
/// The answer together with its question, as it is stored: "disjoint", "not-is-a", "highly-related", "unknown", …
QString idOf(Question question, Answer answer, bool isStrong = false);

/// From an id, in any case and with any punctuation. Throws Error.
Question questionNamed(const QString& name);

struct GradedAnswer {
    Answer answer = Answer::Unknown;
    bool isStrong = false;

    bool operator==(const GradedAnswer&) const = default;
};
/// From either kind of id, from +, - and ?, or from words such as "Not disjoint", "y" and "false".
std::optional<GradedAnswer> findAnswer(Question question, const QString& word);
/// The same, but throws Error for other words.
GradedAnswer answerNamed(Question question, const QString& word);

/// "Disjointness", "Is-a" or "Relatedness".
QString titleOf(Question question);
/// For a button or a cell: "Disjoint", "Not disjoint", "Unknown", …
QString titleOf(Question question, Answer answer, bool isStrong = false);
/// The question as a sentence about two labels, such that "yes" means Answer::Yes. Plain text.
QString questionText(Question question, const QString& firstLabel, const QString& secondLabel);

} // namespace axiomat

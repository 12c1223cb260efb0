#include "model/annotation/wording.h"

#include "model/base/error.h"
#include "model/base/tr.h"

namespace axiomat {
namespace {

QString lettersOf(QString text)
{
    return text.removeIf([](QChar c) { return !c.isLetterOrNumber(); }).toCaseFolded();
}

} // namespace

QString idOf(Question question)
{
    return question == Question::Disjoint ? "disjoint" : question == Question::IsA ? "is-a" : "related";
}

QString idOf(Answer answer)
{
    return answer == Answer::Yes ? "yes" : answer == Answer::No ? "no" : "unknown";
}

QString idOf(Question question, Answer answer, bool isStrong)
{
    if (answer == Answer::Unknown)
        return idOf(answer);
    if (answer == Answer::No)
        return "not-" + idOf(question);
    return isStrong && question == Question::Related ? "highly-related" : idOf(question);
}

Question questionNamed(const QString& name)
{
    for (const Question question : allQuestions) {
        if (lettersOf(name) == lettersOf(idOf(question)) || lettersOf(name) == lettersOf(titleOf(question)))
            return question;
    }
    throw Error(Tr::tr("The question must be disjoint, is-a or related, not “%1”.").arg(name));
}

std::optional<GradedAnswer> findAnswer(Question question, const QString& word)
{
    // Spreadsheets turn a hyphen into a dash or a minus sign.
    static const std::array<QStringList, 3> signs{
        {{"+", "y", "yes", "true", "1"}, {"-", "−", "–", "n", "no", "false", "0"}, {"?", "u", "unknown", "unsure"}}};
    const QString sign = word.trimmed().toLower();
    const QString letters = lettersOf(word);
    for (const Answer answer : allAnswers) {
        if (signs[static_cast<std::size_t>(answer)].contains(sign) || letters == lettersOf(idOf(question, answer)))
            return GradedAnswer{answer};
    }
    if (question == Question::Related && letters == "highlyrelated")
        return GradedAnswer{Answer::Yes, true};
    return std::nullopt;
}

GradedAnswer answerNamed(Question question, const QString& word)
{
    if (const auto answer = findAnswer(question, word))
        return *answer;
    throw Error(Tr::tr("The answer must be %1 (yes, +), %2 (no, -) or unknown (?), not “%3”.")
                    .arg(idOf(question, Answer::Yes), idOf(question, Answer::No), word));
}

QString titleOf(Question question)
{
    return QStringList{Tr::tr("Disjointness"), Tr::tr("Is-a"), Tr::tr("Relatedness")}[static_cast<int>(question)];
}

QString titleOf(Question question, Answer answer, bool isStrong)
{
    if (answer == Answer::Unknown)
        return Tr::tr("Unknown");
    const bool isYes = answer == Answer::Yes;
    if (question == Question::Disjoint)
        return isYes ? Tr::tr("Disjoint") : Tr::tr("Not disjoint");
    if (question == Question::IsA)
        return isYes ? Tr::tr("Is a kind of it") : Tr::tr("Not a kind of it");
    return !isYes ? Tr::tr("Not related") : isStrong ? Tr::tr("Highly related") : Tr::tr("Related");
}

QString questionText(Question question, const QString& firstLabel, const QString& secondLabel)
{
    const QStringList texts{Tr::tr("Are “%1” and “%2” disjoint, so that nothing can be both?"),
                            Tr::tr("Is every “%1” a kind of “%2”?"), Tr::tr("Are “%1” and “%2” related?")};
    return texts[static_cast<int>(question)].arg(firstLabel, secondLabel);
}

} // namespace axiomat

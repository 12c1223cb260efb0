#pragma once

#include "model/annotation/wording.h"
#include "widgets/theme/theme.h"

namespace axiomat {

/// How an answer is given and shown, the same for every question.
struct AnswerLook {
    Qt::Key key;
    const char* icon;
    Tone tone;
};

inline AnswerLook lookOf(GradedAnswer given)
{
    if (given.answer == Answer::Yes)
        return {given.isStrong ? Qt::Key_H : Qt::Key_Y, given.isStrong ? "accept-rest" : "accept", Tone::Positive};
    return given.answer == Answer::No ? AnswerLook{Qt::Key_N, "reject", Tone::Negative}
                                      : AnswerLook{Qt::Key_U, "unsure", Tone::Caution};
}

} // namespace axiomat

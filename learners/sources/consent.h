#pragma once

#include "model/base/progress.h"

#include <QStringList>
#include <chrono>

namespace axiomat {

/// What is about to leave the machine.
struct RequestPlan {
    QString source;  ///< its name
    QString address; ///< where the requests go
    QString purpose; ///< a sentence or two
    QStringList labels;
    qint64 requests = 0; ///< at most, without the repeats that a busy server asks for
    std::chrono::seconds time{};
    QString passwordOf;          ///< the user whose password must be asked for; else empty
    bool canStayOffline = false; ///< whether the work can go on with the saved replies alone

    /// "At most 1,200 requests, about 6 minutes"
    QString effort() const;
};

struct Consent {
    enum class Answer { Send, StayOffline };

    Answer answer = Answer::StayOffline;
    QString password;
};

/// Called on the working thread, which it may block. To refuse, it throws Cancelled or Error.
using AskConsent = std::function<Consent(const RequestPlan&, const Progress&)>;

} // namespace axiomat

#pragma once

#include "widgets/coherence/coherence.h"
#include "widgets/theme/theme.h"

#include <QIcon>

namespace axiomat {

/// What is known of coherence, and by whom, in words.
struct Summary {
    Tone tone = Tone::Muted;
    QString headline;
    QStringList details;

    QIcon symbol() const;
};

Summary summaryOf(const Coherence& coherence);

} // namespace axiomat

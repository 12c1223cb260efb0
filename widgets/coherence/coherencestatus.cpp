#include "widgets/coherence/coherencestatus.h"

#include "widgets/coherence/summary.h"
#include "widgets/text/richtext.h"

namespace axiomat {

CoherenceStatus::CoherenceStatus(const Coherence& coherence, QWidget* parent) : QToolButton(parent)
{
    setObjectName("coherenceStatus");
    setAutoRaise(true);
    setFocusPolicy(Qt::NoFocus);
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    const auto follow = [this, &coherence] {
        const Summary summary = summaryOf(coherence);
        setIcon(summary.symbol());
        setText(coherence.isChecking() && coherence.isCurrent() ? tr("%1 · Konclude is checking…").arg(summary.headline)
                                                                : summary.headline);
        setToolTip(plainToolTip(summary.details.join('\n')));
    };
    connect(&coherence, &Coherence::changed, this, follow);
    follow();
}

} // namespace axiomat

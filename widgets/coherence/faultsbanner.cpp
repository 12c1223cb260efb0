#include "widgets/coherence/faultsbanner.h"

#include <algorithm>

namespace axiomat {

FaultsBanner::FaultsBanner(const Document& document, const Coherence& coherence, QWidget* parent) : Banner(parent)
{
    connect(&coherence, &Coherence::faultsFound, this,
            [this, &document](const std::vector<Axiom>& faults, bool isKnownNew) {
                announce(document.names(), faults, isKnownNew);
            });
    connect(&coherence, &Coherence::inferenceChanged, this, [this, &coherence] {
        const InferencePtr& inference = coherence.inference();
        if (!isHidden() && (!inference || std::ranges::count(inference->findings.conclusions(), m_fault) == 0))
            hide();
    });
}

void FaultsBanner::announce(const Names& names, const std::vector<Axiom>& faults, bool isKnownNew)
{
    const auto count = static_cast<int>(faults.size());
    m_fault = faults.front();
    tell(Tone::Negative,
         isKnownNew
             ? tr("Konclude found %Ln fault(s) that came with your recent changes.", nullptr, count)
             : tr("Konclude found %Ln fault(s), and could not check the state before your changes.", nullptr, count),
         {{faultSentence(names, m_fault)}});
    offer(
        tr("Explain"),
        [this] {
            hide();
            emit explanationRequested(m_fault);
        },
        "explainFault");
}

} // namespace axiomat

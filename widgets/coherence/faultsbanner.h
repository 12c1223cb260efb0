#pragma once

#include "widgets/banner/banner.h"
#include "widgets/coherence/coherence.h"

namespace axiomat {

/// Tells of faults that a check in the background has found, for as long as they last.
class FaultsBanner : public Banner {
    Q_OBJECT

public:
    FaultsBanner(const Document& document, const Coherence& coherence, QWidget* parent = nullptr);

signals:
    void explanationRequested(const axiomat::Axiom& fault);

private:
    void announce(const Names& names, const std::vector<Axiom>& faults, bool isKnownNew);

    Axiom m_fault;
};

} // namespace axiomat

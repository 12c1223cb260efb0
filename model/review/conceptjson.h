#pragma once

#include "model/review/concept.h"

#include <QJsonObject>

namespace axiomat {

QJsonObject jsonOf(const ConceptDraft& draft);
/// Throws Error.
ConceptDraft conceptFrom(const QJsonValue& json);

/// Makes the proposal carry the draft, as the one text in its `properties`. Its axioms stay.
void setConcept(Proposal& proposal, const ConceptDraft& draft);

} // namespace axiomat

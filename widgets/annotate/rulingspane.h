#pragma once

#include "widgets/annotate/studypane.h"

namespace axiomat {

class DocumentPairs;

/// The pairs that annotators disagree on, to be ruled on with their votes in sight.
class RulingsPane : public StudyPane {
    Q_OBJECT

public:
    RulingsPane(Document& document, Question question, Banner& banner);

protected:
    void refresh() override;

private:
    DocumentPairs* m_pairs;
};

} // namespace axiomat

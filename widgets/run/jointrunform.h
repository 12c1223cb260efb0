#pragma once

#include "learners/core/jointrun.h"
#include "widgets/run/runform.h"

namespace axiomat {

class LearnerList;

/// The inputs of a joint run, as remembered for the file, and which learners they let run.
class JointRunForm : public RunForm {
    Q_OBJECT

public:
    JointRunForm(Document& document, QWidget* parent);

protected:
    QString commandOf(const Arguments& arguments) const override;

private:
    void replan();

    Document& m_document;
    LearnerList* m_learners;
    JobId m_planning = 0;
};

} // namespace axiomat

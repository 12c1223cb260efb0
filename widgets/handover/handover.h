#pragma once

#include "widgets/handover/exportdialog.h"

namespace axiomat {

class ReviewQueue;

/// The dialogs and jobs that hand a review's results on, and take a table's verdicts back. Outcomes go to the banner.
class Handover : public QObject {
    Q_OBJECT

public:
    Handover(Document& document, ReviewQueue& queue, Banner& banner, QObject* parent);

    void exportModule();
    void exportTemplate();
    void exportReport();
    void exportQueue();
    void importVerdicts();

private:
    SharedProposals openProposals() const;
    bool hasAccepted();
    void askWhereToWrite(ExportTarget target, const ExportWriter& writer);

    Document& m_document;
    ReviewQueue& m_queue;
    Banner& m_banner;
};

} // namespace axiomat

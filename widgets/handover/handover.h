#pragma once

#include "learners/handover/exported.h"
#include "widgets/document/document.h"

namespace axiomat {

class Banner;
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
    struct Target {
        QString title;
        QString ending; ///< of the suggested name, after the ontology's
        QStringList filters;
        bool isForReading = false; ///< whether to offer opening it
    };
    /// Runs in a job.
    using Writer = std::function<Exported(const Ontology&, const QString& path, const Progress&)>;

    SharedProposals openProposals() const;
    bool hasAccepted();
    void askWhereToWrite(const Target& target, const Writer& writer);
    void write(const QString& path, const Writer& writer, bool isForReading);

    Document& m_document;
    ReviewQueue& m_queue;
    Banner& m_banner;
};

} // namespace axiomat

#pragma once

#include "learners/core/learner.h"
#include "learners/taxonomy/goldtaxonomy.h"
#include "widgets/review/reviewqueue.h"

#include <QFileDialog>

class QPushButton;

namespace axiomat {

class Notice;

/// What is done with a learned taxonomy beside deciding its edges. Hidden until there is one.
class TaxonomyBar : public QWidget {
    Q_OBJECT

public:
    TaxonomyBar(Document& document, ReviewQueue& queue, QWidget* parent = nullptr);

    void followRun(const RunResult& run);
    void forgetRuns();
    /// Asks under which parent an edge is to be, and revises it in the queue.
    void chooseParent(const Proposal& proposal);
    /// Asks for another label for the new class of an edge, and gives it that in the whole queue.
    void renameTerm(const Proposal& proposal);
    /// Asks for a gold taxonomy, and measures the last run against it or, if there was none, the ontology.
    void compareWithGold();

signals:
    void termRenamed(const axiomat::ClassOrTerm& term);

private:
    /// The edges in the queue, as revised, that are neither rejected nor unsure.
    std::vector<Proposal> keptEdges() const;
    QList<ClassOrTerm> newTerms() const;
    QList<UnplacedTerm> stillUnplaced() const;
    void relabel(const ClassOrTerm& term);
    void showCount();
    void saveAs(const QString& path);
    void showComparison(const TaxonomyComparison& comparison, const QString& title);
    QFileDialog* makeFileDialog(const QString& title, const QString& filter);

    Document& m_document;
    ReviewQueue& m_queue;
    QList<UnplacedTerm> m_unplaced;
    std::optional<std::vector<NamedEdge>> m_lastRun;
    QPushButton* m_place;
    Notice* m_note;
};

} // namespace axiomat

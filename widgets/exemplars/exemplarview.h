#pragma once

#include "learners/mapping/paper/exemplarmodel.h"

#include <QWidget>

class QLabel;
class QTabBar;
class QTreeWidget;

namespace axiomat {

class Jobs;

/// The query and exemplars of either class of a pair, beside the distribution and the telling words.
class ExemplarView : public QWidget {
    Q_OBJECT

public:
    explicit ExemplarView(Jobs& jobs, QWidget* parent = nullptr);

    void setPair(std::shared_ptr<const ExemplarModel> model, EntityPair pair, std::set<const Exemplar*> excluded,
                 const QStringList& languages);

signals:
    void exclusionRequested(axiomat::Side side, axiomat::TermId cls, const axiomat::Exemplar& exemplar,
                            bool isExcluded);

protected:
    void changeEvent(QEvent* event) override;

private:
    Side side() const;
    TermId shownClass() const;
    const ClassExemplars& shown() const;
    void showExemplars();
    void showDistribution();

    std::shared_ptr<const ExemplarModel> m_model;
    EntityPair m_pair{};
    std::set<const Exemplar*> m_excluded; ///< may be ahead of the model
    QStringList m_languages;
    QTabBar* m_sides;
    QLabel* m_query;
    QTreeWidget* m_exemplars;
    QLabel* m_chartTitle;
    QTreeWidget* m_chart;
    QLabel* m_telling;
};

} // namespace axiomat

#pragma once

#include "model/review/rating.h"
#include "widgets/document/document.h"
#include "widgets/review/queuemodel.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace axiomat {

/// The reviewer's rating of how related a proposal's two classes are, beside the mean of everyone's.
class RatingBar : public QWidget {
    Q_OBJECT

public:
    explicit RatingBar(Document& document, QWidget* parent = nullptr);

    /// Null hides it.
    void setProposal(ProposalPtr proposal);
    /// 1, 2 and 3; false for any other key.
    bool pressKey(int key);

private:
    PairRatings ratings() const;
    /// Giving the same rating again takes it back.
    void toggle(Relatedness rating);
    void refresh();

    Document& m_document;
    ProposalPtr m_proposal;
    QList<QToolButton*> m_buttons; ///< from highly related down
    QLabel* m_mean;
};

} // namespace axiomat

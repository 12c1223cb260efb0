#pragma once

#include "learners/disjointness/siblingmatrix.h"
#include "widgets/document/document.h"

#include <QScrollArea>

class QLabel;

namespace axiomat {

class PassageList;

/// A pair of classes in words: its sentence, its state or confidence, and its strongest reasons.
class PairCard : public QScrollArea {
    Q_OBJECT

public:
    explicit PairCard(Document& document, QWidget* parent = nullptr);

    void setCell(const SiblingMatrix::Cell& cell);
    /// `meaning` follows the confidence.
    void setProposal(const Proposal& proposal, const QString& sentence, const QString& meaning);
    void setText(const QString& sentence, const QString& remark);

private:
    Document& m_document;
    QLabel* m_sentence;
    QLabel* m_details;
    PassageList* m_passages;
};

} // namespace axiomat

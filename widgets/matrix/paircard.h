#pragma once

#include "learners/disjointness/siblingmatrix.h"
#include "widgets/document/document.h"

#include <QScrollArea>

class QLabel;

namespace axiomat {

/// The current cell in words: its sentence, its state or confidence, and its strongest reasons.
class PairCard : public QScrollArea {
    Q_OBJECT

public:
    explicit PairCard(Document& document, QWidget* parent = nullptr);

    void setCell(const SiblingMatrix::Cell& cell);

private:
    Document& m_document;
    QLabel* m_sentence;
    QLabel* m_details;
};

} // namespace axiomat

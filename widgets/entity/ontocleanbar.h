#pragma once

#include "model/review/ontoclean.h"
#include "widgets/document/document.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace axiomat {

/// Shows and sets the unity and identity tags of a class, each with what it means. Hidden for other entities.
class OntoCleanBar : public QWidget {
    Q_OBJECT

public:
    explicit OntoCleanBar(Document& document, QWidget* parent = nullptr);

    /// Call it again after a change of the document.
    void showEntity(TermId entity);

private:
    struct Row {
        QComboBox* choice = nullptr;
        QLabel* meaning = nullptr;
    };
    void showRow(MetaProperty property);
    void choose(MetaProperty property, int index);

    Document& m_document;
    TermId m_class = noTerm;
    std::array<Row, metaProperties.size()> m_rows;
};

} // namespace axiomat

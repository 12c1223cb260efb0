#pragma once

#include "model/review/mapping.h"
#include "widgets/mapping/counterparts.h"

#include <QWidget>

class QPushButton;

namespace axiomat {

class ClassBox;
class LineageTree;

/// The two ends of a mapping side by side: names, definitions, and each hierarchy scrolled to its entity.
class MappingPair : public QWidget {
    Q_OBJECT

public:
    explicit MappingPair(Document& document, QWidget* parent = nullptr);

    /// Without the other ontology, its side tells why, and offers to look for it.
    void present(const Mapping& mapping, const Counterparts::Counterpart& other);

signals:
    void entityActivated(axiomat::TermId entity);
    void locateRequested();

private:
    struct Side {
        ClassBox* box;
        LineageTree* tree;
    };

    void showEnd(const Side& side, const OntologyPtr& ontology, const QString& path, const ClassOrTerm& end);

    Document& m_document;
    Side m_own;
    Side m_other;
    QPushButton* m_locate;
};

} // namespace axiomat

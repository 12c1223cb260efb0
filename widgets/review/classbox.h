#pragma once

#include "model/owl/names.h"
#include "widgets/theme/theme.h"

#include <QLabel>

namespace axiomat {

/// One side of a proposal in a rounded box: the class's name, definition and parents, with links.
class ClassBox : public QLabel {
    Q_OBJECT

public:
    explicit ClassBox(const QString& objectName, QWidget* parent = nullptr);

    /// `label` is shown if the ontology lacks the IRI.
    void setClass(const Names& names, const QString& iri, const QString& label);
    /// For a term that accepting would make a class.
    void setNewClass(const QString& iri, const QString& label);
    /// The first two are rich text.
    void setEntity(const QString& nameHtml, const QString& noteHtml, const QString& iri, const QString& definition);
    /// For what no ontology at hand describes.
    void setAbsent(const QString& iri, const QString& label, const QString& why, Tone tone);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace axiomat

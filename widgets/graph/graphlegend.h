#pragma once

#include "model/graph/drawing.h"

#include <QWidget>

namespace axiomat {

/// The legend that an export has, as a strip under the canvas.
class GraphLegend : public QWidget {
public:
    explicit GraphLegend(QWidget* parent = nullptr);

    void explain(GraphLayoutPtr layout);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    Drawing drawing() const;

    GraphLayoutPtr m_layout;
};

} // namespace axiomat

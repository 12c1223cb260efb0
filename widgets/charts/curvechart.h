#pragma once

#include "widgets/theme/theme.h"

#include <QChartView>

namespace axiomat {

/// Lines over two axes from 0 to 1, in the colours of the palette. The vertical one starts higher if all lines do.
class CurveChart : public QChartView {
    Q_OBJECT

public:
    struct Curve {
        QList<QPointF> points;
        Tone tone = Tone::Accent;
        Qt::PenStyle style = Qt::SolidLine;
        bool marksPoints = false;
    };

    CurveChart(const QString& horizontalTitle, const QString& verticalTitle, QWidget* parent = nullptr);

    /// Later ones are drawn on top.
    void setCurves(std::vector<Curve> curves);

protected:
    void changeEvent(QEvent* event) override;

private:
    void draw();

    std::vector<Curve> m_curves;
};

} // namespace axiomat

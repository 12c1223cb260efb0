#pragma once

#include "model/reasoning/explanation.h"

#include <QScrollArea>

namespace axiomat {

/// The axioms of an explanation, each over its source, and the learned ones beside a Retract button.
class ReasonList : public QScrollArea {
    Q_OBJECT

public:
    explicit ReasonList(QWidget* parent = nullptr);

    void showReasons(const Names& names, const std::vector<Reason>& reasons, const QString& openedPath);
    void showRemark(const QString& remark);

signals:
    void entityActivated(axiomat::TermId entity);
    void retractRequested(const QStringList& proposals);

private:
    QWidget* makeRow(const Names& names, const Reason& reason, const QString& openedPath);
    void showRows(const QWidgetList& rows);
};

} // namespace axiomat

#pragma once

#include "widgets/document/document.h"

#include <QWidget>

class QLabel;

namespace axiomat {

class UsageList;
class UsageModel;
struct Usages;

/// Every axiom that mentions an entity. They are found in the background, and only while the page is in view.
class UsagePage : public QWidget {
    Q_OBJECT

public:
    explicit UsagePage(Document& document, QWidget* parent = nullptr);

    void setEntity(TermId entity);

signals:
    void entityActivated(axiomat::TermId entity);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void present(Usages usages);

    Document& m_document;
    TermId m_entity = "owl:Thing"_term;
    bool m_isBehind = true;
    JobId m_job = 0;
    UsageModel* m_model;
    QLabel* m_title;
    QLabel* m_summary;
    UsageList* m_list;
};

} // namespace axiomat

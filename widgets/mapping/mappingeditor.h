#pragma once

#include "model/review/mapping.h"

#include <QWidget>

class QToolButton;

namespace axiomat {

/// The keys that set a mapping's relation and the form in which all are stated, and that ask what else is near.
class MappingEditor : public QWidget {
    Q_OBJECT

public:
    explicit MappingEditor(bool offersNearest, QWidget* parent = nullptr);

    /// Without a relation, as for several mappings, it offers the form alone.
    void setRelation(std::optional<MatchRelation> relation);
    /// 1 to 4, F and N; false for any other key.
    bool pressKey(int key);

signals:
    void relationChosen(axiomat::MatchRelation relation);
    /// The remembered form is another now.
    void formChanged();
    void nearestRequested();

private:
    QToolButton* addButton(const char* name, const QString& text, const QString& help, int key);

    std::vector<QToolButton*> m_relations;
    QToolButton* m_form = nullptr;
    QToolButton* m_nearest = nullptr;
    bool m_offersNearest;
    std::optional<MatchRelation> m_relation;
};

} // namespace axiomat

#pragma once

#include "model/review/passage.h"

#include <QLabel>

namespace axiomat {

class Jobs;

/// The sentences behind a proposal, each with a link into its document. Hidden while there are none.
class PassageList : public QLabel {
    Q_OBJECT

public:
    explicit PassageList(Jobs& jobs, QWidget* parent = nullptr);

    void setPassages(const QList<Passage>& passages);
    /// O opens the first in its document.
    bool pressKey(int key);

private:
    void refresh();

    QList<Passage> m_passages;
    bool m_showsAll = false;
};

} // namespace axiomat

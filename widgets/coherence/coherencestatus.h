#pragma once

#include <QToolButton>

namespace axiomat {

class Coherence;

/// The headline of what is known, for a status bar.
class CoherenceStatus : public QToolButton {
    Q_OBJECT

public:
    explicit CoherenceStatus(const Coherence& coherence, QWidget* parent = nullptr);
};

} // namespace axiomat

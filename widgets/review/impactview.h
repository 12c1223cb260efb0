#pragma once

#include "widgets/review/impactcheck.h"
#include "widgets/theme/theme.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;
class QTextBrowser;

namespace axiomat {

class KeyButton;

/// The foot of the card: what accepting would do, and the second step that a harmful or unchecked accept needs.
class ImpactView : public QWidget {
    Q_OBJECT

public:
    enum class Step { Reading, Waiting, Confirming };

    explicit ImpactView(Document& document, QWidget* parent = nullptr);

    /// `check` may be null. Call it again whenever the check has changed.
    void present(ImpactCheck* check, Step step, bool rationalesDiffer);
    /// Whether it shows an answer for the present snapshot.
    bool hasAnswer() const { return m_check && m_check->impact(); }
    /// Clicks the button that shows this key; false if none is offered.
    bool pressKey(int key);

signals:
    void entityActivated(axiomat::TermId entity);
    void proposalActivated(const QString& id);
    void acceptedAnyway();
    void acceptedRest();
    void cancelled();

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void layOut();
    void refresh();
    void setHeadline(const QString& text, const QString& iconName, Tone tone);
    void fitDetails();
    void followLink(const QString& href);
    void explain(std::size_t conflict);

    Document& m_document;
    QPointer<ImpactCheck> m_check;
    Step m_step = Step::Reading;
    bool m_rationalesDiffer = false;
    bool m_isExpanded = false;
    bool m_isSlow = false;
    QTimer m_patience;
    QString m_iconName;
    Tone m_tone = Tone::Muted;
    QString m_html;
    JobId m_explaining = 0;
    QLabel* m_headline;
    QLabel* m_incomplete;
    QProgressBar* m_progress;
    QTextBrowser* m_details;
    QWidget* m_confirmation;
    KeyButton* m_why;
    KeyButton* m_stop;
    KeyButton* m_rest;
    KeyButton* m_anyway;
    KeyButton* m_back;
};

} // namespace axiomat

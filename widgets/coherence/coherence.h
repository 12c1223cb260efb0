#pragma once

#include "widgets/coherence/inference.h"
#include "widgets/document/document.h"

#include <QTimer>

namespace axiomat {

/// How the complete check is run.
struct CompleteCheck {
    /// Called on a worker.
    std::function<DlCheck(const Reasoner&, const Progress&)> run = [](const Reasoner& reasoner,
                                                                      const Progress& progress) {
        return checkWithKonclude(reasoner, defaultKoncludeLimit, progress);
    };
    /// How long the logic must rest before a check starts by itself.
    std::chrono::milliseconds delay{2000};
};

/// What the reasoners know of a document. It runs the complete check on request, and after edits that the built-in
/// reasoner cannot judge in full, one at a time. For the GUI thread; it must go before the document.
class Coherence : public QObject {
    Q_OBJECT

public:
    explicit Coherence(Document& document, CompleteCheck check = {});
    ~Coherence() override;

    /// Null before the first, and after a failure(). It may be of earlier logic.
    const InferencePtr& inference() const { return m_inference; }
    bool isCurrent() const;
    const QString& failure() const { return m_failure; }

    void checkCompletely();
    /// Whether a complete check is under way or about to start.
    bool isChecking() const { return m_wish != Wish::None; }
    /// Why the last complete check gave no answer. None starts by itself until a requested one has succeeded.
    const QString& whyNotChecked() const { return m_whyNotChecked; }

signals:
    /// Any of the answers above may differ.
    void changed();
    void inferenceChanged();
    /// A check that started by itself found faults that came with the edits, or may have if not `isKnownNew`.
    void faultsFound(const std::vector<axiomat::Axiom>& faults, bool isKnownNew);

private:
    enum class Wish { None, Automatic, Requested };
    struct Outcome {
        InferencePtr inference;
        QString whyNotChecked;
        std::vector<Axiom> newFaults;
        bool isKnownNew = true;
    };

    static Outcome check(const CompleteCheck& how, const Inference& now, const InferencePtr& baseline,
                         const Progress& progress);
    void followReasoner(bool isNewLogic);
    void adoptBuiltIn(InferencePtr inference);
    void fail(const QString& failure);
    void adopt(InferencePtr inference);
    void startCheck();
    void dropCheck();
    void adoptOutcome(const Outcome& outcome);
    void endCheck(JobId id);

    Document& m_document;
    CompleteCheck m_check;
    InferencePtr m_inference;
    InferencePtr m_baseline; ///< the last that was checked completely, else the first
    QString m_failure;
    QString m_whyNotChecked;
    Wish m_wish = Wish::None;
    QTimer m_rest;
    JobId m_inferring = 0;
    JobId m_checking = 0;
    bool m_isCheckAwaited = false;
};

} // namespace axiomat

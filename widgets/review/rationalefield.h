#pragma once

#include "widgets/review/queuemodel.h"

#include <QPlainTextEdit>

namespace axiomat {

/// Where a rationale is typed. Text stays with the proposals that were selected while it was typed.
/// In a selection whose members differ, it goes only to those that have none yet.
class RationaleField : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit RationaleField(QWidget* parent = nullptr);

    void setProposals(const std::vector<ProposalPtr>& proposals);
    /// What has been typed, by proposal id.
    const QHash<QString, QString>& rationales();
    /// Whether the selected proposals came with different rationales.
    bool isMixed() const { return m_edited.size() < m_selected.size(); }
    /// Gives a proposal that is not selected the rationale of its former decision.
    void restore(const QString& proposalId, const QString& rationale);

signals:
    /// On Enter or Escape. Both keep the text.
    void left();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void store();
    void fitHeight();

    QHash<QString, QString> m_rationales;
    QStringList m_selected;
    QStringList m_edited; ///< those of the selected that the text belongs to
};

} // namespace axiomat

#pragma once

#include "widgets/document/document.h"
#include "widgets/review/queuemodel.h"

#include <QWidget>

class QLabel;

namespace axiomat {

/// Where an is-a edge is reversed or given another parent. It names the alternatives, or what was proposed at first.
class EdgeEditor : public QWidget {
    Q_OBJECT

public:
    explicit EdgeEditor(Document& document, QWidget* parent = nullptr);

    /// Null hides it.
    void setProposal(ProposalPtr proposal);
    /// P, D and N; false for any other key.
    bool pressKey(int key);

signals:
    void revised(const axiomat::Proposal& proposal);
    void parentRequested(const axiomat::Proposal& proposal);
    void labelRequested(const axiomat::Proposal& proposal);

private:
    QString noteHtml() const;

    Document& m_document;
    ProposalPtr m_proposal;
    QLabel* m_note;
    QWidget* m_rename = nullptr;
};

/// What a revised edge was at first.
QString revisionNote(Terms& terms, const Proposal& proposal);

} // namespace axiomat

#pragma once

#include "learners/keyphrases/keyphrases.h"
#include "model/rdf/vocabulary.h"

#include <QAbstractTableModel>

namespace axiomat {

/// The key phrases of a corpus, and which of them are classes.
class PhrasesModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { PhraseColumn, ClassColumn, ScoreColumn, DocumentsColumn, ColumnCount };
    static constexpr int sortRole = Qt::UserRole;
    struct NamedClass {
        TermId cls = noTerm;
        QString label;
    };

    using QAbstractTableModel::QAbstractTableModel;

    void setPhrases(std::vector<KeyPhrase> phrases);
    /// One for each phrase.
    void setClasses(std::vector<NamedClass> classes);
    const KeyPhrase& phraseAt(int row) const { return m_phrases[std::size_t(row)]; }
    TermId classAt(int row) const { return m_classes[std::size_t(row)].cls; }

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : int(m_phrases.size()); }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::vector<KeyPhrase> m_phrases;
    std::vector<NamedClass> m_classes;
};

} // namespace axiomat

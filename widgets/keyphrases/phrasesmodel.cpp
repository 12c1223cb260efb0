#include "widgets/keyphrases/phrasesmodel.h"

#include "widgets/charts/bardelegate.h"
#include "widgets/theme/icons.h"

#include <QLocale>

namespace axiomat {

void PhrasesModel::setPhrases(std::vector<KeyPhrase> phrases)
{
    beginResetModel();
    m_phrases = std::move(phrases);
    m_classes.assign(m_phrases.size(), {});
    endResetModel();
}

void PhrasesModel::setClasses(std::vector<NamedClass> classes)
{
    m_classes = std::move(classes);
    if (!m_classes.empty())
        emit dataChanged(index(0, ClassColumn), index(rowCount() - 1, ClassColumn));
}

QVariant PhrasesModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const KeyPhrase& phrase = phraseAt(index.row());
    const int column = index.column();
    if (role == BarDelegate::fractionRole && column == ScoreColumn)
        return phrase.score;
    if (role == Qt::DecorationRole && column == ClassColumn && classAt(index.row()) != noTerm)
        return entityIcon(Construct::Class);
    if (role == Qt::TextAlignmentRole && column == DocumentsColumn)
        return int(Qt::AlignRight | Qt::AlignVCenter);
    if (role != Qt::DisplayRole && role != sortRole)
        return {};
    const auto documents = qulonglong(phrase.documents);
    switch (column) {
    case PhraseColumn: return phrase.text;
    case ClassColumn: return m_classes[std::size_t(index.row())].label;
    case ScoreColumn: return role == sortRole ? QVariant(phrase.score) : QLocale().toString(phrase.score, 'f', 2);
    default: return role == sortRole ? QVariant(documents) : QLocale().toString(documents);
    }
}

QVariant PhrasesModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::DisplayRole)
        return QStringList{tr("Phrase"), tr("Class"), tr("Score"), tr("Documents")}.value(section);
    if (role == Qt::ToolTipRole) {
        return QStringList{tr("As the documents spell it"), tr("The class of the ontology that the phrase names"),
                           tr("How central the phrase is to the documents; the best has 1"),
                           tr("How many documents have the phrase")}
            .value(section);
    }
    return {};
}

} // namespace axiomat

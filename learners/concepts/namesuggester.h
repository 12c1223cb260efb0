#pragma once

#include "learners/concepts/foundconcept.h"
#include "learners/lexicon/wordnet.h"

#include <QSet>

namespace axiomat {

/// Suggests what to call concepts: by what another ontology or WordNet has above their members, and by their
/// definitions. The data must outlive it.
class NameSuggester {
public:
    /// `outside` may be null.
    NameSuggester(const InstanceData& data, OntologyPtr outside);

    /// At least one name, best first. None is that of a class, and the first is not suggested again.
    QStringList take(const FoundConcept& found);

private:
    QStringList memberLabels(const FoundConcept& found) const;
    /// The lowest class that all members are in.
    QString genusOf(const FoundConcept& found) const;
    QString outsideName(const QStringList& labels, qsizetype least) const;
    QString hypernym(const QStringList& labels, qsizetype least) const;

    const InstanceData& m_data;
    OntologyPtr m_outside;
    QMultiHash<QString, TermId> m_outsideByName;
    WordNet m_wordNet;
    QSet<QString> m_taken;
};

} // namespace axiomat

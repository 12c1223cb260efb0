#pragma once

#include <QHash>
#include <QString>

namespace axiomat {

/// The verbs of WordNet 3.0 in all their forms. Immutable, so any thread may read it.
class Verbs {
public:
    enum class Inflection { Base, ThirdPerson, Past, Gerund };
    struct Form {
        QString lemma;
        Inflection inflection = Inflection::Base; ///< Past stands for the participle too
        bool isMostlyVerb = true;                 ///< in WordNet's tagged texts, rather than a noun or adjective
    };

    /// Throws Error if the files are missing.
    explicit Verbs(const QString& folder = "/usr/share/wordnet");

    /// Null if this lower-case word is no form of a verb.
    const Form* find(const QString& word) const;

private:
    QHash<QString, Form> m_forms;
};

/// "carries" for "carry".
QString thirdPersonOf(const QString& lemma);

} // namespace axiomat

#include "learners/disjointness/classnames.h"

#include "learners/text/words.h"
#include "model/base/strings.h"

#include <algorithm>

namespace axiomat {

namespace {

/// WordNet's longest entry has nine words.
constexpr qsizetype longestEntry = 9;

QString englishName(const Names& names, TermId cls)
{
    const Terms& terms = names.ontology().terms();
    if (const TermId label = names.labelLiteral(cls)) {
        const QString language = toQString(terms.language(label)).section('-', 0, 0).toLower();
        if (language.isEmpty() || language == "en")
            return terms.string(label);
    }
    return toQString(localName(terms.text(cls)));
}

} // namespace

ClassNames::ClassNames(const Ontology& ontology) : m_names(ontology, {"en"}), m_personSenses(m_wordNet.senses("person"))
{
}

ClassName ClassNames::of(TermId cls)
{
    ClassName name{.words = wordsOf(englishName(m_names, cls))};
    if (name.words.isEmpty())
        return name;
    const QStringList phrase = headPhraseOf(name.words);
    // WordNet has the small numbers, but a number in a name is an identifier.
    if (phrase.last().front().isDigit())
        return name;
    name.lemma = m_wordNet.lemma(name.words);
    name.isWhole = !name.lemma.isEmpty();
    for (qsizetype length = std::min(phrase.size(), longestEntry); length > 0 && name.lemma.isEmpty(); --length)
        name.lemma = m_wordNet.lemma(phrase.last(length));
    const std::vector<WordNet::Sense> senses = m_wordNet.senses(name.lemma);
    if (senses.empty())
        return name;
    WordNet::Lineage& lineage = m_lineages[senses.front()];
    if (lineage.empty())
        lineage = m_wordNet.lineage(senses.front());
    name.lineage = lineage;
    name.isPerson = !m_personSenses.empty() && includes(lineage, m_personSenses.front());
    return name;
}

} // namespace axiomat

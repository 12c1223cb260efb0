#include "learners/text/spellings.h"

#include "learners/text/segments.h"
#include "learners/text/words.h"
#include "model/base/strings.h"

#include <QUrl>
#include <algorithm>

namespace axiomat {
namespace {

using Closeness = NameSpelling::Closeness;

constexpr qsizetype longestAbbreviation = 4;

qsizetype countIn(QStringView text, bool (QChar::*isOfKind)() const)
{
    return std::count_if(text.begin(), text.end(), [&](QChar character) { return (character.*isOfKind)(); });
}

/// "GO_0008150" is an identifier. So is "Q5" if the class has a label, but "Type2Diabetes" never.
bool isOpaque(const QString& name, bool hasLabel)
{
    const qsizetype digits = countIn(name, &QChar::isDigit);
    return hasLabel ? digits > 0 && countIn(name, &QChar::isLower) < 4 * digits
                    : digits > 3 && countIn(name, &QChar::isLower) < digits;
}

bool isEnglishTag(std::string_view language)
{
    return language.empty() || foldedWord(language.substr(0, language.find('-'))) == "en";
}

} // namespace

std::vector<NameSpelling> Speller::spellingsOf(TermId cls)
{
    const Terms& terms = m_ontology->terms();
    std::vector<NameSpelling> spellings;
    bool hasLabel = false;
    for (const TermId property :
         {"rdfs:label"_term, "skos:prefLabel"_term, "skos:altLabel"_term, "oboInOwl:hasExactSynonym"_term}) {
        for (const TermId value : m_ontology->graph().objects(cls, property)) {
            if (!terms.isLiteral(value))
                continue;
            hasLabel = true;
            addName(terms.string(value).simplified(), isEnglishTag(terms.language(value)), spellings);
        }
    }
    const QString local = QUrl::fromPercentEncoding(toQString(localName(terms.text(cls))).toUtf8());
    if (!isOpaque(local, hasLabel))
        addName(local, true, spellings);
    return spellings;
}

std::vector<NameSpelling> Speller::spellingsOfName(const QString& name)
{
    std::vector<NameSpelling> spellings;
    addName(name.simplified(), true, spellings);
    return spellings;
}

bool Speller::isAbbreviation(const QString& name, bool isEnglish) const
{
    if (name.size() > longestAbbreviation || countIn(name, &QChar::isUpper) == 0)
        return false;
    // WordNet has the symbols of the elements too, so "Na" is told from "Cat" by its length.
    return name.size() <= 2 || countIn(name.sliced(1), &QChar::isLower) < name.size() - 1 ||
           (isEnglish && !m_wordNet.knows(name.toLower()) && m_wordNet.lemma({name.toLower()}).isEmpty());
}

void Speller::addName(const QString& name, bool isEnglish, std::vector<NameSpelling>& spellings)
{
    if (countIn(name, &QChar::isLetter) + countIn(name, &QChar::isHighSurrogate) == 0)
        return;
    const std::string text = name.toStdString();
    if (name.size() > 2 && name.endsWith('s') && name[name.size() - 2].isUpper() &&
        isAbbreviation(name.chopped(1), isEnglish)) {
        spellings.push_back({text, Closeness::SameCase, true});
        spellings.push_back({name.chopped(1).toStdString(), Closeness::Derived, true});
        return;
    }
    if (isAbbreviation(name, isEnglish)) {
        // "NO" is nitric oxide, but "No" and "As" start sentences.
        if (countIn(name.sliced(1), &QChar::isUpper) == 0 && isFunctionWord(foldedWord(text)))
            return;
        spellings.push_back({text, Closeness::SameCase, true});
        if (name.size() > 1 && name.back().isUpper())
            spellings.push_back({text + 's', Closeness::Derived, true});
        return;
    }
    if (text.size() > 1)
        addPhrase({text, Closeness::Stated}, isEnglish, spellings);
    if (const QString spaced = name.contains(' ') ? name : spacedName(name); spaced != name)
        addPhrase({spaced.toStdString(), Closeness::Derived}, isEnglish, spellings);
}

void Speller::addPhrase(const NameSpelling& phrase, bool isEnglish, std::vector<NameSpelling>& spellings)
{
    const std::vector<TextSpan> spans = wordsIn(phrase.text);
    QStringList words;
    bool hasContent = false;
    for (const TextSpan span : spans) {
        const std::string word = foldedWord(span.in(phrase.text));
        hasContent = hasContent || !isFunctionWord(word);
        words.append(QString::fromStdString(word));
    }
    if (!hasContent)
        return;
    spellings.push_back(phrase);
    if (!isEnglish)
        return;
    const auto inflect = [&](qsizetype position) {
        const TextSpan span = spans[position];
        for (const QString& form : otherNumberOf(words[position])) {
            std::string text = phrase.text;
            spellings.push_back(
                {text.replace(span.begin, span.end - span.begin, form.toStdString()), Closeness::Derived});
        }
    };
    inflect(words.size() - 1);
    // "heads of state"
    if (const qsizetype headLength = headPhraseOf(words).size(); headLength < words.size())
        inflect(headLength - 1);
}

const QStringList& Speller::otherNumberOf(const QString& word)
{
    if (const auto known = m_otherNumber.constFind(word); known != m_otherNumber.constEnd())
        return *known;
    QStringList forms;
    if (word.size() > 1 && word.back().isLetter() && !isFunctionWord(word.toStdString())) {
        forms = m_wordNet.singularsOf(word);
        if (forms.isEmpty())
            forms = m_wordNet.pluralsOf(word);
        forms.removeIf([](const QString& form) {
            return (form.size() < 3 && form != "ox") || isFunctionWord(form.toStdString());
        });
        forms.removeDuplicates();
    }
    return m_otherNumber[word] = forms;
}

QStringList searchPhrasesOf(const QString& name, Speller& speller)
{
    constexpr qsizetype shortestWord = 3;
    const QString letters = wordsOf(name).join(QString());
    // Two Chinese characters are a whole word.
    const bool isAscii = letters.toUtf8().size() == letters.size();
    if (isAscii && letters.size() < shortestWord)
        return {};
    QStringList phrases;
    for (const NameSpelling& spelling : speller.spellingsOfName(name)) {
        // The index knows no case, so it cannot tell "WHO" from "who".
        if (isFunctionWord(foldedWord(spelling.text)))
            return {};
        phrases.append(QString::fromStdString(spelling.text));
    }
    phrases.removeDuplicates();
    if (const qsizetype spaced = phrases.indexOf(spacedName(name)); spaced > 0)
        phrases.move(spaced, 0);
    return phrases;
}

} // namespace axiomat

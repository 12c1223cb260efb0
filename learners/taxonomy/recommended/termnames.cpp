#include "learners/taxonomy/recommended/termnames.h"

#include "learners/lexicon/wordclasses.h"
#include "learners/text/words.h"

#include <QRegularExpression>
#include <algorithm>

namespace axiomat::isa {

namespace {

std::uint64_t keyOf(Unit unit, WordId word)
{
    return std::uint64_t{unit} << 32U | word;
}

/// "history of art and music" lists nothing at the level of its head, nor does "lyase, acting on bonds".
QStringList listedIn(const QString& label)
{
    static const QRegularExpression conjunction(R"(&|\b(and|or)\b)", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression separator(R"([&,]|\b(and|or)\b)", QRegularExpression::CaseInsensitiveOption);
    const QString spaced = label.contains(' ') ? label : spacedName(label).replace('_', ' ');
    const QStringList before = wordsOf(spaced.left(std::max<qsizetype>(0, spaced.lastIndexOf(conjunction))));
    return before.isEmpty() || headPhraseOf(before).size() < before.size() ? QStringList{label}
                                                                           : spaced.split(separator);
}

} // namespace

// FNV-1a, which is the same on every machine.
Stem stemOf(std::string_view foldedWord)
{
    Stem hash = 2166136261U;
    for (const char byte : foldedWord.substr(0, 6))
        hash = (hash ^ static_cast<unsigned char>(byte)) * 16777619U;
    return hash;
}

FoldedText::FoldedText(std::string_view text) : words(wordsIn(text))
{
    folded.reserve(words.size());
    for (const TextSpan word : words)
        folded.push_back(foldedWord(word.in(text)));
}

TermNames::TermNames(const TermSet& set)
{
    for (TermIndex term = 0; term < set.terms.size(); ++term) {
        TermName name = analyse(set.terms[term].label);
        std::vector<Phrase> spellings{name.words};
        for (const QString& synonym : set.terms[term].synonyms)
            spellings.push_back(intern(synonym));
        for (const Phrase& spelling : spellings) {
            if (const Unit unit = addUnit(spelling); unit != 0 && std::ranges::count(name.units, unit) == 0) {
                name.units.push_back(unit);
                m_units[unit].named.push_back(term);
            }
        }
        for (const Phrase& part : name.isList() ? name.parts : std::vector<Phrase>())
            m_units[addUnit(part)].lists.push_back(term);
        for (const WordId word : name.content)
            addUnit({&word, 1});
        if (!name.words.empty())
            addUnit(std::array{name.head()});
        m_names.push_back(std::move(name));
    }
    const WordNet wordNet;
    for (WordId word = 0; word < m_words.size(); ++word) {
        if (m_words[word].size() > 2 && !isFunctionWord(m_words[word])) {
            for (const QString& plural : wordNet.pluralsOf(QString::fromStdString(m_words[word])))
                m_forms.try_emplace(plural.toStdString(), word);
        }
    }
}

Phrase TermNames::intern(const QString& name)
{
    Phrase phrase;
    for (const QString& word : wordsOf(QString(name).replace('&', " and "))) {
        const std::string form = word.toStdString();
        auto known = m_forms.find(form);
        if (known == m_forms.end()) {
            const std::string singular = isFunctionWord(form) ? form : WordClasses::english().singularOf(form);
            const auto [base, isNew] = m_forms.try_emplace(singular, m_words.size());
            if (isNew)
                m_words.push_back(singular);
            known = m_forms.try_emplace(form, WordId{base->second}).first;
        }
        phrase.push_back(known->second);
    }
    return phrase;
}

TermName TermNames::analyse(const QString& label)
{
    TermName name{intern(label)};
    for (const QString& listed : listedIn(label)) {
        if (const Phrase part = intern(listed); !part.empty()) {
            name.parts.push_back(part);
            name.heads.emplace_back(part.begin(), part.begin() + headPhraseOf(text(part).split(' ')).size());
        }
    }
    if (name.parts.empty() && !name.words.empty())
        name.parts = name.heads = {name.words};
    std::ranges::copy_if(name.words, std::back_inserter(name.content),
                         [&](WordId word) { return !isFunctionWord(m_words[word]); });
    if (name.content.empty())
        name.content = name.words;
    return name;
}

Unit TermNames::addUnit(std::span<const WordId> phrase)
{
    Unit unit = 0;
    for (const WordId word : phrase) {
        unit = m_longer.try_emplace(keyOf(unit, word), m_units.size()).first->second;
        m_units.resize(std::max<std::size_t>(m_units.size(), unit + 1));
    }
    m_units[unit].isWanted = unit != 0;
    return unit;
}

QString TermNames::text(std::span<const WordId> phrase) const
{
    QStringList words;
    for (const WordId word : phrase)
        words.append(QString::fromStdString(m_words[word]));
    return words.join(' ');
}

std::vector<Stem> TermNames::stemsOf(std::span<const WordId> phrase) const
{
    std::vector<Stem> stems;
    for (const WordId word : phrase) {
        if (!isFunctionWord(m_words[word]))
            stems.push_back(stemOf(m_words[word]));
    }
    std::ranges::sort(stems);
    stems.erase(std::unique(stems.begin(), stems.end()), stems.end());
    return stems;
}

std::optional<Unit> TermNames::unitOf(std::span<const WordId> phrase) const
{
    Unit unit = 0;
    for (const WordId word : phrase) {
        const auto longer = m_longer.find(keyOf(unit, word));
        if (longer == m_longer.end())
            return std::nullopt;
        unit = longer->second;
    }
    return m_units[unit].isWanted ? std::optional(unit) : std::nullopt;
}

std::optional<Unit> TermNames::unitOf(const std::string& word) const
{
    const auto known = m_forms.find(word);
    return known == m_forms.end() ? std::nullopt : unitOf(std::span(&known->second, 1));
}

const std::vector<TermIndex>& TermNames::termsOf(Unit unit) const
{
    return isName(unit) ? m_units[unit].named : m_units[unit].lists;
}

std::vector<UnitMention> TermNames::mentionsIn(std::string_view text, std::span<const TextSpan> words,
                                               std::span<const std::string> folded) const
{
    std::vector<UnitMention> mentions;
    std::vector<UnitMention> open;
    for (std::size_t position = 0; position < words.size(); ++position) {
        const auto form = m_forms.find(folded[position]);
        if (form == m_forms.end() ||
            (!open.empty() && !joinsWords(TextSpan{words[position - 1].end, words[position].begin}.in(text))))
            open.clear();
        if (form == m_forms.end())
            continue;
        open.push_back({0, position, position});
        for (UnitMention& begun : open) {
            const auto longer = m_longer.find(keyOf(begun.unit, form->second));
            begun = {longer == m_longer.end() ? 0 : longer->second, begun.first, position + 1};
            if (m_units[begun.unit].isWanted)
                mentions.push_back(begun);
        }
        std::erase_if(open, [](const UnitMention& begun) { return begun.unit == 0; });
    }
    std::ranges::sort(mentions, {}, [](const UnitMention& mention) { return std::pair(mention.first, mention.end); });
    return mentions;
}

std::vector<UnitMention> TermNames::termsAmong(std::span<const UnitMention> mentions) const
{
    std::vector<UnitMention> longest;
    for (const UnitMention& mention : mentions) {
        if (termsOf(mention.unit).empty())
            continue;
        if (!longest.empty() && longest.back().first == mention.first)
            longest.back() = mention;
        else if (longest.empty() || longest.back().end <= mention.first)
            longest.push_back(mention);
    }
    return longest;
}

} // namespace axiomat::isa

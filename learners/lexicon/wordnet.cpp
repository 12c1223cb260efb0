#include "learners/lexicon/wordnet.h"

#include "model/base/strings.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace axiomat {

namespace {

struct Ending {
    const char* plural;
    const char* singular;
};
constexpr auto endings = std::to_array<Ending>({{"s", ""},
                                                {"ses", "s"},
                                                {"xes", "x"},
                                                {"zes", "z"},
                                                {"ches", "ch"},
                                                {"shes", "sh"},
                                                {"men", "man"},
                                                {"ies", "y"}});

/// WordNet lists some Latin plurals, such as "bacteria", only as synonyms of their singular.
constexpr auto latinEndings = std::to_array<Ending>({{"a", "um"}, {"a", "on"}, {"i", "us"}, {"ae", "a"}});

bool comesFirst(const WordNet::Hypernym& left, const WordNet::Hypernym& right)
{
    return left.depth != right.depth ? left.depth > right.depth : left.sense < right.sense;
}

std::vector<std::string_view> entryOf(const WordNetFile& file, const QString& key)
{
    return file.find(QString(key).replace(' ', '_').toStdString());
}

} // namespace

WordNet::WordNet(const QString& folder)
    : m_index(folder + "/index.noun"), m_data(folder + "/data.noun"), m_irregular(folder + "/noun.exc"),
      m_verbs(folder + "/index.verb"), m_adjectives(folder + "/index.adj")
{
    for (const QString& line : toQString(m_irregular.text()).split('\n')) {
        const QStringList forms = line.split(' ', Qt::SkipEmptyParts);
        for (const QString& singular : forms.mid(1))
            m_irregularPlurals.insert(singular, forms.first());
    }
}

bool WordNet::knows(const QString& word) const
{
    return !entryOf(m_index, word).empty() || !entryOf(m_verbs, word).empty() || !entryOf(m_adjectives, word).empty();
}

QStringList WordNet::irregularSingularsOf(const QString& word) const
{
    QStringList forms;
    std::ranges::transform(entryOf(m_irregular, word), std::back_inserter(forms), toQString);
    return forms.mid(1);
}

QStringList WordNet::latinSynonymsOf(const QString& word, bool wantsPlural) const
{
    QStringList synonyms;
    for (const Ending& ending : latinEndings) {
        const QLatin1String own(wantsPlural ? ending.singular : ending.plural);
        if (!word.endsWith(own))
            continue;
        const QString other = word.chopped(own.size()) + (wantsPlural ? ending.plural : ending.singular);
        if (const std::vector<Sense> ownSenses = senses(word);
            std::ranges::find_first_of(ownSenses, senses(other)) != ownSenses.end())
            synonyms.append(other);
    }
    return synonyms;
}

QStringList WordNet::singularsOf(const QString& word) const
{
    if (word == "people")
        return {"person"};
    QStringList singulars = latinSynonymsOf(word, false);
    singulars += irregularSingularsOf(word);
    // The list also has "gas gas", which stops the rules.
    if (singulars.removeAll(word) > 0 || !singulars.isEmpty() || word.endsWith("ss"))
        return singulars;
    // "eyes" and "physics" are both entries, but only "eye" has more senses than its plural.
    const std::size_t ownSenses = senses(word).size();
    for (const Ending& ending : endings) {
        if (const QLatin1String plural(ending.plural); word.endsWith(plural)) {
            if (const QString singular = word.chopped(plural.size()) + ending.singular;
                senses(singular).size() > ownSenses)
                singulars.append(singular);
        }
    }
    if (singulars.isEmpty() && word.endsWith('s') && !word.endsWith("us") && !word.endsWith("is") && !knows(word))
        singulars.append(word.endsWith("ies") ? word.chopped(3) + 'y' : word.chopped(1));
    return singulars;
}

QStringList WordNet::pluralsOf(const QString& word) const
{
    QStringList regular{word + 's'};
    for (const Ending& ending : endings) {
        if (const QLatin1String singular(ending.singular); !singular.isEmpty() && word.endsWith(singular))
            regular.append(word.chopped(singular.size()) + ending.plural);
    }
    if (word.endsWith("sis"))
        regular.append(word.chopped(2) + "es");
    // "news" is no plural of "new".
    regular.removeIf(
        [&](const QString& plural) { return !senses(plural).empty() && !singularsOf(plural).contains(word); });
    if (word == "person")
        regular.append("people");
    return regular + m_irregularPlurals.values(word) + latinSynonymsOf(word, true);
}

QString WordNet::lemma(const QStringList& words) const
{
    if (words.isEmpty())
        return {};
    const QString phrase = words.join(' ');
    QStringList forms{phrase};
    for (const QString& singular : irregularSingularsOf(words.last()))
        forms.append(phrase.chopped(words.last().size()) + singular);
    for (const Ending& ending : endings) {
        if (const QLatin1String plural(ending.plural); phrase.endsWith(plural))
            forms.append(phrase.chopped(plural.size()) + ending.singular);
    }
    const auto known =
        std::ranges::find_if(forms, [&](const QString& form) { return !entryOf(m_index, form).empty(); });
    return known == forms.end() ? QString() : *known;
}

std::vector<WordNet::Sense> WordNet::senses(const QString& lemma) const
{
    return m_index.sensesOf(QString(lemma).replace(' ', '_').toStdString());
}

QString WordNet::name(Sense sense) const
{
    return synonyms(sense).value(0);
}

QStringList WordNet::synonyms(Sense sense) const
{
    QStringList words;
    for (const std::string_view word : m_data.synsetAt(sense).words)
        words.append(toQString(word).replace('_', ' '));
    return words;
}

std::string_view WordNet::gloss(Sense sense) const
{
    std::string_view rest =
        m_data.text().substr(std::min(m_data.text().find("| ", sense), m_data.text().size() - 2) + 2);
    rest = rest.substr(0, rest.find_first_of("\"\n"));
    return rest.substr(0, rest.find_last_not_of(" ;:") + 1);
}

std::vector<WordNet::Sense> WordNet::hypernyms(Sense sense) const
{
    std::string_view line = m_data.text().substr(std::min<std::size_t>(sense, m_data.text().size()));
    line = line.substr(0, line.find('|'));
    // "@" points to a hypernym, and "@i" to the class of an instance.
    std::vector<Sense> found;
    for (std::size_t mark = line.find(" @"); mark != std::string_view::npos; mark = line.find(" @", mark + 1)) {
        const std::string_view target = line.substr(line.find(' ', mark + 1) + 1);
        std::from_chars(target.begin(), target.end(), found.emplace_back());
    }
    return found;
}

std::unordered_map<WordNet::Sense, float> WordNet::sharesBelow() const
{
    // A sense with several hypernyms counts for the first.
    std::unordered_map<Sense, std::pair<Sense, float>> inner;
    float total = 0;
    for (std::size_t start = 0; start < m_data.text().size();
         start = std::min(m_data.text().find('\n', start), m_data.text().size()) + 1) {
        if (m_data.text()[start] == ' ')
            continue;
        ++total;
        std::vector<Sense> above = hypernyms(static_cast<Sense>(start));
        for (Sense sense = above.empty() ? 0 : above.front(); sense != 0;) {
            const auto [known, isNew] = inner.try_emplace(sense);
            if (isNew && !(above = hypernyms(sense)).empty())
                known->second.first = above.front();
            ++known->second.second;
            sense = known->second.first;
        }
    }
    std::unordered_map<Sense, float> shares;
    for (const auto& [sense, entry] : inner)
        shares[sense] = entry.second / total;
    return shares;
}

int WordNet::addLineage(Sense sense, Lineage& lineage) const
{
    if (const auto known = std::ranges::find(lineage, sense, &Hypernym::sense); known != lineage.end())
        return known->depth;
    const std::size_t position = lineage.size();
    lineage.push_back({sense, 1});
    int depth = 1;
    for (const Sense above : hypernyms(sense))
        depth = std::max(depth, addLineage(above, lineage) + 1);
    return lineage[position].depth = depth;
}

WordNet::Lineage WordNet::lineage(Sense sense) const
{
    Lineage found;
    addLineage(sense, found);
    std::ranges::sort(found, comesFirst);
    return found;
}

bool includes(const WordNet::Lineage& lineage, WordNet::Sense sense)
{
    return std::ranges::find(lineage, sense, &WordNet::Hypernym::sense) != lineage.end();
}

const WordNet::Hypernym* lowestCommonHypernym(const WordNet::Lineage& left, const WordNet::Lineage& right)
{
    for (auto one = left.begin(), other = right.begin(); one != left.end() && other != right.end();) {
        if (one->sense == other->sense)
            return &*one;
        ++(comesFirst(*one, *other) ? one : other);
    }
    return nullptr;
}

double wuPalmer(const WordNet::Lineage& left, const WordNet::Lineage& right)
{
    const WordNet::Hypernym* common = lowestCommonHypernym(left, right);
    return common ? 2.0 * common->depth / (left.front().depth + right.front().depth) : 0;
}

} // namespace axiomat

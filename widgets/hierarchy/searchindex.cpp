#include "widgets/hierarchy/searchindex.h"

#include "model/base/strings.h"
#include "model/browsing/trees.h"
#include "model/owl/concepts.h"
#include "model/owl/names.h"

#include <algorithm>
#include <cstring>
#include <set>
#include <tuple>
#include <unordered_set>

namespace axiomat {
namespace {

/// How many more names than asked for are ranked, so that a longer name that starts with the query can win.
constexpr std::size_t candidatesPerHit = 20;

/// Lower case without accents, and with spaces for separators, so that "GO:0008150" finds GO_0008150.
QByteArray folded(const QString& text)
{
    QString plain = text.normalized(QString::NormalizationForm_KD).toCaseFolded();
    plain.removeIf([](QChar character) { return character.unicode() >= 0x300 && character.unicode() < 0x370; });
    for (QChar& character : plain) {
        if (character == '_' || character == ':' || character == '-')
            character = ' ';
    }
    return std::move(plain).simplified().toUtf8();
}

/// The full IRI that a query spells, with or without a prefix; else the query itself.
std::string expanded(const Ontology& ontology, const QString& query)
{
    const Prefixes& prefixes = ontology.context().prefixes;
    const auto prefix = prefixes.find(query.section(':', 0, 0).toStdString());
    return query.contains(':') && prefix != prefixes.end() ? prefix->second + query.section(':', 1).toStdString()
                                                           : query.toStdString();
}

/// 0 for the whole name, 1 for its start, 2 for the start of a word, 3 for anything else.
int distance(std::string_view name, std::string_view query)
{
    if (name.starts_with(query))
        return name.size() == query.size() ? 0 : 1;
    return name.find(' ' + std::string(query)) != std::string_view::npos ? 2 : 3;
}

} // namespace

SearchIndex::SearchIndex(const Ontology& ontology, const Progress& progress)
{
    const Terms& terms = ontology.terms();
    const Names names(ontology);
    const TermId hiddenLabel = skosTerm(terms, "hiddenLabel");
    std::set<std::string_view> languages;
    for (const TermId entity : allEntities(ontology)) {
        progress.checkStop();
        const bool deprecated = ontology.isDeprecated(entity);
        const auto add = [&](TermId name, std::string_view text) {
            const QByteArray key = folded(toQString(text));
            m_entries.push_back({{entity, name}, m_text.size(), static_cast<std::uint32_t>(key.size()), deprecated});
            m_text += viewOf(key);
        };
        for (const TermId name : names.allNames(entity)) {
            add(name, terms.text(name));
            languages.insert(terms.language(name));
        }
        if (hiddenLabel != noTerm) {
            for (const TermId name : ontology.graph().objects(entity, hiddenLabel))
                add(name, terms.text(name));
        }
        add(entity, localName(terms.text(entity)));
    }
    languages.erase("");
    for (const std::string_view language : languages)
        m_languages.append(toQString(language));

    std::ranges::stable_sort(m_entries, {}, &Entry::size);
    std::string sorted;
    sorted.reserve(m_text.size() + m_entries.size());
    for (Entry& entry : m_entries) {
        const std::string_view text = textOf(entry);
        entry.start = sorted.size();
        sorted.append(text).push_back('\n');
    }
    m_text = std::move(sorted);
}

std::vector<SearchHit> SearchIndex::find(const Ontology& ontology, const QString& query, bool withDeprecated,
                                         std::size_t limit, const Collation& collation) const
{
    const std::string iri = expanded(ontology, query.trimmed());
    if (const TermId exact = ontology.terms().findIri(iri); exact != noTerm && isEntity(ontology.kindOf(exact)))
        return {{exact, exact}};

    const QByteArray key = folded(iri.find("://") == std::string::npos ? query : toQString(localName(iri)));
    if (key.isEmpty())
        return {};
    std::vector<std::tuple<int, std::uint32_t, std::string, const Entry*>> ranked;
    for (const Entry* entry : shortestWith(key.split(' '), withDeprecated, limit * candidatesPerHit))
        ranked.emplace_back(distance(textOf(*entry), viewOf(key)), entry->size,
                            collation.keyOf(ontology.terms().string(entry->hit.name)), entry);
    std::ranges::sort(ranked);

    std::vector<SearchHit> hits;
    std::unordered_set<TermId> found;
    for (const auto& [rank, size, order, entry] : ranked) {
        if (hits.size() < limit && found.insert(entry->hit.entity).second)
            hits.push_back(entry->hit);
    }
    return hits;
}

std::vector<const SearchIndex::Entry*> SearchIndex::shortestWith(const QByteArrayList& words, bool withDeprecated,
                                                                 std::size_t most) const
{
    const QByteArray& longest = *std::ranges::max_element(words, {}, &QByteArray::size);
    std::vector<const Entry*> matches;
    for (auto next = m_entries.begin(); next != m_entries.end() && matches.size() < most; ++next) {
        const auto* place = static_cast<const char*>(
            memmem(m_text.data() + next->start, m_text.size() - next->start, longest.data(), longest.size()));
        if (!place)
            break;
        while (m_text.data() + next->start + next->size < place)
            ++next;
        const auto occurs = [text = textOf(*next)](const QByteArray& word) {
            return text.find(viewOf(word)) != std::string_view::npos;
        };
        if ((withDeprecated || !next->deprecated) && std::ranges::all_of(words, occurs))
            matches.push_back(&*next);
    }
    return matches;
}

} // namespace axiomat

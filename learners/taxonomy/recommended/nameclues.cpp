#include "learners/taxonomy/recommended/nameclues.h"

#include "model/base/parallel.h"

#include <algorithm>
#include <cmath>

namespace axiomat::isa {

namespace {

/// Runs of four letters, with a mark at each end of a word.
std::vector<std::uint32_t> letterRunsOf(const TermNames& names, const TermName& name)
{
    std::vector<std::uint32_t> runs;
    for (const WordId word : name.content) {
        const std::string marked = '^' + names.text(word) + '$';
        for (std::size_t first = 0; first + 4 <= marked.size(); ++first)
            runs.push_back(stemOf(std::string_view(marked).substr(first, 4)));
    }
    return runs;
}

} // namespace

NameClues::NameClues(const TermSet& set, const TermNames& names, const Meanings& meanings,
                     const Definitions* definitions, Findings& findings, const Progress& progress)
    : m_names(names)
{
    std::vector<std::vector<std::uint32_t>> letterRuns;
    for (TermIndex term = 0; term < names.size(); ++term) {
        m_stems.push_back(names.stemsOf(names[term].words));
        letterRuns.push_back(letterRunsOf(names, names[term]));
    }
    m_words = rarityBags(m_stems);
    m_letters = rarityBags(std::move(letterRuns));
    const std::vector<Stem> rootStems = set.root ? m_stems[*set.root] : std::vector<Stem>();
    indexParts(rootStems);
    parallelFor(names.size(), [&](std::size_t index) {
        progress.checkStop();
        const auto child = static_cast<TermIndex>(index);
        if (names[child].words.empty())
            return;
        noteEndings(child, findings);
        // Everything is a kind of the root, so "office furniture" covers "office chairs".
        std::vector<Stem> wider = rootStems;
        for (const WordId word : names[child].content)
            std::ranges::copy(meanings.widerThan(word), std::back_inserter(wider));
        if (definitions)
            std::ranges::copy(definitions->stemsOf(child), std::back_inserter(wider));
        noteParaphrases(child, std::move(wider), findings);
    });
}

void NameClues::indexParts(std::span<const Stem> rootStems)
{
    std::unordered_map<Stem, int> counts;
    for (const std::vector<Stem>& stems : m_stems) {
        for (const Stem stem : stems)
            ++counts[stem];
    }
    for (TermIndex term = 0; term < m_names.size(); ++term) {
        const TermName& name = m_names[term];
        for (Phrase part : name.parts) {
            // The first of "kitchen & dining carts" is kitchen carts.
            if (part.size() == 1 && name.parts.back().size() > 1)
                part.push_back(name.head());
            const std::vector<Stem> stems = m_names.stemsOf(part);
            if (!stems.empty() && !std::ranges::equal(stems, rootStems))
                m_partsByRarestStem[std::ranges::min(stems, {}, [&](Stem stem) { return counts[stem]; })].push_back(
                    {term, stems});
        }
    }
}

void NameClues::noteEndings(TermIndex child, Findings& findings) const
{
    const TermName& name = m_names[child];
    // The whole name as a part of a list is the closest, then names by their length, then parts of lists.
    std::vector<std::pair<TermIndex, std::size_t>> endings;
    for (const Phrase& head : name.heads) {
        for (std::span rest(head); !rest.empty(); rest = rest.subspan(1)) {
            const std::optional<Unit> unit = m_names.unitOf(rest);
            if (!unit)
                continue;
            const bool isWhole = rest.size() == name.words.size();
            for (const TermIndex parent : isWhole ? m_names.listsOf(*unit) : m_names.termsOf(*unit)) {
                if (parent == child)
                    continue;
                findings.note({child, parent}, isWhole ? Listed : Ending);
                endings.emplace_back(parent, isWhole || m_names.isName(*unit) ? 2 * rest.size() : 1);
            }
        }
    }
    for (const auto& [parent, closeness] : endings) {
        if (std::ranges::none_of(endings, [own = closeness](const auto& other) { return other.second > own; }))
            findings.note({child, parent}, Head);
    }
    constexpr std::size_t shortestEnd = 4;
    const std::string& head = m_names.text(name.head());
    for (std::size_t cut = 2; cut + shortestEnd <= head.size(); ++cut) {
        if (const std::optional<Unit> unit = m_names.unitOf(head.substr(cut))) {
            for (const TermIndex parent : m_names.termsOf(*unit))
                findings.note({child, parent}, Compound);
        }
    }
}

void NameClues::noteParaphrases(TermIndex child, std::vector<Stem> wider, Findings& findings) const
{
    const std::vector<Stem>& own = m_stems[child];
    wider.insert(wider.end(), own.begin(), own.end());
    std::ranges::sort(wider);
    wider.erase(std::unique(wider.begin(), wider.end()), wider.end());
    for (const Stem stem : wider) {
        const auto parts = m_partsByRarestStem.find(stem);
        if (parts == m_partsByRarestStem.end())
            continue;
        for (const Part& part : parts->second) {
            const IsAEdge edge{child, part.term};
            if (part.stems == own && m_names[part.term].isList())
                findings.note(edge, Listed);
            else if (std::ranges::includes(own, part.stems))
                findings.note(edge, SharedWords);
            else if (std::ranges::includes(wider, part.stems) && !std::ranges::includes(part.stems, own) &&
                     std::ranges::find_first_of(part.stems, own) != part.stems.end())
                findings.note(edge, Paraphrase);
        }
    }
}

void NameClues::measure(IsAEdge edge, Values& values) const
{
    const std::vector<Stem>& child = m_stems[edge.child];
    const std::vector<Stem>& parent = m_stems[edge.parent];
    values[SharedWords] = coverage(m_words[edge.parent], m_words[edge.child]);
    values[Spelling] = cosine(m_letters[edge.child], m_letters[edge.parent]);
    if (values[Listed] == 0 && !child.empty() && parent.size() > child.size() && std::ranges::includes(parent, child))
        values[Narrower] = -1;
    values[LongName] = std::log(2 / (1 + static_cast<float>(std::max<std::size_t>(1, parent.size()))));
    values[ListName] = m_names[edge.parent].isList();
}

} // namespace axiomat::isa

#include "learners/relations/mentionindex.h"

#include "learners/relations/windows.h"
#include "learners/text/nodementions.h"
#include "model/base/tr.h"

#include <algorithm>
#include <atomic>

namespace axiomat {

namespace {

using Window = MentionIndex::Window;
using Sighting = MentionIndex::Sighting;

/// A link may pass over one name, as in "risotto is a dish made from rice".
constexpr std::size_t linkReach = 2;

/// Numbers the lists of names in each sentence of the window, and reads the words between them.
void readLinks(Window& window, std::string_view text, const LinkReader& reader)
{
    const auto between = [&](std::uint32_t begin, std::uint32_t end) { return TextSpan{begin, end}.in(text); };
    std::vector<TextSpan> groups;
    std::size_t firstInSentence = 0;
    const Sighting* previous = nullptr;
    for (Sighting& sighting : window.sightings) {
        sighting.standsAlone = reader.standsAlone(between(sighting.sentence.begin, sighting.span.begin),
                                                  between(sighting.span.end, sighting.sentence.end));
        bool joins = false;
        if (!previous || previous->sentence != sighting.sentence) {
            firstInSentence = groups.size();
        } else if (sighting.span.begin < previous->span.end) {
            joins = true;
        } else {
            const LinkReader::Joint joint = reader.jointOf(between(previous->span.end, sighting.span.begin));
            sighting.isBracketed = joint == LinkReader::Joint::Bracket;
            // After a single name, ", and" opens a new clause.
            joins = sighting.isBracketed || joint == LinkReader::Joint::List ||
                    (joint == LinkReader::Joint::CommaAnd && groups.back() != previous->span);
        }
        if (!joins) {
            for (std::size_t back = 1; back <= std::min(linkReach, groups.size() - firstInSentence); ++back) {
                const TextSpan earlier = groups[groups.size() - back];
                // "Fish soup contains cod" is not about fish.
                if (back > 1 && groups.back().begin <= earlier.end + 1)
                    break;
                if (const auto link = reader.linkOf(between(sighting.sentence.begin, earlier.begin),
                                                    between(earlier.end, sighting.span.begin)))
                    window.links.push_back(
                        {static_cast<int>(groups.size() - back), static_cast<int>(groups.size()), *link});
            }
            groups.push_back(sighting.span);
        }
        groups.back().end = sighting.span.end;
        sighting.group = static_cast<int>(groups.size()) - 1;
        previous = &sighting;
    }
}

Itemset conceptsOf(const std::vector<Sighting>& sightings)
{
    Itemset concepts;
    for (const Sighting& sighting : sightings)
        concepts.push_back(sighting.node);
    std::ranges::sort(concepts);
    concepts.erase(std::unique(concepts.begin(), concepts.end()), concepts.end());
    return concepts;
}

/// Their sections are counted from the document's start.
std::vector<Window> windowsOf(std::size_t document, const std::vector<std::vector<Sighting>>& sentences)
{
    std::vector<Itemset> concepts;
    std::ranges::transform(sentences, std::back_inserter(concepts), conceptsOf);
    std::vector<Window> windows;
    for (SentenceRun& run : mergeSentences(concepts)) {
        Window window{document, run.first / MentionIndex::sectionLength, std::move(run.concepts)};
        for (std::size_t sentence = run.first; sentence < run.end; ++sentence)
            std::ranges::copy(sentences[sentence], std::back_inserter(window.sightings));
        windows.push_back(std::move(window));
    }
    return windows;
}

} // namespace

MentionIndex::MentionIndex(const Reasoner& reasoner, const Corpus& corpus, const LinkReader& reader,
                           const Progress& progress)
    : m_taxonomy(reasoner.taxonomy(progress)), m_usages(m_taxonomy.size())
{
    const Ontology& ontology = *reasoner.ontology();
    const ClassMatcher matcher(ontology, progress);
    const auto sightingsIn = [&](const CorpusText& text, TextSpan sentence) {
        std::vector<Sighting> sightings;
        for (const auto& [node, span] : nodeMentionsIn(sentence.in(text.text), matcher, m_taxonomy))
            sightings.push_back({node, {sentence.begin + span.begin, sentence.begin + span.end}, sentence});
        return sightings;
    };

    std::vector<std::vector<Window>> byDocument(corpus.documents().size());
    std::atomic<qint64> skipped = 0;
    const auto read = [&](std::size_t document, const CorpusText& text) {
        std::vector<std::vector<Sighting>> sentences;
        for (const TextSpan sentence : text.sentences) {
            progress.checkStop();
            sentences.push_back(sightingsIn(text, sentence));
            if (sentences.back().size() > maxMentions) {
                sentences.back().clear();
                ++skipped;
            }
        }
        byDocument[document] = windowsOf(document, sentences);
        for (Window& window : byDocument[document])
            readLinks(window, text.text, reader);
    };
    corpus.forEachText(read, Tr::tr("Finding classes in the documents"), progress);
    m_skippedSentences = skipped;

    for (std::vector<Window>& windows : byDocument) {
        progress.checkStop();
        addDocument(std::move(windows));
    }
    for (Item node = 0; node < m_taxonomy.size(); ++node) {
        if (m_usages[node].windows.empty())
            continue;
        m_concepts.push_back(node);
        m_usages[node].cls =
            *std::ranges::find_if(m_taxonomy.members(node), [&](TermId cls) { return !ontology.isDeprecated(cls); });
    }
}

void MentionIndex::addDocument(std::vector<Window> windows)
{
    std::optional<std::size_t> current;
    for (Window& window : windows) {
        if (std::exchange(current, window.section) != window.section)
            m_sections.emplace_back();
        window.section = m_sections.size() - 1;
        Section& section = m_sections.back();
        for (const Sighting& sighting : window.sightings) {
            Usage& usage = m_usages[sighting.node];
            section.mostMentions = std::max(section.mostMentions, ++section.mentions[sighting.node]);
            usage.longestName = std::max(usage.longestName, sighting.span.end - sighting.span.begin);
        }
        for (const Item node : window.concepts)
            m_usages[node].windows.push_back(m_windows.size());
        m_windows.push_back(std::move(window));
    }
}

} // namespace axiomat

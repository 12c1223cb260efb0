#include "learners/lexicon/thesaurus.h"

#include <algorithm>

namespace axiomat {

namespace {

constexpr std::size_t sensesRead = 4;

std::string lowered(std::string_view word)
{
    return QByteArray(word.data(), std::ssize(word)).toLower().toStdString();
}

} // namespace

Thesaurus::Thesaurus(const QString& folder)
    : m_indexes{WordNetFile(folder + "/index.noun"), WordNetFile(folder + "/index.adj"),
                WordNetFile(folder + "/index.verb")},
      m_data{WordNetFile(folder + "/data.noun"), WordNetFile(folder + "/data.adj"), WordNetFile(folder + "/data.verb")},
      m_irregularVerbs(folder + "/verb.exc")
{
}

const WordNetFile& Thesaurus::dataOf(char partOfSpeech) const
{
    return m_data[partOfSpeech == 'n' ? 0 : partOfSpeech == 'v' ? 2 : 1];
}

Thesaurus::Entry Thesaurus::lookUp(std::string_view word) const
{
    Entry entry;
    for (std::size_t part = 0; part < m_indexes.size(); ++part) {
        const std::vector<std::uint32_t> senses = m_indexes[part].sensesOf(word);
        (part == 0 ? entry.isNoun : entry.isOther) |= !senses.empty();
        for (std::size_t rank = 0; rank < std::min(senses.size(), sensesRead); ++rank) {
            const WordNetFile::Synset synset = m_data[part].synsetAt(senses[rank]);
            for (const std::string_view synonym : synset.words)
                entry.related.push_back({lowered(synonym), rank == 0 ? Tie::Synonym : Tie::RarerSynonym});
            addPointers(word, synset, part == 0 && rank < 2, entry);
        }
    }
    std::erase_if(entry.related, [&](const Related& related) { return related.word == word; });
    return entry;
}

void Thesaurus::addPointers(std::string_view word, const WordNetFile::Synset& synset, bool withHypernyms,
                            Entry& entry) const
{
    for (const WordNetFile::Pointer& pointer : synset.pointers) {
        const auto targets = [&] { return dataOf(pointer.partOfSpeech).synsetAt(pointer.target).words; };
        const bool isOwn = pointer.fromWord - 1 < synset.words.size() && synset.words[pointer.fromWord - 1] == word;
        if (pointer.symbol == "\\" && pointer.partOfSpeech == 'n') {
            const std::vector<std::string_view> nouns = targets();
            for (std::size_t position = 0; position < std::min<std::size_t>(nouns.size(), 2); ++position)
                entry.related.push_back({lowered(nouns[position]), Tie::Pertainym});
        } else if (pointer.symbol == "+" && pointer.partOfSpeech != 'r' && isOwn) {
            if (const std::vector<std::string_view> forms = targets(); pointer.toWord - 1 < forms.size())
                entry.related.push_back({lowered(forms[pointer.toWord - 1]), Tie::Derivation});
        } else if (pointer.symbol == "@" && withHypernyms) {
            for (const std::string_view wider : targets())
                entry.related.push_back({lowered(wider), Tie::Hypernym});
        }
    }
}

std::string_view Thesaurus::irregularVerbOf(std::string_view form) const
{
    const std::vector<std::string_view> forms = m_irregularVerbs.find(form);
    return forms.size() > 1 && m_indexes[0].find(form).empty() ? forms[1] : std::string_view();
}

} // namespace axiomat

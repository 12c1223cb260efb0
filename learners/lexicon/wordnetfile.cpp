#include "learners/lexicon/wordnetfile.h"

#include "model/base/error.h"
#include "model/base/tr.h"

#include <charconv>
#include <span>

namespace axiomat {

namespace {

std::uint32_t numberIn(std::string_view field, int base = 10)
{
    std::uint32_t number = 0;
    std::from_chars(field.begin(), field.end(), number, base);
    return number;
}

} // namespace

WordNetFile::WordNetFile(const QString& path) : m_file(path)
{
    const uchar* bytes = m_file.open(QIODevice::ReadOnly) ? m_file.map(0, m_file.size()) : nullptr;
    if (!bytes)
        throw Error(Tr::tr("WordNet cannot be read (%1). Install the package wordnet-base.").arg(m_file.errorString()),
                    path);
    m_text = {reinterpret_cast<const char*>(bytes), static_cast<std::size_t>(m_file.size())};
}

std::vector<std::string_view> WordNetFile::fieldsAt(std::size_t offset) const
{
    std::string_view line = m_text.substr(std::min(offset, m_text.size()));
    line = line.substr(0, line.find('\n'));
    line = line.substr(0, line.find('|'));
    std::vector<std::string_view> fields;
    fields.reserve(line.size() / 4);
    while (!line.empty()) {
        const std::size_t end = std::min(line.find(' '), line.size());
        if (end > 0)
            fields.push_back(line.substr(0, end));
        line.remove_prefix(std::min(end + 1, line.size()));
    }
    return fields;
}

std::vector<std::string_view> WordNetFile::find(std::string_view key) const
{
    const std::string wanted = std::string(key) + ' ';
    std::size_t low = 0;
    std::size_t high = key.empty() ? 0 : m_text.size();
    while (low < high) {
        const std::size_t middle = (low + high) / 2;
        const std::size_t start = m_text.substr(0, middle).rfind('\n') + 1;
        const int order = m_text.substr(start, wanted.size()).compare(wanted);
        if (order == 0)
            return fieldsAt(start);
        if (order > 0)
            high = start;
        else
            low = std::min(m_text.find('\n', middle), high) + 1;
    }
    return {};
}

std::vector<std::uint32_t> WordNetFile::sensesOf(std::string_view key) const
{
    // lemma, part of speech, number of senses, …, the senses
    const std::vector<std::string_view> fields = find(key);
    std::vector<std::uint32_t> senses;
    const std::size_t count = fields.size() > 2 ? std::min<std::size_t>(numberIn(fields[2]), fields.size()) : 0;
    for (const std::string_view field : std::span(fields).last(count))
        senses.push_back(numberIn(field));
    return senses;
}

WordNetFile::Synset WordNetFile::synsetAt(std::uint32_t offset) const
{
    // offset, file, part of speech, number of words in hexadecimal, each word with an id, number of pointers, …
    const std::vector<std::string_view> fields = fieldsAt(offset);
    const auto field = [&](std::size_t position) { return position < fields.size() ? fields[position] : " "; };
    Synset synset;
    std::size_t next = 4;
    // An adjective may carry a mark such as "(p)".
    for (std::uint32_t count = numberIn(field(3), 16); count > 0; --count, next += 2)
        synset.words.push_back(field(next).substr(0, field(next).find('(')));
    for (std::uint32_t count = numberIn(field(next++)); count > 0; --count, next += 4) {
        const std::uint32_t ends = numberIn(field(next + 3), 16);
        synset.pointers.push_back(
            {field(next), numberIn(field(next + 1)), field(next + 2).front(), ends >> 8U, ends & 0xffU});
    }
    return synset;
}

} // namespace axiomat

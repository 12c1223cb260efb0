#pragma once

#include <QFile>
#include <cstdint>
#include <string_view>
#include <vector>

namespace axiomat {

/// One of WordNet's files, mapped and searched in place. Underscores join the words of a key. Any thread may read it.
class WordNetFile {
public:
    struct Pointer {
        std::string_view symbol;
        std::uint32_t target;
        char partOfSpeech;
        /// The words that it joins, counted from 1; 0 if it joins the synsets.
        std::size_t fromWord;
        std::size_t toWord;
    };
    struct Synset {
        std::vector<std::string_view> words;
        std::vector<Pointer> pointers;
    };

    /// Throws Error if it is missing.
    explicit WordNetFile(const QString& path);

    std::string_view text() const { return m_text; }
    /// The fields of the line whose first field is `key`, if there is one. The lines must be sorted.
    std::vector<std::string_view> find(std::string_view key) const;
    /// In an index: the offsets of a word's synsets, most frequent first.
    std::vector<std::uint32_t> sensesOf(std::string_view key) const;
    /// In a data file.
    Synset synsetAt(std::uint32_t offset) const;

private:
    /// Up to the gloss.
    std::vector<std::string_view> fieldsAt(std::size_t offset) const;

    QFile m_file;
    std::string_view m_text;
};

} // namespace axiomat

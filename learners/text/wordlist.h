#pragma once

#include "model/base/files.h"

#include <QList>
#include <set>
#include <string>

namespace axiomat {

/// One of the lists in resources/words, which have a word on each line.
class WordList {
public:
    explicit WordList(const QString& name)
    {
        for (const QByteArray& word : readFile(":/words/" + name + ".txt").trimmed().split('\n'))
            m_words.insert(word.toStdString());
    }

    bool contains(std::string_view word) const { return m_words.contains(word); }

private:
    std::set<std::string, std::less<>> m_words;
};

} // namespace axiomat

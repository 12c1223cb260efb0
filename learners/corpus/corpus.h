#pragma once

#include "learners/text/segments.h"
#include "model/base/error.h"
#include "model/base/progress.h"
#include "model/review/passage.h"

#include <QStringList>
#include <memory>

namespace axiomat {

struct CorpusEntry {
    QString path;    ///< absolute
    qint64 line = 0; ///< in a JSON Lines file; else 0
    QString name;    ///< the file's name without its extension; in a JSON Lines file, the title
    QString title;
    qint64 sentenceCount = 0;
    QString url; ///< these two as in Passage
    QString date;
};

struct CorpusText {
    std::string text;
    std::vector<TextSpan> sentences;
};

/// A sentence as evidence. The spans are in the document's text.
Passage passageOf(const CorpusEntry& entry, const CorpusText& text, TextSpan sentence,
                  const std::vector<TextSpan>& highlights);

class Corpus;
using CorpusPtr = std::shared_ptr<const Corpus>;

/// Some folders and files as cleaned, indexed text. The index is one SQLite database in the user's cache, shared by
/// all corpora and processes. Any threads may use a Corpus at once. Once a file that it holds has been indexed anew,
/// asking for that text, or searching, throws Error.
class Corpus {
public:
    /// Reads only the files that are new or have changed. A bad document is skipped; a path that does not exist is an
    /// Error. Throws Cancelled, and keeps what it had indexed by then.
    static CorpusPtr open(const QStringList& paths, const Progress& progress = {});
    ~Corpus();
    /// Empties the index of all corpora.
    static void clearCache(const Progress& progress = {});

    /// By path and line. A document is known by its position here.
    const std::vector<CorpusEntry>& documents() const;
    /// The files and lines that were left out, and why.
    const std::vector<Diagnostic>& skipped() const;
    /// How many files this opening had to read.
    qint64 filesRead() const;
    /// Of the content, for the provenance of a run.
    QString digest() const;

    CorpusText textOf(std::size_t document) const;
    /// Calls `visit` with every document, on all cores and in no set order.
    void forEachText(const std::function<void(std::size_t document, const CorpusText&)>& visit, const QString& stage,
                     const Progress& progress) const;

    /// The documents that have all these phrases, ascending. Phrases are plain text, never query syntax. They match
    /// in any case, but in no other inflection, and across punctuation only where they have some too.
    std::vector<std::size_t> documentsWith(const QStringList& phrases) const;
    /// The documents that have a folded word, in no set order, and how often each does.
    std::vector<std::pair<std::size_t, int>> countsOf(std::string_view word) const;
    /// Up to `limit` sentences that have all these phrases, which are highlighted.
    std::vector<Passage> passagesWith(const QStringList& phrases, std::size_t limit) const;
    /// The same in the given documents, for sentences that have any one phrase of each group.
    std::vector<Passage> passagesIn(const std::vector<std::size_t>& documents, const std::vector<QStringList>& groups,
                                    std::size_t limit) const;
    /// passageOf() for one of its documents.
    Passage passageAt(std::size_t document, const CorpusText& text, TextSpan sentence,
                      const std::vector<TextSpan>& highlights) const;

private:
    struct State;
    explicit Corpus(std::unique_ptr<State> state);
    std::unique_ptr<State> m_state;
};

} // namespace axiomat

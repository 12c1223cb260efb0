#include "learners/corpus/corpus.h"

#include "learners/corpus/documentfiles.h"
#include "learners/corpus/indexing.h"
#include "learners/corpus/indexterms.h"
#include "model/base/files.h"
#include "model/base/parallel.h"
#include "model/base/strings.h"
#include "model/base/tr.h"

#include <QFileInfo>
#include <algorithm>
#include <atomic>
#include <mutex>
#include <tuple>
#include <unordered_map>

namespace axiomat {
namespace {

Error errorOf(const DatabaseFault& fault)
{
    return Error(Tr::tr("The index of documents cannot be used (%1).").arg(fault.cause), TextIndex::path());
}

Error changedError(const QString& path)
{
    return Error(Tr::tr("The document changed, or left the index, after the corpus was opened. Try again."), path);
}

struct IndexTerms {
    explicit IndexTerms(std::string_view text)
    {
        forEachIndexTerm(text, [&](std::string_view term, TextSpan span) {
            terms.emplace_back(term);
            spans.push_back(span);
        });
    }

    std::vector<std::string> terms;
    std::vector<TextSpan> spans;
};

/// Where the phrases stand in a sentence of `text`; nowhere unless one of each group does.
std::vector<TextSpan> placesOf(const std::vector<std::vector<IndexTerms>>& groups, std::string_view text,
                               TextSpan sentence)
{
    const IndexTerms found(sentence.in(text));
    std::vector<TextSpan> places;
    for (const std::vector<IndexTerms>& group : groups) {
        const std::size_t placesBefore = places.size();
        for (const IndexTerms& phrase : group) {
            const std::size_t length = phrase.terms.size();
            for (std::size_t first = 0; length > 0 && first + length <= found.terms.size(); ++first) {
                if (std::equal(phrase.terms.begin(), phrase.terms.end(), &found.terms[first])) {
                    places.push_back({sentence.begin + found.spans[first].begin,
                                      sentence.begin + found.spans[first + length - 1].end});
                }
            }
        }
        if (places.size() == placesBefore)
            return {};
    }
    return places;
}

/// Where each batch of documents starts, and then their end. Taking the index costs more than reading a short text.
std::vector<std::size_t> batchStartsOf(const std::vector<CorpusEntry>& documents)
{
    constexpr qint64 sentencesPerBatch = 500;
    std::vector<std::size_t> starts{0};
    qint64 sentences = 0;
    for (std::size_t end = 1; end <= documents.size(); ++end) {
        sentences += documents[end - 1].sentenceCount;
        if (sentences >= sentencesPerBatch || end == documents.size()) {
            starts.push_back(end);
            sentences = 0;
        }
    }
    return starts;
}

} // namespace

struct Corpus::State {
    struct Place {
        qint64 row;
        ReadingId reading;
    };

    State(const DocumentFiles& files, const Progress& progress) : index(progress), skipped(files.skipped)
    {
        if (!isUpToDate(index, files.paths)) {
            const SaveLock lock(TextIndex::path(), progress);
            filesRead = updateIndex(index, files.paths, progress);
        }
        const auto snapshot = index.database().snapshot();
        load(files.paths, progress);
        index.database().setProgress({});
    }

    void load(const QStringList& paths, const Progress& progress)
    {
        const QHash<QString, IndexedFile> files = index.files();
        std::string content;
        for (const QString& path : paths) {
            progress.checkStop();
            const auto file = files.find(path);
            if (file == files.end())
                throw changedError(path);
            std::ranges::copy(index.skippedOf(path, file->reading), std::back_inserter(skipped));
            std::vector<IndexedDocument> inFile = index.documentsOf(path, file->reading);
            if (!inFile.empty())
                append(content, QFileInfo(path).fileName().toStdString(), '\0', file->digest);
            for (IndexedDocument& document : inFile) {
                documentAtRow[document.row] = documents.size();
                places.push_back({document.row, file->reading});
                documents.push_back(std::move(document.entry));
            }
        }
        digest = digestOf(content);
        std::ranges::stable_sort(skipped, {}, [](const Diagnostic& part) { return std::tie(part.file, part.line); });
    }

    /// Gives `work` the index, for this thread alone and in one state.
    template <typename Work>
    auto read(const Work& work)
    {
        const std::scoped_lock lock(mutex);
        try {
            const auto snapshot = index.database().snapshot();
            return work();
        } catch (const DatabaseFault& fault) {
            if (fault.isDamage)
                index.database().forgetVersion();
            throw errorOf(fault);
        }
    }

    /// Within read().
    CorpusText textOf(std::size_t document) const
    {
        const Place place = places.at(document);
        std::optional<CorpusText> text = index.textAt(place.row, place.reading);
        if (!text)
            throw changedError(documents[document].path);
        return std::move(*text);
    }

    /// Throws Error if a search would miss a document.
    void checkUnchanged()
    {
        const qint64 version = index.database().integer("PRAGMA data_version");
        if (checkedVersion == version)
            return;
        for (std::size_t document = 0; document < places.size(); ++document) {
            const ReadingId reading = places[document].reading;
            if ((document == 0 || places[document - 1].reading != reading) && !index.holds(reading))
                throw changedError(documents[document].path);
        }
        checkedVersion = version;
    }

    std::mutex mutex;
    TextIndex index;
    std::optional<qint64> checkedVersion;
    std::vector<CorpusEntry> documents;
    std::vector<Place> places;
    std::unordered_map<qint64, std::size_t> documentAtRow;
    std::vector<Diagnostic> skipped;
    qint64 filesRead = 0;
    QString digest;
};

Corpus::Corpus(std::unique_ptr<State> state) : m_state(std::move(state)) {}

Corpus::~Corpus() = default;

CorpusPtr Corpus::open(const QStringList& paths, const Progress& progress)
{
    const DocumentFiles files = documentFilesIn(paths, progress);
    for (bool isRebuilt = false;; isRebuilt = true) {
        try {
            return CorpusPtr(new Corpus(std::make_unique<State>(files, progress)));
        } catch (const DatabaseFault& fault) {
            if (isRebuilt || !fault.isDamage)
                throw errorOf(fault);
        }
        clearCache(progress);
    }
}

void Corpus::clearCache(const Progress& progress)
{
    const SaveLock lock(TextIndex::path(), progress);
    try {
        TextIndex(progress).rebuild();
    } catch (const DatabaseFault& fault) {
        throw errorOf(fault);
    }
}

const std::vector<CorpusEntry>& Corpus::documents() const
{
    return m_state->documents;
}

const std::vector<Diagnostic>& Corpus::skipped() const
{
    return m_state->skipped;
}

qint64 Corpus::filesRead() const
{
    return m_state->filesRead;
}

QString Corpus::digest() const
{
    return m_state->digest;
}

CorpusText Corpus::textOf(std::size_t document) const
{
    return m_state->read([&] { return m_state->textOf(document); });
}

void Corpus::forEachText(const std::function<void(std::size_t document, const CorpusText&)>& visit,
                         const QString& stage, const Progress& progress) const
{
    const std::vector<std::size_t> starts = batchStartsOf(documents());
    std::atomic<std::size_t> done = 0;
    parallelFor(starts.size() - 1, [&](std::size_t batch) {
        progress.checkStop();
        std::vector<CorpusText> texts;
        m_state->read([&] {
            for (std::size_t document = starts[batch]; document < starts[batch + 1]; ++document)
                texts.push_back(m_state->textOf(document));
        });
        for (std::size_t offset = 0; offset < texts.size(); ++offset) {
            progress.report(stage, static_cast<double>(done++) / static_cast<double>(documents().size()));
            visit(starts[batch] + offset, texts[offset]);
        }
    });
}

std::vector<std::size_t> Corpus::documentsWith(const QStringList& phrases) const
{
    if (phrases.isEmpty() ||
        std::ranges::any_of(phrases, [](const QString& phrase) { return wordsIn(phrase.toStdString()).empty(); }))
        return {};
    const std::vector<qint64> rows = m_state->read([&] {
        m_state->checkUnchanged();
        return m_state->index.rowsWith(phrases);
    });
    std::vector<std::size_t> found;
    for (const qint64 row : rows) {
        if (const auto own = m_state->documentAtRow.find(row); own != m_state->documentAtRow.end())
            found.push_back(own->second);
    }
    std::ranges::sort(found);
    return found;
}

std::vector<std::pair<std::size_t, int>> Corpus::countsOf(std::string_view word) const
{
    const auto byRow = m_state->read([&] {
        m_state->checkUnchanged();
        return m_state->index.countsOf(word);
    });
    std::vector<std::pair<std::size_t, int>> counts;
    for (const auto& [row, count] : byRow) {
        if (const auto own = m_state->documentAtRow.find(row); own != m_state->documentAtRow.end())
            counts.emplace_back(own->second, count);
    }
    return counts;
}

std::vector<Passage> Corpus::passagesWith(const QStringList& phrases, std::size_t limit) const
{
    std::vector<QStringList> groups;
    for (const QString& phrase : phrases)
        groups.push_back({phrase});
    return passagesIn(documentsWith(phrases), groups, limit);
}

std::vector<Passage> Corpus::passagesIn(const std::vector<std::size_t>& documents,
                                        const std::vector<QStringList>& groups, std::size_t limit) const
{
    std::vector<std::vector<IndexTerms>> wanted(groups.size());
    for (std::size_t group = 0; group < groups.size(); ++group) {
        for (const QString& phrase : groups[group])
            wanted[group].emplace_back(phrase.toStdString());
    }
    std::vector<Passage> passages;
    for (const std::size_t document : documents) {
        const CorpusText text = textOf(document);
        for (const TextSpan sentence : text.sentences) {
            if (passages.size() == limit)
                return passages;
            if (const std::vector<TextSpan> places = placesOf(wanted, text.text, sentence); !places.empty())
                passages.push_back(passageAt(document, text, sentence, places));
        }
    }
    return passages;
}

Passage Corpus::passageAt(std::size_t document, const CorpusText& text, TextSpan sentence,
                          const std::vector<TextSpan>& highlights) const
{
    return passageOf(documents().at(document), text, sentence, highlights);
}

Passage passageOf(const CorpusEntry& entry, const CorpusText& text, TextSpan sentence,
                  const std::vector<TextSpan>& highlights)
{
    Passage passage{.text = toQString(sentence.in(text.text)),
                    .path = entry.path,
                    .line = entry.line,
                    .title = entry.title,
                    .offset = sentence.begin,
                    .url = entry.url,
                    .date = entry.date};
    const auto positionOf = [&](std::uint32_t offset) {
        const TextSpan before{sentence.begin, std::clamp(offset, sentence.begin, sentence.end)};
        return static_cast<int>(toQString(before.in(text.text)).size());
    };
    std::vector<TextSpan> sorted = highlights;
    std::ranges::sort(sorted, {}, [](TextSpan span) { return std::pair(span.begin, ~span.end); });
    int covered = 0;
    for (const TextSpan highlight : sorted) {
        const int start = std::max(covered, positionOf(highlight.begin));
        if (const int end = positionOf(highlight.end); start < end) {
            passage.highlights.append({start, end - start});
            covered = end;
        }
    }
    return passage;
}

} // namespace axiomat

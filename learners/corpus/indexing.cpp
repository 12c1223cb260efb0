#include "learners/corpus/indexing.h"

#include "learners/corpus/documentfiles.h"
#include "model/base/parallel.h"
#include "model/base/tr.h"

#include <QCryptographicHash>
#include <QElapsedTimer>
#include <QFileInfo>
#include <QRandomGenerator>
#include <QSet>
#include <algorithm>
#include <atomic>
#include <mutex>

namespace axiomat {
namespace {

struct Changes {
    std::vector<ReadingId> stale;
    QStringList unread;
};

Changes changesFor(const TextIndex& index, const QStringList& paths)
{
    Changes changes;
    const QHash<QString, IndexedFile> files = index.files();
    QSet<QString> fresh;
    for (auto file = files.begin(); file != files.end(); ++file) {
        if (!file->stamp.empty() && file->stamp == stampOf(file.key()))
            fresh.insert(file.key());
        else
            changes.stale.push_back(file->reading);
    }
    std::ranges::copy_if(paths, std::back_inserter(changes.unread),
                         [&](const QString& path) { return !fresh.contains(path); });
    return changes;
}

/// Lets threads write in turn, and commits now and then, so that a crash loses little.
class Writer {
public:
    explicit Writer(TextIndex& index) : m_index(&index)
    {
        index.database().execute("PRAGMA synchronous = NORMAL");
        index.database().execute("PRAGMA journal_size_limit = 0");
        begin();
    }

    void write(const std::function<void(TextIndex&)>& change)
    {
        constexpr qint64 msPerTransaction = 2000;
        const std::scoped_lock lock(m_mutex);
        if (m_failure)
            std::rethrow_exception(m_failure);
        try {
            change(*m_index);
            if (m_sinceBegin.hasExpired(msPerTransaction)) {
                commit();
                begin();
            }
        } catch (...) {
            // Half a change must be neither built on nor committed.
            m_failure = std::current_exception();
            throw;
        }
    }

    void commit()
    {
        if (m_failure)
            std::rethrow_exception(m_failure);
        m_index->database().execute("COMMIT");
    }

private:
    void begin()
    {
        m_index->database().execute("BEGIN IMMEDIATE");
        m_sinceBegin.start();
    }

    TextIndex* m_index;
    std::mutex m_mutex;
    std::exception_ptr m_failure;
    QElapsedTimer m_sinceBegin;
};

void indexFile(const QString& path, Writer& writer, const std::function<void(std::size_t bytes)>& advance,
               const Progress& progress)
{
    // Stamped first, so that a change while it is read shows next time.
    IndexedFile file{static_cast<ReadingId>(QRandomGenerator::system()->generate64() >> 1U), stampOf(path)};
    QCryptographicHash digest(QCryptographicHash::Sha256);
    std::vector<Diagnostic> skipped;
    bool hasDocuments = false;
    const auto take = [&](const ExtractedText& document) {
        advance(document.text.size());
        if (document.text.size() > maxDocumentBytes) {
            skipped.push_back({Tr::tr("The document has more than %1 MB of text.").arg(maxDocumentBytes >> 20U), path,
                               document.line});
            return;
        }
        const std::vector<TextSpan> sentences = sentencesIn(document.text);
        if (sentences.empty()) {
            skipped.push_back({Tr::tr("The document has no text."), path, document.line});
            return;
        }
        digest.addData(document.title.toUtf8() + '\0' + QByteArray::number(document.text.size()) + '\0');
        digest.addData(QByteArrayView(document.text));
        writer.write([&](TextIndex& index) { index.addDocument(file.reading, document, sentences); });
        hasDocuments = true;
    };
    try {
        std::ranges::copy(extractTexts(path, take, progress), std::back_inserter(skipped));
        if (!hasDocuments && skipped.empty())
            skipped.push_back({Tr::tr("The document has no text.")});
        file.digest = digest.result().toStdString();
    } catch (const Error& error) {
        skipped = {error.diagnostic()};
        if (hasDocuments)
            writer.write([&](TextIndex& index) { index.remove(file.reading); });
    }
    writer.write([&](TextIndex& index) { index.addFile(path, file, skipped); });
}

void indexFiles(const QStringList& paths, Writer& writer, const Progress& progress)
{
    const QString stage = Tr::tr("Reading the documents");
    std::vector<qint64> sizes;
    double total = 1;
    for (const QString& path : paths)
        total += static_cast<double>(sizes.emplace_back(QFileInfo(path).size()));
    std::atomic<qint64> done = 0;
    parallelFor(sizes.size(), [&](std::size_t file) {
        qint64 left = sizes[file];
        const auto advance = [&](std::size_t bytes) {
            const qint64 step = std::min(left, static_cast<qint64>(bytes));
            left -= step;
            progress.report(stage, static_cast<double>(done += step) / total);
        };
        advance(0);
        indexFile(paths[static_cast<qsizetype>(file)], writer, advance, progress);
        done += left;
    });
}

} // namespace

bool isUpToDate(const TextIndex& index, const QStringList& paths)
{
    if (!index.isCurrent())
        return false;
    const Changes changes = changesFor(index, paths);
    return changes.stale.empty() && changes.unread.isEmpty();
}

qint64 updateIndex(TextIndex& index, const QStringList& paths, const Progress& progress)
{
    if (!index.isCurrent())
        index.rebuild();
    const Changes changes = changesFor(index, paths);
    Writer writer(index);
    index.removeUnfinished();
    try {
        for (const ReadingId reading : changes.stale) {
            progress.report(Tr::tr("Forgetting changed documents"));
            writer.write([&](TextIndex& written) { written.remove(reading); });
        }
        indexFiles(changes.unread, writer, progress);
    } catch (const Cancelled&) {
        writer.commit();
        throw;
    }
    writer.commit();
    return changes.unread.size();
}

} // namespace axiomat

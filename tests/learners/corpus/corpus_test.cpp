#include "learners/core/commonparameters.h"
#include "learners/core/learners.h"
#include "learners/corpus/mentioncounts.h"
#include "learners/corpus/textindex.h"
#include "model/base/files.h"
#include "model/base/parallel.h"
#include "tests/support/fixtures.h"

#include <QDir>
#include <QTest>
#include <sys/stat.h>

using namespace axiomat;
using namespace axiomat::test;

namespace {

using Found = std::vector<std::size_t>;

class SilentLearner : public Learner {
public:
    LearnerInfo describe() const override { return {.id = "silent", .parameters = {corpusParameter()}}; }
    RunResult run(const Reasoner&, const Arguments&, const QSet<QString>&, const RunContext&) const override
    {
        return {};
    }
};

QString namesIn(const Corpus& corpus)
{
    QStringList names;
    for (const CorpusEntry& entry : corpus.documents())
        names << entry.name;
    return names.join('|');
}

qint64 rowsWith(const QString& phrase)
{
    return std::ssize(TextIndex({}).rowsWith({phrase}));
}

} // namespace

class CorpusTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_scratch.emplace();
        qputenv("XDG_CACHE_HOME", m_scratch->path("cache").toUtf8());
        write("a.txt", "Cats chase mice. A cat, food and GRÖSSE.\n");
        write("sub/b.txt", "Dogs eat the größte cat food near \"Größe\".\n");
    }

    void visitsEachOfManyDocumentsOnce()
    {
        QByteArray lines;
        for (int line = 0; line < 700; ++line)
            lines += '{' + ("\"text\": \"One here. Number " + QByteArray::number(line)) + "\"}\n";
        const CorpusPtr corpus = Corpus::open({m_scratch->write("many.jsonl", lines)});
        std::vector<std::string> seen(700);
        corpus->forEachText([&](std::size_t document, const CorpusText& text) { seen.at(document) += text.text; }, {},
                            {});
        for (std::size_t document = 0; document < seen.size(); ++document)
            QCOMPARE(QString::fromStdString(seen[document]).trimmed(), QString("One here. Number %1").arg(document));
    }

    void walksFoldersOnce()
    {
        write(".git/c.txt", "Hidden.");
        write("photo.png", "x");
        write("empty.txt", "");
        write("lines.jsonl", "{\"title\": \"Owl\", \"text\": \"Owls hoot.\"}\nnot JSON\n");
        QVERIFY(QFile::link(docs(), docs("sub/loop")) && QFile::link(docs("sub/b.txt"), docs("again.txt")));
        QCOMPARE(mkfifo(qPrintable(docs("pipe.txt")), 0600), 0);
        for (const qint64 filesRead : {4, 0}) {
            const CorpusPtr corpus = Corpus::open({docs(), docs("sub/../a.txt"), docs()});
            QCOMPARE(namesIn(*corpus), "a|Owl|b");
            QCOMPARE(corpus->filesRead(), filesRead);
            QStringList skipped;
            for (const Diagnostic& part : corpus->skipped())
                skipped << QFileInfo(part.file).fileName() + ':' + QString::number(part.line);
            QCOMPARE(skipped.join('|'), "empty.txt:0|lines.jsonl:2|photo.png:0|pipe.txt:0");
        }
        QVERIFY(errorOf([&] { Corpus::open({docs("absent")}); }).contains("absent"));
        QVERIFY(!(QFileInfo(QFileInfo(TextIndex::path()).path()).permissions() & (QFile::ReadOther | QFile::ExeOther)));
    }

    void searchesPlainPhrases()
    {
        const CorpusPtr corpus = open();
        QCOMPARE(corpus->documentsWith({"CAT"}), (Found{0, 1}));
        QCOMPARE(corpus->documentsWith({"größe"}), (Found{0, 1}));
        QCOMPARE(corpus->documentsWith({"cat-food"}), Found{1});
        QCOMPARE(corpus->documentsWith({"cat, food"}), Found{0});
        QCOMPARE(corpus->documentsWith({"cat", "mice"}), Found{0});
        for (const char* phrase : {"", "*", "ca*", "cats OR dogs", "\" OR \"cat", "mice a"})
            QCOMPARE(corpus->documentsWith({"cat", phrase}), Found{});
        QCOMPARE(Corpus::open({docs("sub")})->documentsWith({"cat"}), Found{0});

        const std::vector<Passage> passages = corpus->passagesWith({"cat food", "dogs", "food"}, 5);
        QCOMPARE(passages.size(), 1U);
        QCOMPARE(passages[0].highlights, (QList<std::pair<int, int>>{{0, 4}, {20, 8}}));
        QCOMPARE(corpus->passagesWith({"cat"}, 1).size(), 1U);
    }

    void findsEveryWordThatItHolds()
    {
        write("c.txt", "ΟΔΟΣ İstanbul ｆｕｌｌ cafe\u0301 CO₂ 我喜欢动物 ภาษาไทย naïve 𝐛𝐨𝐥𝐝 x_y 3.14");
        const CorpusPtr corpus = Corpus::open({docs("c.txt")});
        const std::string text = corpus->textOf(0).text;
        for (const TextSpan word : wordsIn(text))
            QCOMPARE(corpus->documentsWith({QString::fromStdString(foldedWord(word.in(text)))}), Found{0});
    }

    void forgetsChangedAndDeletedFiles()
    {
        const CorpusPtr before = open();
        QCOMPARE(before->documentsWith({"mice"}), Found{0});
        write("a.txt", "Owls hoot.");
        const CorpusPtr after = open();
        QCOMPARE(after->filesRead(), 1);
        QVERIFY(after->digest() != before->digest());
        QCOMPARE(rowsWith("mice"), 0);
        QVERIFY(errorOf([&] { before->textOf(0); }).contains("a.txt"));
        QVERIFY(errorOf([&] { before->documentsWith({"mice"}); }).contains("a.txt"));
        QCOMPARE(before->textOf(1).text, after->textOf(1).text);

        QVERIFY(QFile::remove(docs("sub/b.txt")));
        QCOMPARE(namesIn(*open()), "a");
        QCOMPARE(rowsWith("dogs"), 0);
        Corpus::clearCache();
        QCOMPARE(open()->filesRead(), 1);
        QVERIFY(!errorOf([&] { after->textOf(0); }).isEmpty());
    }

    void rebuildsADamagedOrOlderCache()
    {
        const QString digest = open()->digest();
        const QByteArray sound = readFile(TextIndex::path());
        for (const QByteArray& damaged :
             {QByteArray(9000, 'x'), sound.left(5000), QByteArray(sound).replace(63, 1, "!")}) {
            writeFileAtomically(TextIndex::path(), damaged);
            const CorpusPtr corpus = open();
            QCOMPARE(corpus->filesRead(), 2);
            QCOMPARE(corpus->digest(), digest);
        }
        TextIndex({}).database().execute("UPDATE documents SET text = ''");
        QVERIFY(!errorOf([&] { open()->textOf(0); }).isEmpty());
        QCOMPARE(open()->textOf(0).sentences.size(), 2U);
    }

    void isSharedBetweenThreads()
    {
        std::atomic<qint64> filesRead = 0;
        std::atomic<std::size_t> hits = 0;
        parallelFor(8, [&](std::size_t) {
            const CorpusPtr corpus = open();
            filesRead += corpus->filesRead();
            hits += corpus->documentsWith({"cat"}).size();
        });
        QCOMPARE(filesRead.load(), 2);
        QCOMPARE(hits.load(), 16U);
    }

    void stopsWhileReadingOrWaiting()
    {
        const auto stopAt = [&](const QString& wanted) {
            std::stop_source stop;
            const Progress progress(stop.get_token(), [&](const QString& stage, double) {
                if (stage.startsWith(wanted))
                    stop.request_stop();
            });
            Corpus::open({docs()}, progress);
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, stopAt("Reading"));
        {
            const SaveLock other(TextIndex::path(), {});
            QVERIFY_THROWS_EXCEPTION(Cancelled, stopAt("Waiting"));
        }
        QCOMPARE(namesIn(*open()), "a|b");
        QCOMPARE(rowsWith("cat"), 2);
    }

    void countsMentions()
    {
        const OntologyPtr ontology = ontologyOf(":Cat a owl:Class . :Yeti a owl:Class .");
        const MentionCounts counts = countMentions(*open(), ClassMatcher(*ontology), {});
        QCOMPARE(counts.at(zoo(*ontology, "Cat")).documents, 2);
        QCOMPARE(counts.at(zoo(*ontology, "Cat")).mentions, 3);
        QCOMPARE(unmentionedClasses(*ontology, counts), std::vector{zoo(*ontology, "Yeti")});
    }

    void stampsARun()
    {
        write("photo.png", "x");
        const OntologyPtr ontology = ontologyOf("");
        const auto run = [&](const QStringList& paths) {
            return runLearner(SilentLearner(), {}, *ontology, {{"corpus", paths}}, {});
        };
        const RunResult result = run({docs()});
        QCOMPARE(result.inputDigests.values(), QStringList{open()->digest()});
        QCOMPARE(result.diagnostics.size(), 1U);
        QCOMPARE(filesAmong({corpusParameter()}, result.arguments), (QStringList{docs("a.txt"), docs("sub/b.txt")}));
        QVERIFY(!errorOf([&] { run({}); }).isEmpty());
        QVERIFY(errorOf([&] { run({write("none/empty.txt", "")}); }).contains("empty.txt"));
    }

private:
    QString docs(const QString& name = {}) const { return m_scratch->path("docs/" + name); }
    QString write(const QString& name, const QByteArray& bytes) const
    {
        return m_scratch->write("docs/" + name, bytes);
    }
    CorpusPtr open() const { return Corpus::open({docs()}); }

    std::optional<Scratch> m_scratch;
};

QTEST_GUILESS_MAIN(CorpusTest)
#include "corpus_test.moc"

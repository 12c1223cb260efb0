#include "model/base/files.h"
#include "model/rdf/blanknodes.h"
#include "model/storage/journal.h"
#include "tests/support/fixtures.h"
#include "tests/support/generators.h"

#include <QDir>
#include <QScopeGuard>
#include <QTest>
#include <csignal>
#include <sys/resource.h>

using namespace axiomat;
using test::zoo;

class JournalTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::Scratch> m_scratch;

    /// Leaves a copy of the one live journal, as a killed process would, with `tail` half written.
    void leaveBehind(const QByteArray& tail = {}) const
    {
        const QFileInfo live = QDir(m_scratch->path("axiomat/journals")).entryInfoList(QDir::Files).value(0);
        writeFileAtomically(live.path() + "/left.jsonl", readFile(live.filePath()) + tail);
    }

    /// Makes writes past a size fail, as on a full disk.
    static auto limitFileSize(rlim_t bytes)
    {
        std::signal(SIGXFSZ, SIG_IGN);
        rlimit limit{};
        getrlimit(RLIMIT_FSIZE, &limit);
        const rlimit lower{bytes, limit.rlim_max};
        setrlimit(RLIMIT_FSIZE, &lower);
        return qScopeGuard([limit] { setrlimit(RLIMIT_FSIZE, &limit); });
    }

private slots:
    void init()
    {
        m_scratch = std::make_unique<test::Scratch>();
        qputenv("XDG_DATA_HOME", m_scratch->path({}).toLocal8Bit());
    }

    void editsDuringASaveHoldForTheOldFileAndTheNew()
    {
        const Graph old = test::ontologyOf(":Cat a owl:Class . :Dog a owl:Class .")->own();
        const TermId cat = old.terms().iri(QString("http://example.org/zoo#Cat"));
        const Triple undone{cat, "rdfs:label"_term, old.terms().literal("cat")};
        const Triple later{cat, "rdfs:comment"_term, old.terms().literal("It purrs.")};
        const Graph saved = old.applied(old.effectOf({undone}, {}));
        const Graph last = saved.applied(saved.effectOf({later}, {undone}));
        Journal journal(m_scratch->write("zoo.ttl", ""));
        journal.record(old, saved);
        journal.markSave();
        journal.record(saved, last);
        leaveBehind();
        for (const Graph& file : {old, saved}) {
            const EditReplay::Result result = replay(leftJournals(), file);
            QVERIFY(result.isWhole);
            QVERIFY(file.applied(result.change).triples() == last.triples());
        }
    }

    void randomEditsAreReplayedOnANewReading()
    {
        for (unsigned seed = 0; seed < 30; ++seed) {
            const auto terms = std::make_shared<Terms>();
            const auto made = std::make_shared<Ontology>(Graph(terms, test::Generator(*terms, seed).triples(20)));
            const QString path = saveOntologyAs({{.isGenerated = true}, made}, made, m_scratch->path("zoo.ttl")).path;
            const Graph first = openOntology(path).ontology->own();
            test::Generator random(first.terms(), seed + 100);
            Journal journal(path);
            Graph graph = first;
            for (int step = 0; step < 6; ++step) {
                const ChangeSet change =
                    graph.effectOf(random.triples(2), {graph.triples()[random.below(graph.size())]});
                journal.record(graph, graph.applied(change));
                if (random.below(3) == 0)
                    journal.record(graph.applied(change), graph);
                else
                    graph = graph.applied(change);
            }
            QVERIFY(leftJournals().empty());
            leaveBehind("{\"add\":{\"terms\":[\"urn:a");

            // The same table, so that the two can be compared; the blank nodes are new.
            const Graph second(first.sharedTerms(), readDocument(path, first.terms(), {}).parsed.triples);
            const Graph restored = second.applied(replay(leftJournals(path), second).change);
            const ChangeSet off = differenceUpToBlanks(first.terms(), restored.triples(), graph.triples());
            QVERIFY(off.removed.empty());
            // Only a second copy of a structure that is there anyway may be missing.
            QVERIFY(differenceUpToBlanks(first.terms(), restored.triples(), off.added).added.empty());
            QVERIFY(replay(leftJournals(path), restored).change.empty());
            QVERIFY(leftJournals(m_scratch->path("other.ttl")).empty());
            discard(leftJournals(path));
        }
        QVERIFY(QDir(m_scratch->path("axiomat/journals")).isEmpty());
    }

    void aFullDiskLosesNothing()
    {
        const OntologyFile file = openOntology(m_scratch->write("zoo.ttl", test::turtle("")));
        const Graph& before = file.ontology->own();
        const OntologyPtr edited =
            file.ontology->applied(before.effectOf({{zoo(*file.ontology, "A"), "rdf:type"_term, "owl:Class"_term}}));
        Journal journal(file.path);
        QString errors;
        {
            const auto full = limitFileSize(100);
            errors = test::errorOf([&] { saveOntology(file, edited); }) +
                     test::errorOf([&] { journal.record(before, edited->own()); });
        }
        QCOMPARE(errors.count("cannot be written"), 2);
        QCOMPARE(readFile(file.path), file.bytes);
        QCOMPARE(QDir(m_scratch->path({})).entryList(QDir::Files | QDir::Hidden), QStringList{"zoo.ttl"});
        journal.record(before, edited->own());
        leaveBehind();
        QCOMPARE(replay(leftJournals(), before).change.added.size(), 1U);
    }
};

QTEST_GUILESS_MAIN(JournalTest)
#include "journal_test.moc"

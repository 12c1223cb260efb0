#include "learners/annotation/studysheets.h"
#include "learners/core/supervised.h"
#include "model/annotation/agreement.h"
#include "model/base/files.h"
#include "tests/support/fixtures.h"
#include "tests/support/studyontology.h"

#include <QTest>
#include <random>
#include <set>

using namespace axiomat;

namespace {

QByteArray sampleText(const Ontology& ontology, const SampleRequest& request)
{
    return sampleSheet(Names(ontology), drawSample(ontology, request).pairs).text();
}

} // namespace

class PacketsTest : public QObject {
    Q_OBJECT

    test::Scratch m_scratch;
    OntologyPtr m_ontology;

    Packet onePacket() const
    {
        return makePackets(Names(*m_ontology), drawSample(*m_ontology, {.random = 10}).pairs,
                           {.annotators = {"one"}, .votesPerPair = 1})[0];
    }

    QString saved(const Packet& packet, const QString& name) const
    {
        const QString path = m_scratch.path(QTest::currentTestFunction() + name + ".axpacket");
        savePacket(packet, path);
        return path;
    }

    MergedFile merge(const QString& path, const TableDefaults& defaults = {})
    {
        const Merge merged = mergeReturns(*m_ontology, {path}, defaults);
        m_ontology = m_ontology->applied(merged.change);
        return merged.files.at(0);
    }

private slots:
    void init() { m_ontology = test::ontologyOf(test::studyOntology(31)); }

    void aSampleHasEveryLivePairOnce()
    {
        for (const Question question : allQuestions) {
            const Sample sample = drawSample(*m_ontology, {.question = question, .siblings = 99, .random = 999});
            QCOMPARE(sample.diagnostics.size(), 2U);
            std::set<std::pair<TermId, TermId>> distinct;
            for (const SampledPair& pair : sample.pairs) {
                distinct.emplace(std::minmax(pair.first, pair.second));
                QVERIFY(!m_ontology->isDeprecated(pair.first) && !m_ontology->isDeprecated(pair.second));
                QCOMPARE(areSiblings(*m_ontology, pair.first, pair.second), pair.stratum == Stratum::Sibling);
            }
            QCOMPARE(sample.pairs.size(), 31U * 30 / 2);
            QCOMPARE(distinct.size(), sample.pairs.size());
        }
        QCOMPARE(drawSample(*m_ontology, {.random = 99, .branch = test::zoo(*m_ontology, "C1")}).pairs.size(), 15U);
    }

    void aSampleDependsOnTheSeedAndNotOnTheFilesOrder()
    {
        QByteArrayList lines = test::studyOntology(31).split('\n');
        std::ranges::reverse(lines);
        const SampleRequest request{.siblings = 10, .random = 10, .uncertain = 5, .seed = 7};
        QCOMPARE(sampleText(*test::ontologyOf(lines.join('\n')), request), sampleText(*m_ontology, request));
        QVERIFY(sampleText(*m_ontology, {.random = 10, .seed = 8}) != sampleText(*m_ontology, {.random = 10}));
    }

    void uncertainPairsAreThoseNearestToEvenOdds()
    {
        const PairScorer& scorer = *scorerFor(Question::Disjoint);
        const auto leastDistance = [&](const SampleRequest& request) {
            PairTable table;
            for (const SampledPair& pair : drawSample(*m_ontology, request).pairs)
                table.rows.push_back({m_ontology->terms().string(pair.first), m_ontology->terms().string(pair.second)});
            double least = 1;
            for (const double each :
                 scorer.score(*m_ontology, table, resolveArguments(scorer.scoreParameters(), {}), {}))
                least = std::min(least, std::abs(each - 0.5));
            return least;
        };
        QVERIFY(leastDistance({.uncertain = 1}) <= leastDistance({.random = 999}) + 1e-6);
    }

    void packetsAreBalanced()
    {
        const std::vector<SampledPair> pairs = drawSample(*m_ontology, {.random = 53}).pairs;
        for (int annotators = 1; annotators <= 7; ++annotators) {
            for (int votes = 1; votes <= annotators; ++votes) {
                std::map<QString, std::set<QString>> voters;
                for (const Packet& packet :
                     makePackets(Names(*m_ontology), pairs,
                                 {.annotators = numberedAnnotators(annotators), .votesPerPair = votes})) {
                    QVERIFY(std::abs(std::ssize(packet.items) * annotators - qint64{53} * votes) < annotators);
                    for (const PacketItem& item : packet.items)
                        QVERIFY(voters[item.first.iri + item.second.iri].insert(packet.annotator).second);
                }
                QCOMPARE(voters.size(), pairs.size());
                QVERIFY(
                    std::ranges::all_of(voters, [&](const auto& each) { return std::ssize(each.second) == votes; }));
            }
        }
    }

    void noSaveLosesAnswers()
    {
        Packet first = onePacket();
        Packet second = first;
        first.setAnswer(0, {Answer::Yes});
        second.setAnswer(1, {Answer::No});
        saved(first, "");
        QCOMPARE(readPacket(saved(second, "")).firstUnanswered(), 2U);
        second.annotator = "../Two";
        QVERIFY(test::errorOf([&] { saved(second, ""); }).contains("another packet"));
        QCOMPARE(writePackets({second}, m_scratch.path("out")), QStringList{m_scratch.path("out/Two.axpacket")});
        QVERIFY(test::errorOf([&] { writePackets({second}, m_scratch.path("out")); }).contains("exists"));
    }

    void theNewestAnswerWinsInAnyOrder()
    {
        Packet packet = onePacket();
        QStringList returns;
        for (const Answer answer : {Answer::Yes, Answer::No, Answer::Yes}) {
            packet.setAnswer(0, {answer});
            returns << saved(packet, QString::number(returns.size()));
        }
        do {
            init();
            for (const QString& path : returns)
                QCOMPARE(merge(path).unanswered, 9);
            QCOMPARE(readAnnotations(*m_ontology).size(), 1U);
            QCOMPARE(readAnnotations(*m_ontology)[0].answer, Answer::Yes);
            QVERIFY(mergeReturns(*m_ontology, returns).change.empty());
        } while (std::next_permutation(returns.begin(), returns.end()));
    }

    void anEditedOntologyIsTheSameAndAnotherIsNot()
    {
        Packet packet = onePacket();
        for (std::size_t item = 0; item < packet.items.size(); ++item)
            packet.setAnswer(item, {Answer::Yes});
        const QString path = saved(packet, "");
        m_ontology = test::ontologyOf(test::studyOntology(24));
        const MergedFile edited = merge(path);
        QVERIFY(edited.added > 0 && edited.skipped > 0 && edited.added + edited.skipped == 10);
        for (const QByteArray& other :
             {test::studyOntology(31).replace("/zoo>", "/farm>"), QByteArray(":A a owl:Class .")}) {
            m_ontology = test::ontologyOf(other);
            QCOMPARE(merge(path).status, MergedFile::Status::Foreign);
            QCOMPARE(merge(m_scratch.write("foreign.tsv", packetSheet(packet).text())).status,
                     MergedFile::Status::Foreign);
            QVERIFY(readAnnotations(*m_ontology).empty());
        }
    }

    void anyTextSurvivesPacketsAndTables()
    {
        const QString alphabet = "ab =+-@\",;\t\n\\ä猫{}";
        std::mt19937 random(1);
        for (int round = 0; round < 20; ++round) {
            init();
            Packet packet = onePacket();
            for (std::size_t item = 0; item < packet.items.size(); ++item) {
                QString text;
                while (random() % 8 != 0)
                    text += alphabet[static_cast<qsizetype>(random() % alphabet.size())];
                packet.setAnswer(item, {allAnswers[random() % 3]}, text, {"Role", "context"});
            }
            const QString path = saved(packet, QString::number(round));
            QVERIFY(readPacket(path) == packet);
            QCOMPARE(merge(m_scratch.write("packet.tsv", packetSheet(packet).text())).added, 10);
            QCOMPARE(merge(path).unchanged, 10);
            const QByteArray votes = votesSheet(Names(*m_ontology), readAnnotations(*m_ontology)).text();
            init();
            merge(m_scratch.write("votes.tsv", votes));
            QCOMPARE(votesSheet(Names(*m_ontology), readAnnotations(*m_ontology)).text(), votes);
        }
    }

    void tablesAreReadAsPeopleTypeThem()
    {
        const auto mergeTable = [&](const QByteArray& text) {
            return merge(m_scratch.write("typed.csv", text), {.annotator = "one"});
        };
        const MergedFile typed = mergeTable("My answers\r\nClass 1;Class 2;Answer\r\nc1;C2;Not disjoint\r\nC1;C3;\r\n");
        QVERIFY(typed.added == 1 && typed.unanswered == 1);
        QCOMPARE(mergeTable("class1,class2,label\nC2,C1,+\n").replaced, 1);
        QVERIFY(mergeTable("class1,class2,label\nC4,C1,+\nC1,C4,-\n").note.startsWith("Line 3: An earlier row"));
        QVERIFY(mergeTable("class1,class2,label\nC4,C1,perhaps\n").note.contains("perhaps"));
        QVERIFY(mergeTable("class1,class2,label\nC4,Typo,+\n").note.contains("Typo"));
        QCOMPARE(mergeTable("{\"formatVersion\": 2}").status, MergedFile::Status::Unreadable);
        QCOMPARE(readAnnotations(*m_ontology).size(), 1U);
    }
};

QTEST_GUILESS_MAIN(PacketsTest)
#include "packets_test.moc"

#include "model/base/table.h"
#include "tests/support/fixtures.h"

#include <QRandomGenerator>
#include <QTest>

using namespace axiomat;

class TableTest : public QObject {
    Q_OBJECT

    test::Scratch m_scratch;

    std::vector<TableRow> read(const QByteArray& bytes) const
    {
        return readTable(m_scratch.write("pairs.tsv", bytes), {"class1", "class2"});
    }

private slots:
    void tablesReadAsPeopleSaveThem()
    {
        for (const char* bytes : {"class1\tclass2\na,ä\tb\n", "\xEF\xBB\xBF\"Class 2\";note;CLASS1\r\nb;;a,ä\r\n;;\r\n",
                                  "My pairs\n\nclass1,class2\n\n\"a,ä\", b", "class1\tclass2\ra,ä\tb\r"}) {
            const std::vector<TableRow> rows = read(bytes);
            QCOMPARE(rows.size(), 1U);
            QCOMPARE(rows.front().cells, (QStringList{"a,ä", "b"}));
        }
    }

    void aCellThatOpensWithAQuoteSwallowsNothing()
    {
        const std::vector<TableRow> rows =
            read("class1\tclass2\n\"A\" film\tb\n\"open\tc\n\"two\nlines\"\t5\" disk\nd\t\"end");
        QCOMPARE(rows.size(), 4U);
        QCOMPARE(rows[0].cells, (QStringList{"\"A\" film", "b"}));
        QCOMPARE(rows[1].cells, (QStringList{"\"open", "c"}));
        QCOMPARE(rows[2].cells, (QStringList{"two\nlines", "5\" disk"}));
        QCOMPARE(rows[2].line, 5);
        QCOMPARE(rows[3].cells, (QStringList{"d", "\"end"}));
    }

    void whatIsWrittenIsReadBack()
    {
        QRandomGenerator random(1);
        const QString alphabet = "\"\"\t\n ,;=ä";
        std::vector<QStringList> written(500);
        for (QStringList& row : written) {
            while (row.size() < 2) {
                QString cell;
                for (int length = random.bounded(6); length > 0; --length)
                    cell += alphabet[random.bounded(alphabet.size())];
                if (!cell.trimmed().isEmpty())
                    row << cell.trimmed();
            }
        }
        const std::vector<TableRow> rows = read(tableText({"class1", "class2"}, written));
        QVERIFY(std::ranges::equal(rows, written, {}, &TableRow::cells));
    }

    void faultsNameTheLine()
    {
        QVERIFY(test::errorOf([&] {
                    read("class1\tclass2\na\tb\n\tb\n");
                }).contains("pairs.tsv:3: The column “class1” is empty"));
        QVERIFY(test::errorOf([&] { read("a\tb\n"); }).contains("header"));
    }

    void writtenTextStaysText()
    {
        QCOMPARE(tableText({"a", "b", "c"}, {{"=1+1", "-0.5", "x\t\"y\""}}),
                 "a\tb\tc\n'=1+1\t-0.5\t\"x\t\"\"y\"\"\"\n");
    }
};

QTEST_GUILESS_MAIN(TableTest)
#include "table_test.moc"

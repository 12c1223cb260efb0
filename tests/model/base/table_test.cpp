#include "model/base/table.h"
#include "tests/support/fixtures.h"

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

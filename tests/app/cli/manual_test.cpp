#include "model/base/files.h"
#include "tests/support/commandline.h"
#include "tests/support/fixtures.h"

#include <QDir>
#include <QRegularExpression>
#include <QTest>

using namespace axiomat;
using namespace axiomat::test;

namespace {

QDir root()
{
    return QFileInfo(QT_TESTCASE_SOURCEDIR).dir();
}

QStringList capturesOf(const QString& pattern, const QString& text)
{
    QStringList found;
    const QRegularExpression expression(pattern, QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch& match : expression.globalMatch(text))
        found << match.captured(1);
    return found;
}

QString textOf(const QString& page)
{
    return QString::fromUtf8(readFile(root().filePath(page)));
}

QStringList commandBlocksOf(const QString& page)
{
    return capturesOf(R"(^ *```\w*\n([\s\S]*?)^ *```)", textOf(page))
        .filter(QRegularExpression("^ *axiomat-cli ", QRegularExpression::MultilineOption));
}

/// The convention of docs/README.md for commands that the example cannot serve.
bool isSetApart(const QString& block)
{
    return block.startsWith("# Needs a server\n") || block.startsWith("# Needs your own data\n");
}

void addPages()
{
    QTest::addColumn<QString>("page");
    QTest::newRow("README.md") << "README.md";
    for (const QString& name : QDir(root().filePath("docs")).entryList({"*.md"}))
        QTest::newRow(qPrintable("docs/" + name)) << "docs/" + name;
}

} // namespace

class ManualTest : public QObject {
    Q_OBJECT

private slots:
    void commandsRunOnTheExample_data() { addPages(); }
    void commandsRunOnTheExample()
    {
        QFETCH(QString, page);
        QStringList blocks = commandBlocksOf(page);
        blocks.removeIf(isSetApart);
        if (blocks.isEmpty())
            return;
        const Scratch scratch;
        for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"})
            qputenv(name, scratch.path("home").toUtf8());
        QCOMPARE(cli({"example", scratch.path("example")}).status, 0);
        const Outcome outcome = inShell(blocks.join(QString()), scratch.path("example"));
        QVERIFY2(outcome.status == 0, qPrintable(outcome.errors.right(800)));
    }

    void commandsThatAreSetApartHaveTheirOptions_data() { addPages(); }
    void commandsThatAreSetApartHaveTheirOptions()
    {
        QFETCH(QString, page);
        QStringList blocks = commandBlocksOf(page);
        blocks.removeIf(std::not_fn(isSetApart));
        for (const QString& line : capturesOf("^axiomat-cli (.*)", blocks.join(QString()))) {
            const Outcome help =
                cli(capturesOf("^((?:[a-z][a-z-]* )+)", line).value(0).trimmed().split(' ') << "--help");
            QVERIFY2(help.status == 0, qPrintable(line));
            for (const QString& option : capturesOf(" (--?[a-z-]+)", line))
                QVERIFY2(help.output.contains(option.toUtf8()), qPrintable(option + " in " + line));
        }
    }

    void linksLeadToFiles_data() { addPages(); }
    void linksLeadToFiles()
    {
        QFETCH(QString, page);
        for (const QString& target : capturesOf(R"(\]\(([^:#)]+)[#)])", textOf(page)))
            QVERIFY2(QFileInfo::exists(QDir::cleanPath(root().filePath(page + "/../" + target))), qPrintable(target));
    }
};

QTEST_GUILESS_MAIN(ManualTest)
#include "manual_test.moc"

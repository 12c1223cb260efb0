#include "learners/corpus/extraction.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace axiomat;
using namespace axiomat::test;

namespace {

/// Lines of 10 or `size` point Courier from (x, y) downwards, on a page of 600 by 800.
QByteArray printed(int x, int y, const QByteArrayList& lines, int size = 10)
{
    return QString("BT /F %1 Tf %2 TL %3 %4 Td ").arg(size).arg(size + 2).arg(x).arg(800 - y).toLatin1() + "(" +
           lines.join(") Tj T* (") + ") Tj ET\n";
}

QByteArray pdfOf(const QByteArrayList& pages, const QByteArray& trailer = {})
{
    QByteArrayList objects{"<</Type/Catalog/Pages 2 0 R>>", "", "<</Type/Font/Subtype/Type1/BaseFont/Courier>>"};
    QByteArray kids;
    for (const QByteArray& page : pages) {
        objects.append("<</Length " + QByteArray::number(page.size()) + ">>\nstream\n" + page + "\nendstream");
        objects.append("<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Resources<</Font<</F 3 0 R>>>>/Contents " +
                       QByteArray::number(objects.size()) + " 0 R>>");
        kids += QByteArray::number(objects.size()) + " 0 R ";
    }
    objects[1] = "<</Type/Pages/Kids[" + kids + "]/Count " + QByteArray::number(pages.size()) + ">>";
    const QByteArray count = QByteArray::number(objects.size() + 1);
    QByteArray pdf = "%PDF-1.4\n";
    QByteArray table = "xref\n0 " + count + "\n0000000000 65535 f \n";
    for (qsizetype i = 0; i < objects.size(); ++i) {
        table += QByteArray::number(pdf.size()).rightJustified(10, '0') + " 00000 n \n";
        pdf += QByteArray::number(i + 1) + " 0 obj\n" + objects[i] + "\nendobj\n";
    }
    return pdf + table + "trailer\n<</Size " + count + "/Root 1 0 R" + trailer + ">>\nstartxref\n" +
           QByteArray::number(pdf.size()) + "\n%%EOF\n";
}

QByteArray article()
{
    const auto furniture = [](const QByteArray& number) {
        return printed(50, 40, {"Journal of Soup, page " + number}, 8) + printed(300, 770, {number});
    };
    return pdfOf({furniture("1") + printed(50, 120, {"On the Making", "of Soup"}, 20) +
                      printed(50, 200,
                              {"A soup needs a slow-cooked stock and", "some patience. Cooks chop the vege-",
                               "tables and add them to the hot, slow-", "cooked stock, where they stay until"}) +
                      printed(330, 200,
                              {"they are soft enough to be crushed.", "  Salt comes last, since the liquid",
                               "shrinks while it simmers, and so the", "taste grows stronger with each hour"}),
                  furniture("2") + printed(50, 120, {"that the pot spends on the stove."}) +
                      printed(50, 160, {"References"}, 12) + printed(50, 180, {"1. A handbook of broth. 1999."})});
}

} // namespace

class ExtractionTest : public QObject {
    Q_OBJECT

private slots:
    void reads_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("title");
        QTest::addColumn<QString>("text");
        const auto row = [](const char* name, const QByteArray& bytes, const QString& title, const QString& text) {
            QTest::newRow(name) << QString(name) << bytes << title << text;
        };
        row("wrapped.txt",
            "Soup\r\n====\r\n\r\nStock\r\nA good stock takes a whole day, as they say in\r\nFrance, and it is a "
            "well-\r\n"
            "known fact.\r\n- bones\r\n- water\r\n",
            "Soup",
            "Soup\nStock\nA good stock takes a whole day, as they say in France, and it is a well-known fact.\n"
            "- bones\n- water");
        row("terms.txt", "apple.\npear\nplum\n", "", "apple.\npear\nplum");
        const QByteArray paragraph = QByteArray("Stir it well. ").repeated(20) + "Then";
        row("unwrapped.txt", paragraph + "\nserve it", "", paragraph + "\nserve it");
        row("broken.txt", "The vegetables go in first, and all the vege-\ntables stay.", "",
            "The vegetables go in first, and all the vegetables stay.");
        row("ligatures.txt", "Sou\uFB04é\u00A0 and cof\u00ADfee\u200B.", "", "Soufflé and coffee.");
        row("decomposed.txt", "Cafe\u0301 noir", "", "Caf\u00E9 noir");
        row("unbreakable.txt",
            QByteArray("A good stock takes a whole day, as they say in").replace(' ', "\u00A0") + "\nFrance.", "",
            "A good stock takes a whole day, as they say in France.");
        row("windows.txt", "Caf\xE9 \x93noir\x94", "", "Café “noir”");
        row("marked.txt", QByteArray("\xFF\xFEo\0\xE9\0", 6), "", "oé");
        row("notes.md",
            "---\ntitle: \"Tea\"\n---\n# Brewing\nUse *hot* [water](http://example.org) "
            "&amp;\n`<leaves>`.![cup](c.png)\n\n"
            "```\ncode\n```\n- one\n- two\n\n## References\nA book.\n",
            "Tea", "Brewing\nUse hot water & <leaves>.\none\ntwo");
        row("page.html",
            "<title>Site</title><nav>Home</nav><main><h1>Tea</h1><script>x()</script><p>Tea is <b>hot</b>.<sup>"
            "<a href='#n'>[1]</a></sup>\nIt steeps for three minutes in a covered pot.<div "
            "class='left-sidebar'>Ads</div>"
            "<h2>References<span class='mw-editsection'>edit</span></h2><p>A book.<h3>More</h3><p>Another."
            "<h2>Cups</h2><ul><li>Small<li>Large</ul></main><footer>Legal</footer>",
            "Tea", "Tea\nTea is hot. It steeps for three minutes in a covered pot.\nCups\nSmall\nLarge");
        row("declared.html", "<meta charset=\"koi8-r\"><title>T</title><div class='with-sidebar'>\xDE\xC1\xCA</div>",
            "T", "чай");
        row("unclosed.html", QByteArray("<p><a href=x>").repeated(2000) + "</a>Tea", "", "Tea");
        row("sloppy.html",
            "<script>" + QByteArray("if(a<b )c();").repeated(2000) + "</script><table>" +
                QByteArray("<tr><td><p><font>").repeated(2000) + "Tea",
            "", "Tea");
        row("article.pdf", article(), "On the Making of Soup",
            "On the Making of Soup\nA soup needs a slow-cooked stock and some patience. Cooks chop the vegetables and "
            "add "
            "them to the hot, slow-cooked stock, where they stay until they are soft enough to be crushed.\n"
            "Salt comes last, since the liquid shrinks while it simmers, and so the taste grows stronger with each "
            "hour "
            "that the pot spends on the stove.");
    }

    void reads()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        QVERIFY(hasDocumentName(name.toUpper()));
        ExtractedText read;
        extractTexts(m_scratch.write(name, bytes), [&](ExtractedText document) { read = std::move(document); });
        QTEST(QString::fromStdString(read.text), "text");
        QTEST(read.title, "title");
    }

    void refuses_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const QByteArray& bytes, const QString& cause) {
            QTest::newRow(name) << QString(name) << bytes << cause;
        };
        row("empty.txt", "", "empty");
        row("blank.md", " \n\n", "no text");
        row("picture.txt", QByteArray("\x89PNG\r\n\x1A\n\0\0\0\rIHDR", 16), "binary");
        row("deep.html", QByteArray("<div>").repeated(100'000), "nested");
        row("crossed.html", QByteArray("<span><div></span>").repeated(100'000), "nested");
        row("large.html", QByteArray(33 << 20, 'a'), "larger than 32 MB");
        row("scan.pdf", pdfOf({"0 0 9 9 re f"}), "OCR");
        row("damaged.pdf", article().first(40), "damaged");
        const QByteArray key = '(' + QByteArray(32, 'k') + ')';
        row("locked.pdf", pdfOf({""}, "/ID[(a)(a)]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O" + key + "/U" + key + ">>"),
            "encrypted");
        row("table.jsonl", QByteArray("a,b\n").repeated(5000), "not JSON Lines");
    }

    void refuses()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const QString path = m_scratch.write(name, bytes);
        const QString error = errorOf([&] { extractTexts(path, [](const ExtractedText&) {}); });
        QVERIFY2(error.startsWith(path) && error.sliced(path.size()).contains(cause), qPrintable(error));
    }

    void skipsOnlyTheBadJsonLines()
    {
        const QString path = m_scratch.write("some.jsonl", "{\"title\":\"Thé\",\"text\":\"Hot.\"}\n\n{oops\n[1]\n" +
                                                               QByteArray(5000, '[') + "\n{\"text\":\"Caf\xE9.\"}");
        QStringList read;
        const std::vector<Diagnostic> skipped = extractTexts(path, [&](const ExtractedText& document) {
            read.append(QString::number(document.line) + document.title + '|' + QString::fromStdString(document.text));
        });
        QCOMPARE(read, (QStringList{"1Thé|Thé\nHot.", "6|Café."}));
        QCOMPARE(skipped.size(), 3U);
        QCOMPARE(skipped.front().line, 3);
    }

private:
    Scratch m_scratch;
};

QTEST_GUILESS_MAIN(ExtractionTest)
#include "extraction_test.moc"

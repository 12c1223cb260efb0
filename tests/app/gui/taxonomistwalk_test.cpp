#include "model/base/files.h"
#include "model/review/decision.h"
#include "tests/support/gui/windowfixture.h"
#include "tests/support/mockwiki.h"
#include "tests/support/shopcase.h"
#include "widgets/graph/graphcanvas.h"
#include "widgets/theme/theme.h"

#include <QTest>
#include <QtWidgets>
#include <atomic>

using namespace axiomat;
using namespace axiomat::test;

namespace {

const QString shop = "http://example.org/shop#";

QStringList columnOf(const QAbstractItemModel& model, int column = 0, const QModelIndex& parent = {})
{
    QStringList texts;
    for (int row = 0; row < model.rowCount(parent); ++row)
        texts << model.index(row, column, parent).data().toString();
    return texts;
}

QModelIndex rowOf(const QAbstractItemView& view, const QString& text, Qt::MatchFlags flags = Qt::MatchExactly)
{
    return view.model()
        ->match(view.model()->index(0, 0), Qt::DisplayRole, text, 1, flags | Qt::MatchRecursive)
        .value(0);
}

} // namespace

/// A taxonomist extends and maps a product taxonomy, in the dark theme at 200%. Each step goes on from the one before.
class TaxonomistWalkTest : public WindowFixture {
    Q_OBJECT

public:
    static void initMain() { qputenv("QT_SCALE_FACTOR", "2"); }

private:
    std::optional<ShopCase> m_files;

    template <typename Part>
    Part* shown(const QString& name = {}) const
    {
        for (Part* each : m_window->findChildren<Part*>(name)) {
            if (each->isVisible())
                return each;
        }
        return nullptr;
    }

    QString text(const QString& label) const
    {
        const auto* found = shown<QLabel>(label);
        return found ? QTextDocumentFragment::fromHtml(found->text()).toPlainText() : QString();
    }

    QStringList cells(const QString& view, int column = 0) const
    {
        return columnOf(*part<QAbstractItemView>(view)->model(), column);
    }

    QStringList childrenOf(const QString& label) const
    {
        const auto& tree = *part<QTreeView>("classTree");
        return columnOf(*tree.model(), 0, rowOf(tree, label));
    }

    bool isAccepted(const QString& axiom) const
    {
        return std::ranges::any_of(readDecisions(document().ontology()), [&](const Decision& decision) {
            return decision.review.verdict == Verdict::Accepted && decision.axioms.join(' ').contains(axiom);
        });
    }

    /// Replaces the text of a field.
    static void fill(QWidget* field, const QString& words)
    {
        QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(field, words);
    }

    void enter(QWidget* field, const QString& words)
    {
        fill(field, words);
        QTest::keyClick(field, Qt::Key_Return);
        settle();
    }

    void push(const QString& button)
    {
        QVERIFY2(shown<QAbstractButton>(button), qPrintable(button));
        QTest::mouseClick(shown<QAbstractButton>(button), Qt::LeftButton, {}, {8, 10});
    }

    void clickRow(QAbstractItemView& view, const QModelIndex& row, Qt::KeyboardModifiers modifiers = {})
    {
        QVERIFY(row.isValid());
        view.scrollTo(row);
        const QRect place = view.visualRect(row);
        QTest::mouseClick(view.viewport(), Qt::LeftButton, modifiers, {place.left() + 10, place.center().y()});
        settle();
    }

    void showProposal(const QString& words)
    {
        press(Qt::Key_2, Qt::ControlModifier);
        auto& queue = *part<QTableView>("queue");
        QVERIFY2(rowOf(queue, words, Qt::MatchContains).isValid(), qPrintable(cells("queue").join("; ")));
        clickRow(queue, rowOf(queue, words, Qt::MatchContains));
    }

    void showPane(const QString& title)
    {
        QTabBar* tabs = part<QTabWidget>("corpusPanes")->tabBar();
        for (int tab = 0; tab < tabs->count(); ++tab) {
            if (tabs->tabText(tab).startsWith(title))
                QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center());
        }
        settle();
    }

    void choose(Qt::Key menuKey, const QStringList& entries)
    {
        QTest::keyClick(m_window->windowHandle(), menuKey, Qt::AltModifier);
        for (const QString& entry : entries) {
            auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
            QVERIFY(menu);
            const auto isThere = [&] {
                return menu->activeAction() && menu->activeAction()->iconText().startsWith(entry);
            };
            for (qsizetype left = menu->actions().size(); left > 0 && !isThere(); --left)
                QTest::keyClick(menu, Qt::Key_Down);
            QVERIFY2(isThere(), qPrintable(entry));
            QTest::keyClick(menu, Qt::Key_Return);
        }
        settle();
    }

    /// Answers the file dialog that `act` opens.
    void pickFile(const QString& path, const std::function<void()>& act)
    {
        QTimer waiting;
        connect(&waiting, &QTimer::timeout, this, [&] {
            auto* field = shown<QLineEdit>("fileNameEdit");
            // Until the field has the focus, the dialog overwrites it.
            if (field && field->hasFocus()) {
                waiting.stop();
                field->setText(path);
                QTest::keyClick(field, Qt::Key_Return);
            }
        });
        waiting.start(10);
        act();
        QTRY_VERIFY(!waiting.isActive());
        settle();
    }

    void learn()
    {
        push("startRun");
        settle();
    }

    void askTheWiki()
    {
        choose(Qt::Key_L, {"Taxonomy"});
        auto* terms = shown<QPlainTextEdit>("term");
        fill(terms, "kvass");
        QTest::keyClick(terms, Qt::Key_Return);
        QTest::keyClicks(terms, "cider");
        QTest::keyClick(shown<QComboBox>("source"), Qt::Key_End);
        push("startRun");
        QTRY_VERIFY(shown<QDialog>("consentDialog"));
    }

private slots:
    void initTestCase()
    {
        startAfresh();
        for (const char* variable : {"XDG_CACHE_HOME", "XDG_CONFIG_HOME"})
            qputenv(variable, m_scratch->path("home").toLocal8Bit());
        QSettings().setValue("reviewer", "taxonomist");
        m_files.emplace(*m_scratch);
        showWindow();
        m_window->resize(1366, 768);
        choose(Qt::Key_V, {"Dark Theme"});
        QVERIFY(isDark(m_window->palette()));
        QCOMPARE(m_window->devicePixelRatio(), 2);
    }

    void cleanupTestCase() { m_window.reset(); }

    void opensTheThesaurusAndReadsGerman()
    {
        pickFile(m_files->thesaurus, [this] { press(Qt::Key_O, Qt::ControlModifier); });
        QCOMPARE(childrenOf("home improvement"), (QStringList{"painting", "woodwork"}));
        QCOMPARE(childrenOf("woodwork"), QStringList{"joinery"});

        pickFile(m_files->taxonomy, [this] { press(Qt::Key_O, Qt::ControlModifier); });
        choose(Qt::Key_V, {"Label Language", "German"});
        QCOMPARE(childrenOf("Produkt"), (QStringList{"Ärmelschoner", "Baustoff", "Gerät", "Getränk", "Werkzeug"}));
        QCOMPARE(childrenOf("Werkzeug"), (QStringList{"Bohrmaschine", "Fräse", "Säge", "wrench"}));
    }

    void addsTheDocuments()
    {
        press(Qt::Key_6, Qt::ControlModifier);
        pickFile(m_files->documents, [this] { push("addFolder"); });
        QCOMPARE(cells("documents").size(), ShopCase::documentCount - 2);
        QVERIFY(text("corpusHeadline").contains("998 document"));
        QVERIFY(cells("documents").contains("Café corner"));
        showPane("Skipped (2)");
        QCOMPARE(cells("skipped"), (QStringList{"documents/empty.txt", "documents/scan.txt"}));
        QCOMPARE(cells("skipped", 1), (QStringList{"The file is empty.", "The file is binary, not text."}));
        showPane("Classes not found");
        QCOMPARE(cells("missingClasses"), (QStringList{"Ärmelschoner", "Produkt"}));
    }

    void placesNewTerms()
    {
        showPane("Key phrases");
        auto& phrases = *part<QTableView>("phraseList");
        clickRow(phrases, rowOf(phrases, "power drill"));
        for (const char* phrase : {"chisel", "wood chisel"})
            clickRow(phrases, rowOf(phrases, phrase), Qt::ControlModifier);
        push("placePhrases");
        QTest::keyClick(shown<QDialog>("runForm")->focusWidget(), Qt::Key_Return);
        settle();

        press(Qt::Key_G, Qt::ControlModifier);
        auto& canvas = *part<GraphCanvas>();
        const auto clickTerm = [&](const QString& name) {
            const auto& boxes = canvas.figure()->boxes;
            const auto box =
                std::ranges::find_if(boxes, [&](const auto& each) { return each.lines.join(' ') == name; });
            QVERIFY2(box != boxes.end(), qPrintable(name));
            QTest::mouseClick(&canvas, Qt::LeftButton, {}, canvas.rectOf(int(box - boxes.begin())).center().toPoint());
            settle();
        };
        clickTerm("power drill");
        press(Qt::Key_D);
        QVERIFY(QRectF(canvas.rect()).contains(canvas.rectOf(canvas.figure()->boxOf(shop + "Drill"))));
        press(Qt::Key_A);
        QCOMPARE(childrenOf("power drill"), QStringList{"Bohrmaschine"});

        clickTerm("wood chisel");
        press(Qt::Key_A);
        showProposal("chisel  →  Werkzeug");
        press(Qt::Key_P);
        enter(shown<QLineEdit>("parentSearch"), "wood chisel");
        QVERIFY(text("impactHeadline").contains("cycle"));
        press(Qt::Key_A);
        press(Qt::Key_Escape);
        QCOMPARE(childrenOf("wood chisel"), QStringList());
    }

    void minesRelatedPairs()
    {
        choose(Qt::Key_L, {"Relations"});
        learn();
        // The card that was being read stays, until the banner's button leads to the new ones.
        QVERIFY(text("sentence").contains("chisel"));
        push("reviewRun");
        QVERIFY(text("figures").contains("Lift") && text("figures").contains("Support"));

        showProposal("Ladegerät  ↔  Akku");
        QCOMPARE(text("passages").count("The charger fills the battery"), 1);
        press(Qt::Key_O);
        QCOMPARE(shown<QTextEdit>("documentText")->extraSelections().first().cursor.selectedText(),
                 "The charger fills the battery within an hour.");
        QTest::keyClick(shown<QWidget>("documentViewer"), Qt::Key_Escape);
        settle();

        press(Qt::Key_P);
        enter(QApplication::focusWidget(), "verkauft mit");
        showProposal("Ladegerät  ↔  Akku");
        press(Qt::Key_D);
        QCOMPARE(text("manchester"), "Akku SubClassOf 'verkauft mit' some Ladegerät");
        press(Qt::Key_A);
        QVERIFY(
            isAccepted(QString("SubClassOf(<%1Battery> ObjectSomeValuesFrom(<%1soldWith> <%1Charger>))").arg(shop)));
    }

    void discoversAConcept()
    {
        choose(Qt::Key_L, {"Concepts"});
        pickFile(m_files->stock, [this] { push("addFiles"); });
        learn();
        showProposal("product powered by");
        QCOMPARE(cells("members").size(), 16);
        QCOMPARE(cells("members").mid(0, 4), (QStringList{"item1", "item5", "item6", "item10"}));
        QVERIFY(part<QWidget>("shareChart")->accessibleDescription().contains("verkauft mit →: 100% of the members"));

        press(Qt::Key_D);
        enter(QApplication::focusWidget(), "Bohrmaschine and 'betrieben mit' some Akku");
        QCOMPARE(cells("members").size(), 8);
        press(Qt::Key_N);
        enter(QApplication::focusWidget(), "cordless drill");
        press(Qt::Key_A);
        QCOMPARE(childrenOf("Bohrmaschine"), QStringList{"cordless drill"});
        QVERIFY(isAccepted(QString("ObjectSomeValuesFrom(<%1poweredBy> <%1Battery>)").arg(shop)));
    }

    void asksTheWeb()
    {
        // The second request is refused once, and the fifth until the run has been cancelled.
        std::atomic<int> count = 0;
        std::atomic<bool> isBusy = true;
        QByteArrayList answered;
        const WebServer wiki([&](const WebRequest& request) {
            if (++count == 2 || (count >= 5 && isBusy))
                return WebServer::status(429, "Retry-After: 1\r\n");
            answered << request.path;
            return wikiReply(request);
        });
        choose(Qt::Key_L, {"Remote Sources"});
        fill(shown<QLineEdit>("name"), "pantry");
        fill(shown<QLineEdit>("address"), wiki.address("/w/api.php"));
        enter(shown<QLineEdit>("contact"), "desk@example.org");

        askTheWiki();
        QCOMPARE(text("address"), wiki.address("/w/api.php"));
        QCOMPARE(columnOf(*shown<QListView>("labels")->model()), (QStringList{"kvass", "cider"}));
        QVERIFY(text("effort").contains("At most 9 request"));
        QCOMPARE(count, 0);
        push("send");
        auto& jobs = *part<QTreeWidget>("jobList");
        const auto waiting = [&] { return jobs.findItems("busy", Qt::MatchContains, 1); };
        QTRY_VERIFY_WITH_TIMEOUT(count >= 5 && jobs.isVisible() && !waiting().isEmpty(), 60'000);
        const QModelIndex cancel = jobs.indexFromItem(waiting().first(), jobs.columnCount() - 1);
        clickRow(jobs, cancel);
        QVERIFY(!rowOf(*part<QTableView>("queue"), "kvass", Qt::MatchContains).isValid());

        isBusy = false;
        askTheWiki();
        push("send");
        settle();
        const qsizetype asked = wiki.requests().size();
        QVERIFY(answered.size() > 3 && answered.size() < asked);
        QCOMPARE(QSet(answered.begin(), answered.end()).size(), answered.size());
        showProposal("kvass  →  Getränk");
        QVERIFY(text("passages").contains("Kvass · 127.0.0.1 · 2020-02-03"));
        press(Qt::Key_A);
    }

    void mapsToTheSupplier()
    {
        choose(Qt::Key_L, {"Mappings"});
        fill(shown<QLineEdit>("target"), m_files->supplier);
        push("withoutDocuments");
        push("showAdvanced");
        QTest::keyClick(shown<QComboBox>("method"), Qt::Key_End);
        learn();
        showProposal("Modem  =  router");
        QCOMPARE(cells("distribution").first(), "Modem");
        auto& exemplars = *part<QTreeWidget>("exemplarList");
        for (const char* page : {"network1", "network2", "network3"})
            clickRow(exemplars, exemplars.indexFromItem(exemplars.findItems(page, Qt::MatchExactly, 1).value(0)));
        QCOMPARE(cells("distribution").first(), "Fräse");
        press(Qt::Key_R);

        showProposal("Fräse  =  router");
        press(Qt::Key_3);
        press(Qt::Key_A);
        showProposal("Akku  =  battery");
        press(Qt::Key_2);
        press(Qt::Key_A);
        showProposal("Bauholz  =  lumber");
        press(Qt::Key_A);
        showProposal("Beton  =  cement");
        press(Qt::Key_R);

        choose(Qt::Key_L, {"Export Mappings"});
        const QString path = m_scratch->path("supplier.sssom.tsv");
        pickFile(path, [this] { QTest::keyClick(shown<QLineEdit>("license"), Qt::Key_Return); });
        const QStringList rows = QString(readFile(path)).split('\n');
        const auto rowWith = [&](const QString& subject) { return rows.filter(':' + subject + '\t').value(0); };
        QVERIFY(rowWith("Timber").contains("skos:exactMatch") && !rowWith("Timber").contains("\tNot\t"));
        QVERIFY(rowWith("Battery").contains("skos:broadMatch"));
        QVERIFY(rowWith("Shaper").contains("skos:narrowMatch"));
        QVERIFY(rowWith("Modem").contains("\tNot\t") && rowWith("Concrete").contains("\tNot\t"));
    }

    void savesOverNobodysChange()
    {
        const QByteArray changed = readFile(m_files->taxonomy) + "\n# For the spring\nshop:Ladder a owl:Class .\n";
        writeFileAtomically(m_files->taxonomy, changed);
        const std::size_t decisions = readDecisions(document().ontology()).size();
        press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(readFile(m_files->taxonomy), changed);
        QVERIFY(document().isModified());
        QTRY_VERIFY(shown<QAbstractButton>("reloadChanged"));
        push("reloadChanged");
        settle();
        QVERIFY(childrenOf("owl:Thing").contains("Ladder"));
        press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!document().isModified());
        QCOMPARE(readDecisions(*openOntology(m_files->taxonomy).ontology).size(), decisions);
        QCOMPARE(decisions, 10U);

        // A statement that gains a property ends in a semicolon, and that is all that may change in a line.
        const QByteArray saved = readFile(m_files->taxonomy);
        qsizetype place = 0;
        for (const QByteArray& line : changed.split('\n')) {
            place = saved.indexOf(line.endsWith(" .") ? line.chopped(2) : line, place);
            QVERIFY2(place >= 0, line);
        }
    }
};

QTEST_MAIN(TaxonomistWalkTest)
#include "taxonomistwalk_test.moc"

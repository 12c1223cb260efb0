// Times every feature of the workbench on one of the project folders that ./scaling makes.

#include "tests/benchmarks/timedwindow.h"
#include "widgets/corpus/corpuspage.h"
#include "widgets/corpus/rememberedcorpus.h"
#include "widgets/keyphrases/keyphrasepane.h"
#include "widgets/review/reviewpage.h"
#include "widgets/run/rememberedinputs.h"
#include "widgets/run/runlauncher.h"

#include <QDir>
#include <QFileDialog>
#include <QSignalSpy>
#include <QTreeView>

using namespace axiomat;
using namespace axiomat::test;

namespace {

/// The queue is emptied first, and the form finds the inputs as those of an earlier run.
void timeLearner(TimedWindow& bench, const QString& id, const Arguments& inputs = {})
{
    bench.window.findChild<ReviewPage*>()->clear();
    bench.action("reviewTab")();
    rememberInputs(bench.window.files().document()->file().path, inputs);
    bench.action("learn-" + id)();
    QCoreApplication::processEvents();
    // The same event shows the first card.
    const QSignalSpy ended(bench.window.findChild<RunLauncher*>(), &RunLauncher::finished);
    bench.timeUntil(qPrintable("learn " + id), bench.click("startRun"), [&] { return !ended.isEmpty(); });
}

void timeBrowsing(TimedWindow& bench)
{
    bench.timeTyping("search, a letter", "classSearch", "protein");
    auto* tree = bench.window.findChild<QTreeView*>("classTree");
    bench.time("select a class", [tree] { QTest::keyClick(tree, Qt::Key_Down); });
    bench.time("usage", bench.action("usage"));
    bench.time("graph", bench.action("graphTab"));
    bench.time("sibling matrix", bench.action("siblingMatrix"));
    bench.action("entityTab")();
    bench.timeEdit("addChild", "benchmark class");
}

/// Writes to the file that the dialog suggests.
void timeExport(TimedWindow& bench, const char* name, const QString& command)
{
    const auto write = [&] {
        bench.action(command)();
        QDialog* dialog = bench.window.findChild<QFileDialog*>();
        if (!dialog)
            qFatal("%s asked for no file", name);
        dialog->accept();
    };
    bench.time(name, write);
}

void timeReview(TimedWindow& bench)
{
    timeLearner(bench, "disjointness");
    bench.time("accept, one of 20", bench.acceptAnyway(), 20);
    bench.time("dashboard", bench.action("dashboardTab"));
    bench.timeUntil("save", bench.action("save"), [&] { return !bench.window.isWindowModified(); });
    timeExport(bench, "export the module", "exportModule");
    timeExport(bench, "export the report", "exportReport");
    timeExport(bench, "export the queue", "exportQueue");
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    const QDir project(QFileInfo(QCoreApplication::arguments().value(1)).absoluteFilePath());
    const QFileInfoList ontologies = project.entryInfoList({"ontology.*"});
    if (argc != 2 || ontologies.size() != 1)
        qFatal("usage: workbenchproject_bench FOLDER");
    const QStringList documents{project.filePath("documents")};

    TimedWindow bench;
    const QString ontology = bench.copyOf(ontologies.front().filePath());
    bench.timeOpening("open and classify", ontology);
    timeBrowsing(bench);
    timeReview(bench);
    timeLearner(bench, "mappings", {{"target", project.filePath("other")}});
    rememberCorpus(ontology, documents);
    bench.time("index the documents", bench.action("corpusTab"));
    bench.time("key phrases",
               [&] { bench.window.findChild<CorpusPage*>()->showPane(bench.window.findChild<KeyPhrasePane*>()); });
    timeLearner(bench, "relations", {{"corpus", documents}});

    // As on the command line, these two start without the ontology.
    bench.timeOpening("open an empty ontology", bench.writeTurtle("empty.ttl", {}));
    timeLearner(bench, "taxonomy", {{"corpus", documents}, {"terms", project.filePath("terms.txt")}});
    bench.timeOpening("open the individuals", bench.copyOf(project.filePath("instances.ttl")));
    timeLearner(bench, "concepts");
}

#include "app/gui/example.h"
#include "learners/core/commonparameters.h"
#include "learners/mapping/paper/paper.h"
#include "tests/support/fixtures.h"
#include "tests/support/gui/waiting.h"
#include "widgets/corpus/corpuspage.h"
#include "widgets/corpus/documentviewer.h"
#include "widgets/corpus/rememberedcorpus.h"
#include "widgets/run/runform.h"

#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QPushButton>
#include <QSignalSpy>
#include <QTabWidget>
#include <QTableView>
#include <QTest>
#include <QTextBrowser>

using namespace axiomat;
using namespace axiomat::test;

class CorpusPageTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_scratch = std::make_unique<Scratch>();
        m_scratch->write("texts/cats.txt", "Cats\n\nA cat eats fish. It sleeps <b>all</b> day.");
        m_scratch->write("texts/fish.md", "# Fish\nFish swim.");
        m_scratch->write("texts/empty.txt", "");
        open(m_scratch->write("zoo.ttl", turtle(":Cat a owl:Class . :Fish a owl:Class . :Yak a owl:Class .")));
    }

    void cleanup()
    {
        m_page.reset();
        QVERIFY(waitUntilIdle(m_jobs));
        m_document.reset();
    }

    void tellsWhatADroppedFolderHolds()
    {
        QVERIFY(child<QPushButton>("emptyAction")->isVisible());
        const QAbstractItemModelTester tester(child<QTableView>("documents")->model());
        drop(m_scratch->path("texts"));
        QCOMPARE(cells("documents", 0), (QStringList{"Cats", "Fish"}));
        QCOMPARE(cells("documents", 2), (QStringList{"3", "2"}));
        QCOMPARE(cells("skipped", 0), QStringList{"texts/empty.txt"});
        QCOMPARE(cells("skipped", 1), QStringList{"The file is empty."});
        QCOMPARE(cells("missingClasses", 0), QStringList{"Yak"});

        const QSignalSpy activated(m_page.get(), &CorpusPage::entityActivated);
        clickFirstRow(*reveal<QTableView>("missingClasses"));
        QCOMPARE(activated.size(), 1);
        QCOMPARE(activated[0][0].value<TermId>(), zoo(m_document->ontology(), "Yak"));

        m_scratch->write("texts/empty.txt", "A yak.");
        QTest::mouseClick(child<QPushButton>("refreshCorpus"), Qt::LeftButton);
        QVERIFY(waitUntilIdle(m_jobs));
        QCOMPARE(cells("skipped", 0) + cells("missingClasses", 0), QStringList());
    }

    void opensAFilteredDocument()
    {
        drop(m_scratch->path("texts"));
        QTest::keyClicks(child<QLineEdit>("documentsFilter"), "FISH");
        QCOMPARE(cells("documents", 0), QStringList{"Fish"});
        clickFirstRow(*child<QTableView>("documents"));
        QTest::keyClick(child<QTableView>("documents"), Qt::Key_Return);
        QVERIFY(waitUntilIdle(m_jobs));
        QCOMPARE(child<QTextEdit>("documentText")->toPlainText(), "Fish\nFish swim.");
    }

    void leadsFromAPhraseIntoItsDocument()
    {
        drop(m_scratch->path("texts"));
        QTest::keyClicks(reveal<QLineEdit>("phrase"), "it sleeps");
        auto* passages = child<QTextBrowser>("passages");
        QTRY_VERIFY(passages->toPlainText().startsWith("It sleeps <b>all</b> day."));
        passages->setFocus();
        QTest::keyClick(passages, Qt::Key_Tab);
        QTest::keyClick(passages, Qt::Key_Return);
        QVERIFY(waitUntilIdle(m_jobs));
        QCOMPARE(highlighted(), (QStringList{"It sleeps <b>all</b> day.", "It sleeps"}));
    }

    void findsASentenceThatMoved()
    {
        const QByteArray filler = QByteArray("Ça va.\n\n").repeated(30'000);
        const QString path = m_scratch->write("long.txt", filler + "A cat eats fish.\n\n" + filler);
        showInDocument({.text = "A cat eats fish.", .highlights = {{2, 3}}, .path = path}, m_jobs, m_page.get());
        QVERIFY(waitUntilIdle(m_jobs));
        QCOMPARE(highlighted(), (QStringList{"A cat eats fish.", "cat"}));
        const auto* text = child<QTextEdit>("documentText");
        QVERIFY(text->viewport()->rect().contains(text->cursorRect(text->extraSelections().last().cursor)));
    }

    void saysThatASentenceIsGone()
    {
        showInDocument({.text = "Fish fly.", .path = m_scratch->path("texts/fish.md")}, m_jobs, m_page.get());
        QVERIFY(waitUntilIdle(m_jobs));
        QVERIFY(child<QLabel>("documentNotice")->text().contains("gone"));
        QCOMPARE(highlighted(), QStringList());
    }

    void goesOnAfterAStop()
    {
        rememberCorpus(m_document->file().path, {m_scratch->path("texts"), m_scratch->path("gone")});
        m_page->followRemembered();
        QTest::mouseClick(child<QPushButton>("emptyAction"), Qt::LeftButton);
        QVERIFY(waitUntilIdle(m_jobs));
        QCOMPARE(child<QLabel>("emptyTitle")->text(), "Reading was stopped");
        QTest::mouseClick(child<QPushButton>("emptyAction"), Qt::LeftButton);
        QVERIFY(waitUntilIdle(m_jobs));
        QCOMPARE(cells("skipped", 0), (QStringList{"gone", "texts/empty.txt"}));
    }

    void remembersTheCorpusAcrossSaveAs()
    {
        drop(m_scratch->path("texts"));
        m_document->saveAs(m_scratch->path("copy.ttl"));
        QVERIFY(waitUntilIdle(m_jobs));
        open(m_scratch->path("copy.ttl"));
        QCOMPARE(m_page->corpus()->documents().size(), 2U);

        clickFirstRow(*child<QListWidget>("corpusPaths"));
        QTest::mouseClick(child<QPushButton>("removePaths"), Qt::LeftButton);
        QVERIFY(!m_page->corpus());
        QCOMPARE(rememberedCorpus(m_scratch->path("copy.ttl")), QStringList());
        QCOMPARE(rememberedCorpus(m_scratch->path("zoo.ttl")), QStringList{m_scratch->path("texts")});
    }

    void mappingUsesTheRememberedCorpusOnlyWhenAsked()
    {
        const QStringList paths{m_scratch->path("texts")};
        rememberCorpus(m_document->file().path, paths);
        for (const bool isAsked : {false, true}) {
            RunForm form(*m_document, {.parameters = exemplarParameters()}, noTerm, nullptr);
            if (isAsked)
                form.findChild<QCheckBox*>("withoutDocuments")->click();
            const QSignalSpy submitted(&form, &RunForm::submitted);
            form.accept();
            QVERIFY(waitUntilIdle(m_jobs));
            QCOMPARE(submitted.at(0).at(0).toMap()["corpus"].toStringList(), isAsked ? paths : QStringList());
            QCOMPARE(rememberedCorpus(m_document->file().path), paths);
        }
    }

    void aRunFormEditsTheRememberedCorpus()
    {
        const QStringList paths{m_scratch->path("texts/cats.txt"), m_scratch->path("texts/fish.md")};
        rememberCorpus(m_document->file().path, {paths[0]});
        RunForm form(*m_document, {.parameters = {corpusParameter()}}, noTerm, nullptr);
        form.show();
        QTest::mouseClick(form.findChild<QPushButton*>("addFiles"), Qt::LeftButton);
        auto* name = form.findChild<QFileDialog*>()->findChild<QLineEdit*>("fileNameEdit");
        name->setText(paths[1]);
        QTest::keyClick(name, Qt::Key_Return);
        const QSignalSpy submitted(&form, &RunForm::submitted);
        QTest::mouseClick(form.findChild<QPushButton*>("startRun"), Qt::LeftButton);
        QVERIFY(waitUntilIdle(m_jobs));
        QCOMPARE(submitted.size(), 1);
        QCOMPARE(submitted[0][0].toMap().first().toStringList(), paths);
        QCOMPARE(rememberedCorpus(m_document->file().path), paths);
    }

    void theExampleHasDocuments()
    {
        open(copyOfExample());
        QCOMPARE(m_page->corpus()->documents().size(), 13U);
        QCOMPARE(cells("skipped", 0), QStringList());
    }

private:
    void open(const QString& path)
    {
        m_page.reset();
        m_document = std::make_unique<Document>(openOntology(path), m_jobs);
        m_page = std::make_unique<CorpusPage>(*m_document);
        m_page->show();
        QVERIFY(waitUntilIdle(m_jobs));
    }

    void drop(const QString& path)
    {
        QMimeData dragged;
        dragged.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QCoreApplication::sendEvent(m_page.get(), &enter);
        QDropEvent release({5, 5}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QCoreApplication::sendEvent(m_page.get(), &release);
        QVERIFY(waitUntilIdle(m_jobs));
    }

    template <typename Widget>
    Widget* child(const char* name) const
    {
        return m_page->findChild<Widget*>(name);
    }

    template <typename Widget>
    Widget* reveal(const char* name) const
    {
        m_page->showPane(child<Widget>(name)->parentWidget());
        return child<Widget>(name);
    }

    static void clickFirstRow(QAbstractItemView& view)
    {
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(view.model()->index(0, 0)).center());
    }

    QStringList cells(const char* table, int column) const
    {
        const QAbstractItemModel* model = child<QTableView>(table)->model();
        QStringList texts;
        for (int row = 0; row < model->rowCount(); ++row)
            texts.append(model->index(row, column).data().toString());
        return texts;
    }

    QStringList highlighted() const
    {
        QStringList texts;
        for (const QTextEdit::ExtraSelection& selection : child<QTextEdit>("documentText")->extraSelections())
            texts.append(selection.cursor.selectedText());
        return texts;
    }

    Jobs m_jobs;
    std::unique_ptr<Scratch> m_scratch;
    std::unique_ptr<Document> m_document;
    std::unique_ptr<CorpusPage> m_page;
};

QTEST_MAIN(CorpusPageTest)
#include "corpuspage_test.moc"

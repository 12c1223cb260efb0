#include "app/gui/workspace.h"
#include "model/editing/mentions.h"
#include "model/editing/phrases.h"
#include "model/owl/newclasses.h"
#include "tests/support/gui/windowfixture.h"
#include "widgets/editing/editform.h"
#include "widgets/hierarchy/classbrowser.h"

#include <QApplication>
#include <QTest>
#include <QTextBrowser>

using namespace axiomat;
using namespace axiomat::test;

class EditingFormsTest : public WindowFixture {
    Q_OBJECT

private:
    EditForm* form() const { return part<EditForm>(); }
    bool states(const QString& text) const
    {
        const ParsedLine line = LineParser(document().names()).parse(text, Sort::Axiom);
        return line.expression && !headsOf(document().ontology(), *line.expression).empty();
    }
    QString selected() const { return document().names().label(m_window->workspace()->browser().selected()); }
    QString paneText(const char* name) const { return part<QTextBrowser>(name)->toPlainText().simplified(); }

    void choose(const char* name)
    {
        emit m_window->workspace()->browser().entityChosen(zoo(document().ontology(), name));
        settle();
    }
    void command(Qt::Key key, Qt::KeyboardModifiers modifiers = Qt::ControlModifier)
    {
        m_window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
        press(key, modifiers);
    }
    /// Types into the open form, and presses Enter.
    void answer(const QString& text)
    {
        QVERIFY(form());
        QTest::keyClicks(form()->focusWidget(), text);
        settle();
        QTest::keyClick(form()->focusWidget(), Qt::Key_Return);
        settle();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    /// Clicks the first button with that image after some words.
    void clickAfter(const char* pane, const QString& words, const QString& image)
    {
        auto* browser = part<QTextBrowser>(pane);
        QTextCursor cursor = browser->document()->find(words);
        QVERIFY(!cursor.isNull());
        cursor.clearSelection();
        while (cursor.charFormat().toImageFormat().name() != image)
            QVERIFY(cursor.movePosition(QTextCursor::NextCharacter));
        browser->setTextCursor(cursor);
        QTest::mouseClick(browser->viewport(), Qt::LeftButton, {}, browser->cursorRect(cursor).center() - QPoint(7, 0));
        settle();
    }
    void openZoo()
    {
        open(m_scratch->write("zoo.ttl", turtle(R"(<http://example.org/zoo> a owl:Ontology .
            :eats a owl:ObjectProperty . :Animal a owl:Class . :Fish a owl:Class ; rdfs:subClassOf :Animal .
            :Trout a owl:Class ; rdfs:subClassOf :Fish .
            :Cat a owl:Class ; rdfs:subClassOf :Animal ; rdfs:comment "Purs" .)")));
    }

private slots:
    void init()
    {
        startAfresh();
        showWindow();
    }
    void cleanup() { m_window.reset(); }

    void anEmptyOntologyGrowsByKeyboard()
    {
        const QString path = m_scratch->path("new.ttl");
        createOntologyFile(*emptyOntology("http://example.org/zoo"), path);
        open(path);
        command(Qt::Key_E);
        answer("animal");
        command(Qt::Key_E);
        answer("dog");
        command(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
        answer("kat");
        command(Qt::Key_F2, {});
        answer("cat");
        command(Qt::Key_U);
        answer("Cat");
        command(Qt::Key_T);
        answer("It purrs.");
        command(Qt::Key_J);
        answer({});
        QCOMPARE(selected(), "cat");
        QCOMPARE(document().undoStack().count(), 7);
        QVERIFY(document().isJournalled());
        command(Qt::Key_S);
        open(path);
        QVERIFY(states("Cat SubClassOf Animal") && states("Cat DisjointWith Dog"));
        QCOMPARE(document().names().definition(zoo(document().ontology(), "Cat")), "It purrs.");
    }

    void rowsAreAddedEditedAndRemovedByMouse()
    {
        openZoo();
        choose("Cat");
        clickAfter("description", "SubClass Of", "add");
        QTest::keyClicks(form()->focusWidget(), "eats some Tr");
        QTest::keyClick(form()->focusWidget(), Qt::Key_Tab);
        answer({});
        QVERIFY(states("Cat SubClassOf eats some Trout"));

        clickAfter("description", "Trout", "edit");
        answer(" or Unicorn");
        QVERIFY(form()->findChild<Notice*>()->text().contains("Unicorn"));
        QTest::keyClick(form()->focusWidget(), Qt::Key_A, Qt::ControlModifier);
        answer("eats only Fish");
        QVERIFY(states("Cat SubClassOf eats only Fish") && !states("Cat SubClassOf eats some Trout"));

        clickAfter("description", "Fish", "close");
        QVERIFY(!paneText("description").contains("eats"));
        clickAfter("annotations", "Purs", "edit");
        answer(" loudly");
        QVERIFY(paneText("annotations").contains("Purs loudly"));
    }

    void rowButtonsAreReachedByKeyboard()
    {
        openZoo();
        choose("Cat");
        part<QTextBrowser>("description")->setFocus();
        press(Qt::Key_Tab);
        press(Qt::Key_Return);
        answer("eats some Fish");
        QVERIFY(states("Cat EquivalentTo eats some Fish"));
    }

    void deletingShowsWhatGoesAndIsUndone()
    {
        openZoo();
        choose("Fish");
        command(Qt::Key_Delete);
        const QString preview = paneText("preview");
        QVERIFY2(preview.contains("Trout SubClassOf Fish") && preview.endsWith("Trout SubClassOf Animal"),
                 qPrintable(preview));
        answer({});
        QCOMPARE(selected(), "Animal");
        command(Qt::Key_Z);
        QVERIFY(!document().isModified());
    }

    void propertiesAndIndividualsAreEditedInTheirTrees()
    {
        open(m_scratch->write("zoo.ttl",
                              turtle(":Cat a owl:Class . :Tom a :Cat . :Kitty a :Cat . "
                                     ":likes a rdf:Property ; rdfs:domain :Cat . :eats a owl:ObjectProperty .")));
        m_window->workspace()->browser().select(zoo(document().ontology(), "likes"));
        choose("likes");
        command(Qt::Key_F2, {});
        answer("loves");
        QCOMPARE(selected(), "loves");
        command(Qt::Key_T, Qt::ControlModifier | Qt::ShiftModifier);
        answer("Transitive: eats");
        QVERIFY(states("Transitive: eats"));

        choose("Tom");
        command(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
        answer("Felix");
        QVERIFY(document().ontology().own().contains(
            {zoo(document().ontology(), "Felix"), "rdf:type"_term, zoo(document().ontology(), "Cat")}));
        command(Qt::Key_Delete);
        answer({});
        QVERIFY(selected() == "Tom" || selected() == "Kitty");
    }

    void aMoveIntoACycleIsRefused()
    {
        openZoo();
        choose("Animal");
        command(Qt::Key_V, Qt::ControlModifier | Qt::ShiftModifier);
        answer("Trout");
        QVERIFY(form()->findChild<Notice*>()->text().contains("cycle"));
        QVERIFY(!document().isModified());
    }

    void anImportIsAddedAndReadOnly()
    {
        m_scratch->write("base.ttl", turtle("<urn:base> a owl:Ontology . :Cat rdfs:subClassOf :Pet ."));
        openZoo();
        clickAfter("description", "Imports", "add");
        answer(QUrl::fromLocalFile(m_scratch->path("base.ttl")).toString());
        click("saveAndReload");
        settle();
        QVERIFY(states("Cat SubClassOf Pet"));
        choose("Cat");
        QVERIFY(part<QTextBrowser>("description")->toHtml().contains("src=\"lock\""));
        command(Qt::Key_Delete);
        QVERIFY(paneText("preview").contains("base.ttl"));
    }
};

QTEST_MAIN(EditingFormsTest)
#include "editingforms_test.moc"

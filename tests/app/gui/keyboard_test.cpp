#include "model/base/tr.h"
#include "tests/support/gui/windowfixture.h"
#include "widgets/help/shortcutsheet.h"
#include "widgets/hierarchy/classbrowser.h"
#include "widgets/hierarchy/entitytree.h"
#include "widgets/theme/theme.h"
#include "widgets/usage/usagelist.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QTest>
#include <QTimer>
#include <QTranslator>
#include <QTreeWidget>
#include <QWindow>

using namespace axiomat;
using namespace axiomat::test;

namespace {

QString pathOf(const QObject* object)
{
    const QString name = QString(object->metaObject()->className()).remove("axiomat::") +
                         (object->objectName().isEmpty() ? QString() : '#' + object->objectName());
    const auto* widget = qobject_cast<const QWidget*>(object);
    return object->parent() && !(widget && widget->isWindow()) ? pathOf(object->parent()) + '/' + name : name;
}

bool isPartOfAControl(const QWidget* widget)
{
    for (const QWidget* above = widget->parentWidget(); above; above = above->parentWidget()) {
        if (qobject_cast<const QComboBox*>(above) || qobject_cast<const QAbstractSpinBox*>(above) ||
            qobject_cast<const QTabBar*>(above) || qobject_cast<const QAbstractItemView*>(above))
            return true;
    }
    return false;
}

bool hasName(QWidget* widget)
{
    // A combo box passes its value off as its name.
    if (qobject_cast<QComboBox*>(widget))
        return !widget->accessibleName().isEmpty() ||
               std::ranges::count(widget->window()->findChildren<QLabel*>(), widget, &QLabel::buddy) > 0;
    // Such a button gets its caption when it is shown.
    if (const auto* button = qobject_cast<QAbstractButton*>(widget);
        button && button->text().isEmpty() && !button->isVisible())
        return true;
    return qobject_cast<QLabel*>(widget) || qobject_cast<QTabBar*>(widget) ||
           !QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty();
}

/// Hidden widgets count too, since other data would show them.
QStringList unnamedIn(const QWidget& window)
{
    QStringList faults;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if ((widget->focusPolicy() & Qt::TabFocus) && !widget->focusProxy() && !isPartOfAControl(widget) &&
            !hasName(widget))
            faults << "no accessible name: " + pathOf(widget);
    }
    return faults;
}

using Claims = std::multimap<QKeySequence, QString>;

QStringList clashesAmong(const Claims& claims)
{
    QStringList faults;
    for (const auto& [keys, owner] : claims) {
        if (!keys.isEmpty() && claims.count(keys) > 1)
            faults << QString("%1 is ambiguous: %2").arg(keys.toString(), owner);
    }
    return faults;
}

QStringList mnemonicClashesIn(const QWidget& window)
{
    QStringList faults;
    for (const QMenu* menu : window.findChildren<QMenu*>()) {
        Claims claims;
        for (const QAction* action : menu->actions())
            claims.emplace(QKeySequence::mnemonic(action->text()), action->text());
        faults += clashesAmong(claims);
    }
    return faults;
}

QStringList shortcutClashesIn(const QWidget& window)
{
    Claims claims;
    for (const QAction* action : window.findChildren<QAction*>()) {
        for (const QKeySequence& keys : action->shortcuts()) {
            if (action->shortcutContext() == Qt::WindowShortcut)
                claims.emplace(keys, action->text());
        }
    }
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible() || widget->window() != &window)
            continue;
        if (const auto* button = qobject_cast<const QAbstractButton*>(widget))
            claims.emplace(button->shortcut(), button->text());
        if (const auto* label = qobject_cast<const QLabel*>(widget); label && label->buddy())
            claims.emplace(QKeySequence::mnemonic(label->text()), label->text());
        for (const QAction* menu : qobject_cast<const QMenuBar*>(widget) ? widget->actions() : QList<QAction*>())
            claims.emplace(QKeySequence::mnemonic(menu->text()), menu->text());
    }
    return clashesAmong(claims);
}

/// Tab must lead on from every control, and round to where it began.
QStringList focusTrapsIn(QWidget& window)
{
    QSet<const QWidget*> passed;
    while (!passed.contains(window.focusWidget())) {
        const QWidget* before = window.focusWidget();
        passed << before;
        // In a text, it goes through the links first.
        for (int links = 0; links < 200 && window.focusWidget() == before; ++links)
            QTest::keyClick(window.windowHandle(), Qt::Key_Tab);
        if (window.focusWidget() == before && passed.size() > 1)
            return {"Tab does not leave " + pathOf(before)};
    }
    QStringList faults;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        const auto* button = qobject_cast<const QAbstractButton*>(widget);
        const bool isReachedByArrows = button && (button->autoExclusive() || button->group());
        if (widget->isVisible() && widget->isEnabled() && (widget->focusPolicy() & Qt::TabFocus) &&
            !widget->focusProxy() && !isReachedByArrows && !isPartOfAControl(widget) && !passed.contains(widget))
            faults << "Tab does not reach " + pathOf(widget);
    }
    return faults;
}

QStringList faultsIn(QWidget& window)
{
    return unnamedIn(window) + mnemonicClashesIn(window) + shortcutClashesIn(window) + focusTrapsIn(window);
}

} // namespace

class KeyboardTest : public WindowFixture {
    Q_OBJECT

    QStringList m_faults;

    void walk(QTabWidget& tabs)
    {
        for (int tab = 0; tab < tabs.count(); ++tab) {
            tabs.setCurrentIndex(tab);
            settle();
            m_faults += faultsIn(*m_window);
            for (QTabWidget* inner :
                 tabs.widget(tab)->findChildren<QTabWidget*>() + QList{qobject_cast<QTabWidget*>(tabs.widget(tab))}) {
                if (inner && inner->isVisible())
                    walk(*inner);
            }
        }
    }

    /// Checks and dismisses whatever dialogs `act` opens; gives their number.
    int checkDialogsOf(const std::function<void()>& act)
    {
        int count = 0;
        const auto check = [&] {
            for (QDialog* dialog : m_window->findChildren<QDialog*>()) {
                if (!dialog->isVisible())
                    continue;
                if (!qobject_cast<QFileDialog*>(dialog) && !qobject_cast<QMessageBox*>(dialog)) {
                    dialog->activateWindow();
                    QVERIFY(QTest::qWaitForWindowActive(dialog));
                    m_faults += faultsIn(*dialog);
                    ++count;
                }
                dialog->reject();
            }
        };
        QTimer whileBlocked;
        whileBlocked.start(10);
        connect(&whileBlocked, &QTimer::timeout, this, check);
        act();
        whileBlocked.stop();
        settle();
        check();
        settle();
        return count;
    }

    void verifyNoFaults()
    {
        m_faults.removeDuplicates();
        for (const QString& fault : std::as_const(m_faults))
            qWarning().noquote() << fault;
        QCOMPARE(m_faults.size(), 0);
    }

    void openExample()
    {
        m_window->files().openExample();
        settle();
    }

private slots:
    void init()
    {
        m_faults.clear();
        startAfresh();
        showWindow();
    }

    void cleanup() { m_window.reset(); }

    void everyTabWorksByKeyboard()
    {
        m_faults += faultsIn(*m_window);
        openExample();
        walk(*m_window->workspace());
        part<QAction>("learn-disjointness")->trigger();
        QTest::keyClick(QApplication::activeModalWidget(), Qt::Key_Return);
        settle();
        m_window->workspace()->showMatrix();
        walk(*m_window->workspace());
        emit part<QTreeView>("classTree")->customContextMenuRequested(QPoint(60, 40));
        m_faults += mnemonicClashesIn(*m_window);
        verifyNoFaults();
    }

    void everyDialogWorksByKeyboard()
    {
        openExample();
        const ClassBrowser& browser = m_window->workspace()->browser();
        const TermId cls = document().names().findClass("potato");
        emit m_window->workspace()->browser().entityChosen(cls);
        QCOMPARE(browser.selected(), cls);
        int count = checkDialogsOf([&] { part<QAction>("shortcuts")->trigger(); });
        count += checkDialogsOf([&] { emit m_window->workspace()->browser().nearestRequested(cls); });
        for (const QMenu* menu : m_window->menuBar()->findChildren<QMenu*>()) {
            for (QAction* action : menu->actions()) {
                if (action->text().endsWith(u'…'))
                    count += checkDialogsOf([action] { action->trigger(); });
            }
        }
        QVERIFY(count >= 10);
        verifyNoFaults();
    }

    void theGermanKeysDoNotClash()
    {
        QLocale::setDefault(QLocale::German);
        installTranslations();
        showWindow();
        everyTabWorksByKeyboard();
        startAfresh();
        showWindow();
        everyDialogWorksByKeyboard();
        qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>());
        QLocale::setDefault(QLocale::system());
    }

    void everyTabAndTreeHasAKey()
    {
        openExample();
        for (int tab = m_window->workspace()->count() - 1; tab >= 0; --tab) {
            press(Qt::Key(Qt::Key_0 + (tab + 1) % 10), Qt::ControlModifier);
            QCOMPARE(m_window->workspace()->currentIndex(), tab);
        }
        for (const Tree tree : allTrees) {
            press(Qt::Key(Qt::Key_1 + int(tree)), Qt::AltModifier);
            QCOMPARE(QApplication::focusWidget()->accessibleName(), titleOf(tree));
        }
    }

    void treesAndUsageFollowBackAndForward()
    {
        open(m_scratch->write("zoo.ttl", turtle(":Cat a owl:Class . :tom a :Cat .")));
        const auto currentRow = [this] {
            return qobject_cast<QTreeView*>(m_window->workspace()->browser().focusProxy())->currentIndex().data();
        };
        press(Qt::Key_1, Qt::AltModifier);
        press(Qt::Key_Down);
        press(Qt::Key_G, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(part<UsageList>()->hasFocus());
        press(Qt::Key_End);
        press(Qt::Key_Return);
        QCOMPARE(currentRow(), "tom");
        press(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(currentRow(), "Cat");
        press(Qt::Key_Right, Qt::AltModifier);
        QCOMPARE(currentRow(), "tom");
    }

    void theSheetListsTheRealKeys()
    {
        openExample();
        part<QAction>("reload")->setShortcut(Qt::Key_F5);
        press(Qt::Key_F1);
        const auto& list = *part<ShortcutSheet>()->findChild<QTreeWidget*>();
        const auto rowOf = [&](const QString& effect) { return list.findItems(effect, Qt::MatchRecursive, 1).at(0); };
        QCOMPARE(rowOf("Reload")->text(0), "F5");
        QCOMPARE(rowOf("Individuals by class")->text(0), "Alt+5");
        const QTabWidget& tabs = *m_window->workspace();
        for (int tab = 0; tab < tabs.count(); ++tab)
            QVERIFY(rowOf(tabs.tabText(tab).section(" (", 0, 0))
                        ->text(0)
                        .startsWith(QString("Ctrl+%1").arg((tab + 1) % 10)));
        QCOMPARE(rowOf("Rename")->text(0), "F2");
        QCOMPARE(rowOf("Zoom Out")->parent()->text(0), "Graph tab");
        QTest::keyClicks(part<ShortcutSheet>()->findChild<QLineEdit*>(), "zoom");
        QVERIFY(rowOf("Reload")->isHidden() && !rowOf("Zoom Out")->isHidden());
    }

    void theThemeIsTheDesktopsUntilOneIsChosen()
    {
        QApplication::setPalette(QPalette(Qt::black));
        showWindow();
        QVERIFY(part<QAction>("darkTheme")->isChecked());
        part<QAction>("darkTheme")->trigger();
        QApplication::setPalette(QPalette(Qt::black));
        showWindow();
        QVERIFY(!isDark(QApplication::palette()));
    }
};

QTEST_MAIN(KeyboardTest)
#include "keyboard_test.moc"

#pragma once

#include "model/review/rating.h"
#include "model/review/relation.h"
#include "tests/support/fixtures.h"
#include "tests/support/gui/waiting.h"
#include "widgets/charts/scatterchart.h"
#include "widgets/review/decisionspage.h"
#include "widgets/review/queuemodel.h"
#include "widgets/review/reviewpage.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QApplication>
#include <QChart>
#include <QComboBox>
#include <QDialog>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSettings>
#include <QShortcut>
#include <QSignalSpy>
#include <QTableView>
#include <QTest>
#include <QTextBrowser>
#include <QTimer>

namespace axiomat::test {

inline const QByteArray zooClasses = R"(
    <http://example.org/zoo> a owl:Ontology .
    :Animal a owl:Class . :Plant a owl:Class . :Stone a owl:Class ; rdfs:label "<b>Stone</b> %1" .
    :Cat a owl:Class ; rdfs:subClassOf :Animal ; rdfs:comment "It purrs." .
    :Dog a owl:Class ; rdfs:subClassOf :Animal .
    :Fern a owl:Class ; rdfs:subClassOf :Plant .
)";

/// Both pages on one document in an active window.
struct Desk {
    explicit Desk(const QByteArray& more = {}, const std::vector<const Learner*>& learners = {})
        : document({.ontology = ontologyOf(zooClasses + more)}, jobs), page(new ReviewPage(document, nullptr, learners))
    {
        auto* layout = new QHBoxLayout(&window);
        layout->addWidget(page);
        layout->addWidget(decisionsPage);
        window.show();
        window.activateWindow();
        page->setFocus();
        [&] { QVERIFY(QTest::qWaitForWindowActive(&window)); }();
        new QAbstractItemModelTester(queue()->model(), &window);
        new QAbstractItemModelTester(find<QTableView>("decisionList")->model(), &window);
    }

    Proposal disjoint(const char* subject, const char* object) const
    {
        const TermId left = zoo(document.ontology(), subject);
        const TermId right = zoo(document.ontology(), object);
        Proposal proposal = makeProposal(document.names(), ProposalKind::Disjointness, left, right,
                                         {make(Construct::DisjointClasses, namedClass(left), namedClass(right))});
        proposal.learner = "disjointness";
        proposal.confidence = 0.9;
        proposal.evidence = {{"overlap", "Overlap", "They share no subclass.", 0.0, 1.5},
                             {"wordnet", "WordNet", "A name is unknown.", std::nullopt, 0}};
        return proposal;
    }

    Proposal subclass(const char* subject, const char* object) const
    {
        const TermId lower = zoo(document.ontology(), subject);
        const TermId upper = zoo(document.ontology(), object);
        return makeProposal(document.names(), ProposalKind::Subclass, lower, upper,
                            {make(Construct::SubClassOf, namedClass(lower), namedClass(upper))});
    }

    Proposal relation(const char* subject, const char* object, double count, double lift) const
    {
        Proposal proposal =
            RelationProposer(document.names())
                .propose(zoo(document.ontology(), subject), zoo(document.ontology(), object), {"chases"});
        proposal.confidence = count / 10;
        proposal.measures = {{"count", "Count", count}, {"lift", "Lift", lift}};
        proposal.passages = {{.text = "A <i>dog</i> chases."}};
        return proposal;
    }

    void learn(const std::vector<Proposal>& proposals)
    {
        page->addRun({.proposals = proposals});
        settle();
    }

    void learn()
    {
        learn({disjoint("Animal", "Plant"), disjoint("Cat", "Fern"), disjoint("Cat", "Dog"), disjoint("Dog", "Stone")});
    }

    QString details() const { return find<QTextBrowser>("impactDetails")->toPlainText(); }
    bool isFlagged(int row) const { return queue()->model()->index(row, 0).data(Qt::DecorationRole).isValid(); }
    void clickDetail(const QString& words) const
    {
        auto* browser = find<QTextBrowser>("impactDetails");
        QTextCursor cursor(browser->document());
        cursor.setPosition(int(details().indexOf(words)) + 1);
        QTest::mouseClick(browser->viewport(), Qt::LeftButton, {}, browser->cursorRect(cursor).center());
    }

    void settle() const { QVERIFY(waitUntilIdle(jobs)); }
    template <typename Widget>
    Widget* find(const char* name) const
    {
        return window.findChild<Widget*>(name);
    }
    QTableView* queue() const { return find<QTableView>("queue"); }
    QString text(const char* name) const { return find<QLabel>(name)->text(); }
    QString rationale() const { return find<QPlainTextEdit>("rationaleField")->toPlainText(); }
    bool shows(const QString& first, const QString& second) const
    {
        return text("sentence").contains(first) && text("sentence").contains(second);
    }
    std::vector<Decision> decisions() const { return readDecisions(document.ontology()); }
    QString rationaleOf(const Proposal& proposal) const
    {
        const std::vector<Decision> all = decisions();
        const auto found = std::ranges::find(all, proposal.id, &Decision::id);
        return found == all.end() ? "undecided" : found->review.rationale;
    }

    Jobs jobs;
    Document document;
    QWidget window;
    ReviewPage* page;
    DecisionsPage* decisionsPage = new DecisionsPage(document);
};

inline void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
{
    QTest::keyClick(QApplication::focusWidget(), key, modifiers);
}

inline void type(const QString& text)
{
    for (const QChar letter : text)
        QTest::keyClick(QApplication::focusWidget(), letter.toLatin1());
}

inline void clickRow(QTableView* table, int row, Qt::KeyboardModifiers modifiers = {})
{
    QTest::mouseClick(table->viewport(), Qt::LeftButton, modifiers,
                      table->visualRect(table->model()->index(row, 0)).center());
}

} // namespace axiomat::test

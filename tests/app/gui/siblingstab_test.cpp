#include "tests/support/gui/windowfixture.h"
#include "widgets/matrix/matrixgrid.h"

#include <QAction>
#include <QTest>

using namespace axiomat;
using namespace axiomat::test;

class SiblingsTabTest : public WindowFixture {
    Q_OBJECT

private slots:
    void aLeafShowsItsOwnSiblings()
    {
        startAfresh();
        showWindow();
        open(m_scratch->write("zoo.ttl", "@prefix : <http://example.org/zoo#> . "
                                         "@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> . "
                                         ":Cat rdfs:subClassOf :Animal . :Dog rdfs:subClassOf :Animal ."));
        m_window->workspace()->resume({{}, "http://example.org/zoo#Cat", Workspace::EntityTab});
        part<QAction>("siblingMatrix")->trigger();
        QTRY_VERIFY_WITH_TIMEOUT(part<MatrixGrid>()->isVisible(), 60'000);
    }

    void cleanup() { m_window.reset(); }
};

QTEST_MAIN(SiblingsTabTest)
#include "siblingstab_test.moc"

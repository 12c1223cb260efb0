#include "model/base/error.h"
#include "model/graph/figurefile.h"
#include "model/graph/graphviz.h"
#include "model/review/subclass.h"
#include "tests/support/fixtures.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QScopeGuard>
#include <QTest>
#include <QXmlStreamReader>
#include <random>

using namespace axiomat;
using namespace axiomat::test;

namespace {

QString iri(const QString& name)
{
    return "http://example.org/zoo#" + name;
}

QByteArray edge(int child, int parent)
{
    return QString(":C%1 rdfs:subClassOf :C%2 .\n").arg(child).arg(parent).toUtf8();
}

QByteArray family(int first, int count, int parent)
{
    QByteArray text;
    for (int child = first; child < first + count; ++child)
        text += edge(child, parent);
    return text;
}

std::shared_ptr<const Proposal> proposed(const Ontology& ontology, const QString& label, double confidence)
{
    Proposal proposal =
        SubclassProposer(ontology).propose({iri(QString::number(confidence)), label}, {iri("C0"), "C0"});
    proposal.confidence = confidence;
    return std::make_shared<const Proposal>(proposal);
}

QStringList svgTexts(const QByteArray& svg)
{
    QStringList texts;
    QXmlStreamReader xml(svg);
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"text")
            texts << xml.readElementText();
    }
    return xml.hasError() ? QStringList() : texts;
}

} // namespace

class GraphLayoutTest : public QObject {
    Q_OBJECT

private slots:
    void anyHierarchyIsDrawnWholeWithoutOverlap()
    {
        std::mt19937 random(7);
        for (int round = 0; round < 12; ++round) {
            constexpr int count = 50;
            QByteArray text;
            for (int child = 1; child < count; ++child)
                text += edge(child, int(random() % (1 + child / (1 + round % 6))) % child);
            // Second parents and cycles.
            for (int extra = 0; extra < round; ++extra)
                text += edge(int(random() % count), int(random() % count));
            const ClassNetworkPtr network = networkOf({ontologyOf(text)});
            const GraphLayoutPtr layout = layOutGraph(network, {});
            QCOMPARE(layout->boxes.size(), network->nodes.size());
            QCOMPARE(layout->linksFrom(0).size(), network->links.size());
            for (const GraphLayout::Box& box : layout->boxes) {
                QCOMPARE(std::ranges::count_if(layout->boxes,
                                               [&](const auto& other) { return other.rect.intersects(box.rect); }),
                         1);
                for (const int link : box.up)
                    QVERIFY(layout->boxes[layout->boxOfNode[network->links[link].to]].rect.right() < box.rect.left());
            }
        }
    }

    void wideSetsFoldButAClassCanBeRevealed()
    {
        const ClassNetworkPtr network = networkOf({ontologyOf(family(1, 500, 0) + family(501, 3, 499))});
        Unfolding unfolding;
        QCOMPARE(cutoutOf(*network, unfolding).members.front().folded, 476);
        QVERIFY(layOutGraph(network, unfolding)->boxOf(iri("C99")) < 0);
        unfolding.reveal(*network, network->nodeOf(iri("C99")));
        QVERIFY(layOutGraph(network, unfolding)->boxOf(iri("C99")) >= 0);
        unfolding.unfolded << iri("C0");
        unfolding.isOpen.insert(iri("C499"), false);
        const GraphLayoutPtr layout = layOutGraph(network, unfolding);
        QCOMPARE(layout->boxOfNode.size(), 501);
        QCOMPARE(layout->boxes[layout->boxOf(iri("C499"))].badge, "+3");
        QVERIFY(layout->bounds.width() > layout->bounds.height() &&
                layout->bounds.width() < 2 * layout->bounds.height());
    }

    void tooManyClassesAreRefused()
    {
        const ClassNetworkPtr network = networkOf({ontologyOf(family(1, maxShownClasses, 0))});
        QVERIFY(errorOf([&] { cutoutOf(*network, {.levels = 1}); }).contains("Choose a branch"));
    }

    void layersMoveNothing()
    {
        NetworkSource source{ontologyOf(family(1, 5, 0) + R"(
            :C1 owl:disjointWith :C2, :C3 . :C2 owl:disjointWith :C3 . :C4 owl:disjointWith :C5 .
            :eats a owl:ObjectProperty .
            :C1 rdfs:subClassOf [ a owl:Restriction ; owl:onProperty :eats ; owl:someValuesFrom :C5 ] .)")};
        const GraphLayoutPtr plain = layOutGraph(networkOf(source), {});
        source.withDisjointness = source.withRelations = true;
        const GraphLayoutPtr layered = layOutGraph(networkOf(source), {});
        QVERIFY(std::ranges::equal(plain->boxes, layered->boxes, {}, &GraphLayout::Box::rect, &GraphLayout::Box::rect));
        QCOMPARE(layered->disjointGroups.size(), 1);
        QCOMPARE(layered->disjointGroups.front().size(), 3);
        QCOMPARE(layered->routes.size(), plain->routes.size() + 2);
    }

    void proposalsAreDashedShadedAndCut()
    {
        const OntologyPtr ontology = ontologyOf(edge(1, 0));
        const GraphLayoutPtr layout =
            layOutGraph(networkOf({.ontology = ontology,
                                   .proposals = {proposed(*ontology, "x", 0.9), proposed(*ontology, "y", 0.4)}}),
                        {});
        const std::vector<Drawing::Stroke> strokes = drawingOf(*layout, {40}).strokes;
        QCOMPARE(strokes.size(), 3);
        QVERIFY(strokes[0].line.isDashed && strokes[1].line.isDashed && !strokes[2].line.isDashed);
        QVERIFY(strokes[1].line.color < strokes[0].line.color);
        QCOMPARE(drawingOf(*layout, {41}).strokes.size(), 2);
    }

    void labelsStayText_data()
    {
        QTest::addColumn<QString>("label");
        for (const char* label :
             {"say \"hi\"", "a\\N \\l b\\", "<b>x</b> & y", "&amp; &#65;", "%1 %9 {a|b}", "two\r\nlines", "é 猫"})
            QTest::newRow(label) << label;
    }

    void labelsStayText()
    {
        QFETCH(QString, label);
        const OntologyPtr ontology = ontologyOf(edge(1, 0));
        const GraphLayoutPtr layout =
            layOutGraph(networkOf({.ontology = ontology, .proposals = {proposed(*ontology, label + '\x01', 1)}}), {});
        QVERIFY(svgTexts(figureFile(*layout, {}, FigureFormat::Svg)).contains(label.simplified()));
        QStringList drawn;
        const QByteArray json = runDot({"-Tjson"}, figureFile(*layout, {}, FigureFormat::Dot), {});
        for (const QJsonValue node : QJsonDocument::fromJson(json)["objects"].toArray()) {
            for (const QJsonValue operation : node["_ldraw_"].toArray())
                drawn << operation["text"].toString();
        }
        QVERIFY2(drawn.contains(label.simplified()), qPrintable(drawn.join('|')));
    }

    void aMissingDotIsNamedAndAStopIsHeard()
    {
        const ClassNetworkPtr network = networkOf({ontologyOf(edge(1, 0))});
        std::stop_source stop;
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, runDot({"-Tjson"}, "digraph {}", Progress(stop.get_token(), {})));
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", Scratch().path("empty").toLocal8Bit());
        QVERIFY(errorOf([&] { layOutGraph(network, {}); }).contains("package “graphviz”"));
    }
};

QTEST_GUILESS_MAIN(GraphLayoutTest)
#include "graphlayout_test.moc"

#include "model/mapping/axiomwriter.h"
#include "model/mapping/structure.h"
#include "model/storage/ontologyfile.h"
#include "model/syntax/functional.h"
#include "model/syntax/manchester/placement.h"
#include "tests/support/fixtures.h"
#include "tests/support/generators.h"

#include <QTest>

using namespace axiomat;

/// Properties that every syntax must have, whether it holds triples or axioms.
class OwlSyntaxesTest : public QObject {
    Q_OBJECT

    test::Scratch m_scratch;

    static QStringList axiomTexts(const Ontology& ontology)
    {
        const Structure structure = structureOf(ontology, {});
        QStringList texts{QString::number(structure.unmapped.size())};
        for (const Axiom& axiom : structure.axioms)
            texts << functionalText(ontology.terms(), axiom);
        return texts;
    }

    static std::vector<Triple> triplesOf(Terms& terms, const std::vector<Axiom>& axioms)
    {
        std::vector<Triple> triples;
        for (const Axiom& axiom : axioms)
            AxiomWriter(terms, triples).add(axiom);
        return triples;
    }

    /// Writes an ontology whole, and opens the result.
    OntologyFile written(const OntologyPtr& ontology, const QString& name) const
    {
        return openOntology(saveOntologyAs({{.isGenerated = true}, ontology}, ontology, m_scratch.path(name)).path);
    }

    /// One of each kind, but for those that the syntax under test refuses.
    static std::vector<Axiom> randomAxioms(test::Generator& random)
    {
        QFETCH_GLOBAL(QString, name);
        std::vector<Axiom> axioms;
        for (const Construct construct : test::axiomConstructs()) {
            const Axiom axiom = random.axiom(construct);
            if (syntaxToWrite(name) != Syntax::Manchester || manchester::placementOf(axiom))
                axioms.push_back(axiom);
        }
        return axioms;
    }

    static OntologyPtr randomOntology(unsigned seed)
    {
        const auto terms = std::make_shared<Terms>();
        test::Generator random(*terms, seed);
        std::vector<Axiom> axioms = random.declarations();
        std::ranges::copy(randomAxioms(random), std::back_inserter(axioms));
        return std::make_shared<Ontology>(Graph(terms, triplesOf(*terms, axioms)));
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("name");
        for (const SyntaxInfo& info : allSyntaxes()) {
            if (info.writable)
                QTest::newRow(qPrintable(info.id)) << "random." + info.extensions.first();
        }
        QTest::newRow("gzipped") << "random.ofn.gz";
    }

    void everyAxiomIsReadBackAndWrittenTheSameAgain()
    {
        QFETCH_GLOBAL(QString, name);
        for (unsigned seed = 0; seed < 12; ++seed) {
            const OntologyPtr made = randomOntology(seed);
            const OntologyFile file = written(made, name);
            QCOMPARE(file.syntax, syntaxToWrite(name));
            QCOMPARE(axiomTexts(*file.ontology), axiomTexts(*made));
            QCOMPARE(written(file.ontology, "again-" + name).bytes, file.bytes);
        }
    }

    void addedAxiomsAreSavedAndSoIsTheirUndo()
    {
        QFETCH_GLOBAL(QString, name);
        for (unsigned seed = 0; seed < 5; ++seed) {
            const OntologyFile file = written(randomOntology(seed), name);
            test::Generator random(file.ontology->terms(), seed + 100);
            const std::vector<Axiom> axioms = randomAxioms(random);
            const ChangeSet change = file.ontology->own().effectOf(triplesOf(file.ontology->terms(), axioms));

            const OntologyFile grown = saveOntology(file, file.ontology->applied(change));
            QCOMPARE(axiomTexts(*openOntology(file.path).ontology), axiomTexts(*grown.ontology));
            const OntologyFile undone = saveOntology(grown, grown.ontology->applied(change.inverted()));
            QCOMPARE(axiomTexts(*openOntology(undone.path).ontology), axiomTexts(*file.ontology));
        }
    }
};

QTEST_GUILESS_MAIN(OwlSyntaxesTest)
#include "owlsyntaxes_test.moc"

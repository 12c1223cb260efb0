// Runs the W3C RDF 1.1 suites in the folder given. Fails if a valid document is refused or misread.

#include "model/base/encoding.h"
#include "model/base/files.h"
#include "model/base/strings.h"
#include "model/rdf/blanknodes.h"
#include "model/storage/ontologyfile.h"
#include "model/syntax/reading.h"
#include "model/syntax/xml/xmlscanner.h"

#include <QCoreApplication>
#include <QDir>
#include <QUrl>

using namespace axiomat;

namespace {

struct Suite {
    QString name;
    Syntax syntax;
    QDir folder;

    std::vector<Triple> read(const QString& iri, Syntax as, Terms& terms) const
    {
        const QString path = QUrl(iri).toLocalFile();
        const QByteArray bytes = readFile(path);
        const QByteArray text = decodeText(bytes, declaredXmlCharset(bytes)).utf8;
        // One parser reads both; it is detection that holds N-Triples to its own grammar.
        if (as == Syntax::NTriples && detectSyntax(viewOf(text)) != as)
            throw Error("not N-Triples");
        const QString base = "https://w3c.github.io/rdf-tests/rdf/rdf11/" + name + '/' + folder.relativeFilePath(path);
        std::vector<Triple> triples =
            readSource({*infoOf(as).format, viewOf(text), base.toStdString()}, terms, {}, {}).triples;
        sortUnique(triples);
        return triples;
    }

    /// Gives the number of valid documents that failed.
    int run() const
    {
        const OntologyPtr manifest = openOntology(folder.filePath("manifest.ttl")).ontology;
        const Graph& graph = manifest->own();
        Terms& terms = graph.terms();
        const auto property = [&](const char* local) {
            return terms.iri(std::string("http://www.w3.org/2001/sw/DataAccess/tests/test-manifest#") + local);
        };
        const std::vector<TermId> tests = graph.listItems(graph.withPredicate(property("entries")).at(0).object);
        int invalidAccepted = 0;
        int validFailed = 0;
        for (const TermId test : tests) {
            const bool isValid = !terms.string(graph.object(test, "rdf:type"_term)).contains("Negative");
            const QString action = terms.string(graph.object(test, property("action")));
            const QString result = terms.string(graph.object(test, property("result")));
            QString fault;
            try {
                const std::vector<Triple> triples = read(action, syntax, terms);
                if (!isValid)
                    fault = "accepted";
                else if (!result.isEmpty() &&
                         !differenceUpToBlanks(terms, triples, read(result, Syntax::Turtle, terms)).empty())
                    fault = "misread";
            } catch (const Error& error) {
                fault = isValid ? error.text() : QString();
            }
            if (!fault.isEmpty()) {
                ++(isValid ? validFailed : invalidAccepted);
                std::printf("    %s: %s\n", qPrintable(action.section('/', -1)), qPrintable(fault));
            }
        }
        std::printf("  %s: %zu of %zu\n", qPrintable(name), tests.size() - invalidAccepted - validFailed, tests.size());
        return validFailed;
    }
};

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QDir root(QCoreApplication::arguments().value(1));
    int failed = 0;
    for (const auto& [name, syntax] :
         {std::pair("rdf-xml", Syntax::RdfXml), {"rdf-turtle", Syntax::Turtle}, {"rdf-n-triples", Syntax::NTriples}})
        failed += Suite{name, syntax, root.absoluteFilePath(name)}.run();
    return failed == 0 ? 0 : 1;
}

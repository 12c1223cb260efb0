// usage: exemplars_bench FOLDER CORPUS...
// For how many classes of FOLDER/nearest.tsv the paper's method finds the right leaf, under each of its settings.

#include "learners/corpus/corpus.h"
#include "learners/mapping/paper/paper.h"
#include "model/base/table.h"
#include "model/storage/ontologyfile.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <cstdio>

using namespace axiomat;

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QString folder = QCoreApplication::arguments().value(1);
    const CorpusPtr corpus = Corpus::open(QCoreApplication::arguments().mid(2));
    MappingTask task{openOntology(folder + "/source.owl").ontology, openOntology(folder + "/target.owl").ontology};
    const std::vector<TableRow> rows = readTable(folder + "/nearest.tsv", {"source", "target"});
    const auto report = [&](const Arguments& given) {
        QElapsedTimer timer;
        timer.start();
        const Arguments arguments = resolveArguments(exemplarParameters(), given);
        task.exemplars = exemplarsFor(task.source, task.target, corpus, arguments, {});
        const auto method = paperMapping(task, arguments, {});
        int right = 0;
        for (const TableRow& row : rows) {
            const std::vector<Match> found =
                method->nearest(task.target->terms().findIri(row.cells[1]), Side::Target, 1, true);
            right += !found.empty() && task.source->terms().string(found.front().pair.source) == row.cells[0] ? 1 : 0;
        }
        QStringList options;
        for (const QString& id : given.keys())
            options << id + '=' + given[id].toString();
        std::printf("  %-52s %d of %zu %7.2f s\n", qPrintable(options.join(' ')), right, rows.size(),
                    double(timer.elapsed()) / 1000);
    };
    for (const char* query : {"path", "parent", "properties"}) {
        for (const char* unit : {"whole", "sentences", "paragraphs"})
            report({{"query", query}, {"text-unit", unit}});
    }
    report({{"one-sense", true}});
    report({{"classifier", "complement"}});
    report({{"classifier", "siblings"}});
}

#include "app/cli/commands.h"
#include "model/base/tr.h"

int main(int argc, char** argv)
{
    using namespace axiomat;
    using namespace axiomat::cli;

    const QCoreApplication application(argc, argv);
    QCoreApplication::setOrganizationName("axiomat");
    QCoreApplication::setApplicationName("axiomat");
    installTranslations();
    const Command program{
        .name = "axiomat-cli",
        .help = Tr::tr("Learns axioms for OWL ontologies and records the decisions on them."),
        .subcommands = {
            infoCommand(),       importsCommand(),        convertCommand(),   checkCommand(),     treeCommand(),
            showCommand(),       corpusCommand(),         sourceCommand(),    learnCommand(),     scoreCommand(),
            trainCommand(),      evaluateCommand(),       compareCommand(),   mappingsCommand(),  keyphrasesCommand(),
            addClassesCommand(), rerankCommand(),         nearestCommand(),   exemplarsCommand(), matrixCommand(),
            graphCommand(),      decideCommand(),         decisionsCommand(), reopenCommand(),    rateCommand(),
            ratingsCommand(),    studyCommand(),          ontoCleanCommand(), editCommand(),      progressCommand(),
            exportCommand(),     importVerdictsCommand(), queueCommand(),     exampleCommand(),   recoverCommand()}};
    return dispatch(program, argc, argv);
}

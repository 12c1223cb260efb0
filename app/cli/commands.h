#pragma once

#include "app/cli/command.h"

namespace axiomat::cli {

// Each is in the file of its name, or of its group.
Command infoCommand();
Command importsCommand();
Command convertCommand();
Command editCommand();
Command checkCommand();
Command treeCommand();
Command showCommand();
Command corpusCommand();
Command learnCommand();
Command queueCommand();
Command exampleCommand();
Command scoreCommand();
Command sourceCommand();
Command trainCommand();
Command evaluateCommand();
Command compareCommand();
Command mappingsCommand();
Command keyphrasesCommand();
Command addClassesCommand();
Command rerankCommand();
Command exemplarsCommand();
Command nearestCommand();
Command matrixCommand();
Command graphCommand();
Command decideCommand();
Command decisionsCommand();
Command progressCommand();
Command reopenCommand();
Command recoverCommand();
Command rateCommand();
Command ratingsCommand();
Command studyCommand();
Command ontoCleanCommand();
Command exportCommand();
Command importVerdictsCommand();

} // namespace axiomat::cli

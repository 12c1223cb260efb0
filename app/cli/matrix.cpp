#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/learning.h"
#include "learners/core/runfile.h"
#include "learners/core/supervised.h"
#include "learners/disjointness/siblingmatrix.h"
#include "model/base/files.h"
#include "model/base/percent.h"
#include "model/base/tr.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QLocale>

namespace axiomat::cli {
namespace {

constexpr int cellWidth = 4;

QString padded(int number)
{
    return QString::number(number).rightJustified(cellWidth);
}

/// Columns are headed by the numbers of their classes, so the last class gets a row too, for its name.
QString textOf(const SiblingMatrix& matrix)
{
    qsizetype nameWidth = 0;
    for (const QString& label : matrix.labels)
        nameWidth = std::max(nameWidth, label.simplified().size());
    QStringList lines{QString(cellWidth + 1 + nameWidth, ' ')};
    for (int column = 0; column < matrix.side(); ++column)
        lines.front() += padded(matrix.siblingOfColumn(column) + 1);
    for (int row = 0; row <= matrix.side(); ++row)
        lines << padded(row + 1) + ' ' +
                     matrix.labels[row].simplified().leftJustified(row < matrix.side() ? nameWidth : 0);
    for (const SiblingMatrix::Cell& cell : matrix.cells) {
        lines[cell.row + 1] += cell.state == PairState::Open ? padded(shownPercent(cell.proposal->confidence))
                                                             : symbolOf(cell.state).rightJustified(cellWidth);
    }
    lines << QString();
    for (const PairState state : pairStates) {
        lines << Tr::tr("%1 %2: %3")
                     .arg((state == PairState::Open ? "%" : symbolOf(state)).rightJustified(cellWidth), nameOf(state),
                          QString::number(matrix.count(state)));
    }
    return lines.join('\n');
}

QJsonDocument jsonOf(const SiblingMatrix& matrix)
{
    QJsonArray pairs;
    for (const SiblingMatrix::Cell& cell : matrix.cells) {
        pairs.append(QJsonObject{{"id", cell.proposal->id},
                                 {"subject", cell.proposal->subject},
                                 {"object", cell.proposal->object},
                                 {"state", idOf(cell.state)},
                                 {"confidence", cell.isDecidable() ? cell.proposal->confidence : QJsonValue()}});
    }
    return QJsonDocument(pairs);
}

std::vector<Proposal> openPairsOf(const SiblingMatrix& matrix)
{
    std::vector<Proposal> open;
    for (const SiblingMatrix::Cell& cell : matrix.cells) {
        if (cell.state == PairState::Open)
            open.push_back(*cell.proposal);
    }
    std::ranges::stable_sort(open, std::greater(), &Proposal::confidence);
    return open;
}

int run(const Invocation& invocation)
{
    const Learner& learner = matrixLearner();
    const LearnerInfo info = learner.describe();
    const Arguments arguments = argumentsOf(invocation, info.parameters);
    const OntologyFile file = openArgument(invocation);
    const TermId parent =
        invocation.has("--class") ? Names(*file.ontology).findClass(invocation.value("--class")) : "owl:Thing"_term;
    const SiblingMatrix matrix = siblingMatrixOf(learner, *Reasoner::of(file.ontology, invocation.progress), parent,
                                                 arguments, {invocation.progress, QLocale().uiLanguages()});
    if (invocation.has("--output")) {
        RunResult open{info.id, arguments, {{file.path, digestOf(file.bytes)}}, openPairsOf(matrix)};
        // A matrix has every pair, unlike the run that these options would give.
        open.arguments.remove("limit");
        writeOutput(invocation, runFileText(open), filesOf(file) + filesAmong(info.parameters, arguments));
    }
    if (invocation.has("--json"))
        printJson(jsonOf(matrix));
    else if (matrix.cells.empty())
        printNote(Tr::tr("The class has fewer than two children, so there is no pair."));
    else
        printLine(textOf(matrix));
    return exitDone;
}

} // namespace

Command matrixCommand()
{
    std::vector<Parameter> parameters = matrixLearner().scorer()->scoreParameters();
    // Learner::reconsider() reads neither.
    std::erase_if(parameters, [](const Parameter& parameter) {
        return parameter.kind == Parameter::Kind::Corpus || parameter.id == "tags";
    });
    return {"matrix", Tr::tr("Show which children of a class are disjoint, and how likely the open pairs are"),
            withParameters({ontologyArgument(),
                            {"--class", Tr::tr("The parent, by name or IRI. Default: the top classes."), "CLASS"},
                            jsonFlag(),
                            outputOption(Tr::tr("Also write the open pairs as a run file for `decide`"))},
                           parameters),
            run};
}

} // namespace axiomat::cli

#include "learners/core/commonparameters.h"

#include "model/base/tr.h"

#include <limits>

namespace axiomat {

using Kind = Parameter::Kind;

std::vector<Parameter> commonParameters(double defaultMinConfidence)
{
    return {{.id = "limit",
             .label = Tr::tr("Most proposals"),
             .help = Tr::tr("Keep only this many of the best proposals."),
             .kind = Kind::Integer,
             .defaultValue = qlonglong{200},
             .maximum = maxProposals,
             .emptyText = Tr::tr("No limit")},
            {.id = "min-confidence",
             .label = Tr::tr("Least confidence"),
             .help = Tr::tr("Propose nothing with a lower confidence."),
             .kind = Kind::Number,
             .defaultValue = defaultMinConfidence,
             .maximum = 1},
            methodParameter(),
            {.id = "seed",
             .label = Tr::tr("Seed"),
             .help = Tr::tr("Fixes the random choices of a learner that makes any."),
             .kind = Kind::Integer,
             .defaultValue = qlonglong{1},
             .maximum = std::numeric_limits<int>::max(),
             .advanced = true}};
}

Parameter modelParameter()
{
    return {.id = "model",
            .label = Tr::tr("Model"),
            .help = Tr::tr("A model that you trained on your own labels."),
            .kind = Parameter::Kind::File,
            .defaultValue = QString(),
            .emptyText = Tr::tr("Built-in model"),
            .fileFilter = Tr::tr("Models (*.json)"),
            .advanced = true};
}

Parameter methodParameter()
{
    return {.id = "method",
            .label = Tr::tr("Method"),
            .help = Tr::tr("The method that measures best, or that of the paper behind the learner."),
            .kind = Kind::Choice,
            .defaultValue = "default",
            .choices = {{"default", Tr::tr("Recommended")}, {"paper", Tr::tr("As in the paper")}},
            .advanced = true};
}

Parameter withoutParameter(const std::vector<std::pair<QString, QString>>& families)
{
    Parameter without{.id = "without",
                      .label = Tr::tr("Leave out"),
                      .help = Tr::tr("Families of evidence that are not to be used."),
                      .kind = Kind::Choices,
                      .defaultValue = QStringList(),
                      .advanced = true};
    for (const auto& [id, title] : families)
        without.choices.push_back({id, title});
    return without;
}

Parameter corpusParameter()
{
    return {.id = "corpus",
            .label = Tr::tr("Documents"),
            .help = Tr::tr("Folders and files of plain text, Markdown, HTML, PDF or JSON Lines."),
            .kind = Kind::Corpus,
            .defaultValue = QStringList()};
}

qint64 limitOf(const Arguments& arguments)
{
    return arguments["limit"].toLongLong();
}

double minConfidenceOf(const Arguments& arguments)
{
    return arguments["min-confidence"].toDouble();
}

bool wantsPaperMethod(const Arguments& arguments)
{
    return arguments["method"].toString() == "paper";
}

CorpusPtr corpusOf(const Arguments& arguments, const Progress& progress)
{
    const QStringList paths = arguments["corpus"].toStringList();
    if (paths.isEmpty())
        return nullptr;
    CorpusPtr corpus = Corpus::open(paths, progress);
    if (corpus->documents().empty()) {
        QString cause = Tr::tr("The corpus has no document that can be read.");
        for (const Diagnostic& summary : summaryOfSkipped(*corpus))
            cause += ' ' + summary.cause;
        throw Error(cause);
    }
    return corpus;
}

std::vector<Diagnostic> summaryOfSkipped(const Corpus& corpus)
{
    const std::vector<Diagnostic>& skipped = corpus.skipped();
    if (skipped.empty())
        return {};
    return {{Tr::tr("Skipped %n document(s), starting with %1", nullptr, static_cast<int>(skipped.size()))
                 .arg(skipped.front().text())}};
}

} // namespace axiomat

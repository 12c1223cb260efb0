#include "learners/keyphrases/keyphrases.h"

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/learning.h"
#include "learners/core/commonparameters.h"
#include "learners/keyphrases/phraseclasses.h"
#include "model/base/table.h"
#include "model/base/tr.h"

#include <optional>

namespace axiomat::cli {
namespace {

std::size_t listLengthOf(const Invocation& invocation)
{
    if (!invocation.has("--limit"))
        return invocation.has("--per-document") ? 10 : 200;
    bool isNumber = false;
    const uint limit = invocation.value("--limit").toUInt(&isNumber);
    if (!isNumber)
        throw Error(Tr::tr("--limit takes a whole number from 0, not “%1”.").arg(invocation.value("--limit")));
    return limit;
}

int run(const Invocation& invocation)
{
    const KeyPhraseOptions options{listLengthOf(invocation), invocation.value("--model")};
    const bool perDocument = invocation.has("--per-document");
    QStringList header =
        perDocument ? QStringList{"doc", "phrase", "score"} : QStringList{"phrase", "score", "documents"};
    QStringList inputs{options.model};
    OntologyFile file;
    std::optional<ClassMatcher> matcher;
    if (invocation.has("--ontology")) {
        file = openOntology(invocation.value("--ontology"), invocation.progress);
        printDiagnostics(file.warnings);
        matcher.emplace(*file.ontology, invocation.progress);
        inputs += filesOf(file);
        header << "class";
    }
    const CorpusPtr corpus = corpusOf(argumentsOf(invocation, {corpusParameter()}), invocation.progress);
    printDiagnostics(summaryOfSkipped(*corpus));
    for (const CorpusEntry& entry : corpus->documents())
        inputs << entry.path;
    inputs.removeDuplicates();

    std::vector<QStringList> rows;
    const auto addRow = [&](const KeyPhrase& phrase, QStringList cells) {
        if (matcher)
            cells << file.ontology->terms().string(classNamedBy(phrase.text, *matcher));
        rows.push_back(std::move(cells));
    };
    const auto scoreOf = [](const KeyPhrase& phrase) { return QString::number(phrase.score, 'f', 3); };
    if (perDocument) {
        const auto lists = keyPhrasesByDocument(*corpus, options, invocation.progress);
        for (std::size_t document = 0; document < lists.size(); ++document) {
            for (const KeyPhrase& phrase : lists[document])
                addRow(phrase, {corpus->documents()[document].name, phrase.text, scoreOf(phrase)});
        }
    } else {
        for (const KeyPhrase& phrase : keyPhrasesOfCorpus(*corpus, options, invocation.progress))
            addRow(phrase, {phrase.text, scoreOf(phrase), QString::number(phrase.documents)});
    }
    writeOutput(invocation, tableText(header, rows), inputs);
    return exitDone;
}

} // namespace

Command keyphrasesCommand()
{
    return {
        "keyphrases", Tr::tr("List the key phrases of some documents, best first"),
        withParameters(
            {{"--per-document", Tr::tr("One list for each document, instead of one for all"), {}, Option::Kind::Flag},
             {"--limit", Tr::tr("How many phrases a list has; 0 for all. Default: 200, or 10 per document."), "N"},
             {"--ontology", Tr::tr("Add a column with the class of this ontology that a phrase names"), "FILE"},
             {"--model", Tr::tr("A model from `train keyphrases`, instead of the built-in one"), "FILE"},
             outputOption(Tr::tr("The table to write"))},
            {corpusParameter()}),
        run};
}

} // namespace axiomat::cli

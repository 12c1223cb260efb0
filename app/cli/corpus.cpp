#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/learning.h"
#include "learners/core/commonparameters.h"
#include "learners/corpus/mentioncounts.h"
#include "model/base/tr.h"
#include "model/owl/names.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QLocale>

namespace axiomat::cli {
namespace {

constexpr std::size_t passagesShown = 5;

/// What the command found, in both of its forms.
struct Report {
    QJsonObject json;
    QStringList lines;
};

void addContents(const Corpus& corpus, Report& report)
{
    QJsonArray documents;
    qint64 sentences = 0;
    for (const CorpusEntry& entry : corpus.documents()) {
        sentences += entry.sentenceCount;
        documents.append(QJsonObject{
            {"path", entry.path}, {"line", entry.line}, {"title", entry.title}, {"sentences", entry.sentenceCount}});
    }
    report.lines << Tr::tr("Documents:  %L1").arg(documents.size()) << Tr::tr("Sentences:  %L1").arg(sentences)
                 << Tr::tr("Files read: %L1 (new or changed)").arg(corpus.filesRead())
                 << Tr::tr("Skipped:    %L1").arg(corpus.skipped().size());
    QJsonArray skipped;
    for (const Diagnostic& part : corpus.skipped()) {
        skipped.append(QJsonObject{{"path", part.file}, {"line", part.line}, {"cause", part.cause}});
        report.lines << "  " + part.text();
    }
    report.json = {{"documents", documents},
                   {"sentences", sentences},
                   {"filesRead", corpus.filesRead()},
                   {"skipped", skipped},
                   {"digest", corpus.digest()}};
}

void addSearches(const Corpus& corpus, const QStringList& phrases, Report& report)
{
    QJsonArray searches;
    for (const QString& phrase : phrases) {
        const auto hits = static_cast<int>(corpus.documentsWith({phrase}).size());
        report.lines << QString() << Tr::tr("“%1” is in %Ln document(s).", nullptr, hits).arg(phrase);
        QJsonArray passages;
        for (const Passage& passage : corpus.passagesWith({phrase}, passagesShown)) {
            passages.append(QJsonObject{
                {"path", passage.path}, {"line", passage.line}, {"title", passage.title}, {"text", passage.text}});
            report.lines << "  " + Diagnostic{passage.text, passage.path, passage.line}.text();
        }
        searches.append(QJsonObject{{"phrase", phrase}, {"documents", hits}, {"passages", passages}});
    }
    report.json["searches"] = searches;
}

void addClasses(const Corpus& corpus, const Ontology& ontology, const Progress& progress, Report& report)
{
    const MentionCounts counts = countMentions(corpus, ClassMatcher(ontology, progress), progress);
    QVariantMap mentioned;
    for (const auto& [cls, count] : counts)
        mentioned[ontology.terms().string(cls)] =
            QJsonObject{{"documents", count.documents}, {"mentions", count.mentions}};
    const std::vector<TermId> absent = unmentionedClasses(ontology, counts);
    report.lines << QString() << Tr::tr("Classes that occur:         %L1").arg(counts.size())
                 << Tr::tr("Classes that occur nowhere: %L1").arg(absent.size());
    const Names names(ontology, QLocale().uiLanguages());
    QJsonArray unmentioned;
    for (const TermId cls : absent) {
        unmentioned.append(ontology.terms().string(cls));
        report.lines << QString("  %1 <%2>").arg(names.label(cls), ontology.terms().string(cls));
    }
    report.json["mentioned"] = QJsonObject::fromVariantMap(mentioned);
    report.json["unmentioned"] = unmentioned;
}

int run(const Invocation& invocation)
{
    if (invocation.has("--clear-cache")) {
        Corpus::clearCache(invocation.progress);
        printNote(Tr::tr("Emptied the index of documents."));
        if (invocation.given.size() == 1)
            return exitDone;
    }
    const QStringList paths = argumentsOf(invocation, {corpusParameter()}).first().toStringList();
    const OntologyPtr ontology = invocation.has("FILE") ? openArgument(invocation).ontology : nullptr;
    const CorpusPtr corpus = Corpus::open(paths, invocation.progress);
    Report report;
    addContents(*corpus, report);
    addSearches(*corpus, invocation.values("--search"), report);
    if (ontology)
        addClasses(*corpus, *ontology, invocation.progress, report);
    if (invocation.has("--json")) {
        printJson(QJsonDocument(report.json));
        return exitDone;
    }
    for (const QString& line : std::as_const(report.lines))
        printLine(line);
    return exitDone;
}

} // namespace

Command corpusCommand()
{
    std::vector<Option> options = withParameters(
        {{.names = "FILE", .help = Tr::tr("An ontology, to list its classes that occur nowhere")},
         jsonFlag(),
         {"--search", Tr::tr("Count the documents with this phrase, and show passages. May be repeated."), "PHRASE",
          Option::Kind::Repeated},
         {.names = "--clear-cache",
          .help = Tr::tr("First empty the index of all corpora"),
          .kind = Option::Kind::Flag}},
        {corpusParameter()});
    // Emptying the index needs no corpus.
    options.back().required = false;
    return {"corpus", Tr::tr("Index documents, say what was read, and search them"), options, run};
}

} // namespace axiomat::cli

#include "learners/sources/bulkload.h"

#include "learners/core/commonparameters.h"
#include "learners/sources/opensearchapi.h"
#include "learners/sources/source.h"
#include "model/base/files.h"
#include "model/base/tr.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

namespace axiomat {
namespace {

using namespace opensearch;

/// About 5 MB of text.
constexpr qint64 sentencesPerRequest = 40'000;
constexpr std::size_t documentsPerRequest = 5000;

/// Where each batch ends.
std::vector<std::size_t> batchEndsOf(const std::vector<CorpusEntry>& documents)
{
    std::vector<std::size_t> ends;
    qint64 sentences = 0;
    for (std::size_t end = 1; end <= documents.size(); ++end) {
        sentences += documents[end - 1].sentenceCount;
        if (sentences >= sentencesPerRequest || end % documentsPerRequest == 0 || end == documents.size()) {
            ends.push_back(end);
            sentences = 0;
        }
    }
    return ends;
}

/// Under the source's own names for the fields.
QJsonObject fieldsOf(const SourceSettings& settings, std::initializer_list<std::pair<const char*, QJsonValue>> values)
{
    QJsonObject fields;
    for (const auto& [setting, value] : values) {
        if (!settings.text(setting).isEmpty())
            fields[settings.text(setting)] = value;
    }
    return fields;
}

void createIndex(Courier& courier, int shards)
{
    const auto typed = [](const char* type) { return QJsonObject{{"type", type}}; };
    const QJsonObject fields = fieldsOf(courier.settings(), {{"text-field", typed("text")},
                                                             {"title-field", typed("text")},
                                                             {"url-field", typed("keyword")},
                                                             {"date-field", typed("date")}});
    const HttpReply reply = send(courier, "PUT", {},
                                 lineOf({{"settings", QJsonObject{{"number_of_shards", shards}}},
                                         {"mappings", QJsonObject{{"properties", fields}}}}));
    if (QJsonDocument::fromJson(reply.body)["error"]["type"] != "resource_already_exists_exception")
        jsonOf(courier, reply);
}

QByteArray linesOf(const SourceSettings& settings, const Corpus& corpus, std::size_t document)
{
    const CorpusEntry& entry = corpus.documents()[document];
    const QFileInfo file(entry.path);
    const QString date = dayOf(entry.date);
    const QString id = digestOf((entry.path + '\n' + QString::number(entry.line)).toUtf8()).left(32);
    return lineOf({{"index", QJsonObject{{"_id", id}}}}) +
           lineOf(fieldsOf(settings,
                           {{"text-field", plainTextOf(corpus.textOf(document).text)},
                            {"title-field", entry.title},
                            {"url-field", entry.url.isEmpty() ? QUrl::fromLocalFile(entry.path).toString() : entry.url},
                            {"date-field", date.isEmpty() ? file.lastModified().date().toString(Qt::ISODate) : date}}));
}

} // namespace

std::vector<Parameter> loadParameters()
{
    return {corpusParameter(),
            {.id = "shards",
             .label = Tr::tr("Shards"),
             .help = Tr::tr("Into how many parts a new index is split, to spread it over machines."),
             .kind = Parameter::Kind::Integer,
             .defaultValue = qlonglong{1},
             .minimum = 1,
             .maximum = 1024}};
}

QString loadCorpus(const SourceSettings& settings, const Arguments& arguments, const AskConsent& askConsent,
                   const Progress& progress)
{
    if (settings.kind != "opensearch")
        throw Error(Tr::tr("Documents can be loaded only into OpenSearch or Elasticsearch."), settings.endpoint());
    const CorpusPtr corpus = corpusOf(arguments, progress);
    const int count = static_cast<int>(corpus->documents().size());
    const std::vector<std::size_t> ends = batchEndsOf(corpus->documents());
    const auto courier = RemoteSource(settings, askConsent)
                             .courierFor({.purpose = Tr::tr("Store the text, title and path of %Ln document(s) from "
                                                            "these places in the index.",
                                                            nullptr, count),
                                          .labels = arguments["corpus"].toStringList(),
                                          .requests = std::ssize(ends) + 1},
                                         progress);
    if (!courier)
        throw Cancelled();
    createIndex(*courier, arguments["shards"].toInt());
    ReplyCache(settings).clear();
    std::size_t document = 0;
    for (const std::size_t end : ends) {
        progress.report(Tr::tr("Loading the documents into %1").arg(settings.name),
                        static_cast<double>(document) / count);
        QByteArray body;
        for (; document < end; ++document)
            body += linesOf(settings, *corpus, document);
        for (const QJsonValue item : jsonOf(*courier, send(*courier, "POST", "/_bulk", body))["items"].toArray())
            checkItem(*courier, item["index"]);
    }
    jsonOf(*courier, send(*courier, "POST", "/_refresh"));
    // A run may have saved the counts of the half-filled index.
    ReplyCache(settings).clear();
    QString report = Tr::tr("Loaded %Ln document(s).", nullptr, count);
    for (const Diagnostic& summary : summaryOfSkipped(*corpus))
        report += ' ' + summary.cause;
    return report;
}

} // namespace axiomat

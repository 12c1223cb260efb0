#include "learners/annotation/packet.h"
#include "learners/core/jsonfile.h"
#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/review/record.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace axiomat {
namespace {

constexpr int formatVersion = 1;
constexpr auto formatName = "axiomat-packet";

QJsonObject toJson(Question question, const PacketItem& item)
{
    QJsonObject json{{"class1", item.first.iri}, {"class2", item.second.iri}};
    if (item.answer) {
        json["answer"] = idOf(question, *item.answer, item.isStrong);
        json["date"] = item.date.toUTC().toString(Qt::ISODate);
        json["rationale"] = item.rationale;
        json["tags"] = QJsonArray::fromStringList(item.tags);
    }
    return json;
}

QByteArray textOf(const Packet& packet)
{
    QMap<QString, const PacketClass*> byIri;
    QJsonArray items;
    for (const PacketItem& item : packet.items) {
        byIri[item.first.iri] = &item.first;
        byIri[item.second.iri] = &item.second;
        items << toJson(packet.question, item);
    }
    QJsonArray classes;
    for (const PacketClass* cls : byIri) {
        classes << QJsonObject{{"iri", cls->iri},
                               {"label", cls->label},
                               {"definition", cls->definition},
                               {"parents", QJsonArray::fromStringList(cls->parents)}};
    }
    return QJsonDocument(QJsonObject{{"format", formatName},
                                     {"formatVersion", formatVersion},
                                     {"question", idOf(packet.question)},
                                     {"annotator", packet.annotator},
                                     {"ontology", packet.ontologyIri},
                                     {"ontologyTitle", packet.ontologyTitle},
                                     {"classes", classes},
                                     {"items", items}})
        .toJson();
}

PacketItem itemFrom(const QJsonValue& json, Question question, const QHash<QString, PacketClass>& classes)
{
    PacketItem item{classes.value(json["class1"].toString()), classes.value(json["class2"].toString())};
    if (item.first.iri.isEmpty() || item.second.iri.isEmpty() || item.first.iri == item.second.iri)
        throw Error(Tr::tr("It needs two of the packet’s classes."));
    const QString word = json["answer"].toVariant().toString();
    if (word.isEmpty())
        return item;
    const GradedAnswer given = answerNamed(question, word);
    item.answer = given.answer;
    item.isStrong = given.isStrong;
    item.rationale = json["rationale"].toString();
    item.tags = json["tags"].toVariant().toStringList();
    item.date = QDateTime::fromString(json["date"].toString(), Qt::ISODate);
    return item;
}

/// Without what a file system would refuse or take for a folder.
QString fileStemOf(QString annotator)
{
    static const QRegularExpression others(R"([^\p{L}\p{M}\p{N}]+)");
    constexpr qsizetype longest = 60;
    const QString stem = annotator.replace(others, " ").left(longest).trimmed().replace(' ', '-');
    return stem.isEmpty() ? "annotator" : stem;
}

bool isSameAssignment(const Packet& left, const Packet& right)
{
    return left.question == right.question && left.annotator == right.annotator &&
           std::ranges::equal(left.items, right.items, [](const PacketItem& one, const PacketItem& other) {
               return one.first.iri == other.first.iri && one.second.iri == other.second.iri;
           });
}

} // namespace

QStringList writePackets(const std::vector<Packet>& packets, const QString& folder)
{
    QStringList paths;
    for (const Packet& packet : packets) {
        const QString stem = QDir(folder).filePath(fileStemOf(packet.annotator));
        QString path = stem + '.' + packetExtension;
        for (int number = 2; paths.contains(path, Qt::CaseInsensitive); ++number)
            path = stem + '_' + QString::number(number) + '.' + packetExtension;
        if (QFileInfo::exists(path))
            throw Error(Tr::tr("This packet exists already and may hold answers. Choose another folder."), path);
        paths << path;
    }
    if (!QDir().mkpath(folder))
        throw Error(Tr::tr("The folder cannot be made."), folder);
    for (qsizetype index = 0; index < paths.size(); ++index)
        writeFileAtomically(paths[index], textOf(packets[index]));
    return paths;
}

Packet readPacket(const QString& path)
try {
    const QJsonObject json = readVersionedJson(path, Tr::tr("annotation packet"), formatVersion);
    if (json["format"].toString() != formatName || !json["items"].isArray())
        throw Error(Tr::tr("This is no annotation packet."));
    Packet packet{questionNamed(json["question"].toString()), storedName(json["annotator"].toString()),
                  json["ontology"].toString(), json["ontologyTitle"].toString()};
    if (packet.annotator.isEmpty())
        throw Error(Tr::tr("The packet names no annotator."));
    QHash<QString, PacketClass> classes;
    for (const QJsonValue cls : json["classes"].toArray()) {
        classes.insert(cls["iri"].toString(),
                       {cls["iri"].toString(), cls["label"].toString(), cls["definition"].toString(),
                        cls["parents"].toVariant().toStringList()});
    }
    for (const QJsonValue item : json["items"].toArray()) {
        try {
            packet.items.push_back(itemFrom(item, packet.question, classes));
        } catch (const Error& error) {
            throw Error(Tr::tr("Item %1: %2").arg(QString::number(packet.items.size() + 1), error.text()));
        }
    }
    if (packet.items.empty())
        throw Error(Tr::tr("The packet has no pairs."));
    return packet;
} catch (const Error& error) {
    throw error.in(path);
}

void savePacket(const Packet& packet, const QString& path)
{
    const SaveLock lock(path, {});
    Packet merged = packet;
    if (QFileInfo(path).size() > 0) {
        const Packet stored = readPacket(path);
        if (!isSameAssignment(stored, packet))
            throw Error(Tr::tr("The file holds another packet, so it was not replaced."), path);
        for (std::size_t index = 0; index < merged.items.size(); ++index) {
            const PacketItem& theirs = stored.items[index];
            if (theirs.answer && (!merged.items[index].answer || theirs.date > merged.items[index].date))
                merged.items[index] = theirs;
        }
    }
    writeFileAtomically(path, textOf(merged));
}

} // namespace axiomat

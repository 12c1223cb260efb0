#include "model/exchange/sssom.h"

#include "model/base/sparsetable.h"
#include "model/base/strings.h"
#include "model/base/tr.h"
#include "model/exchange/curiemap.h"

#include <QRegularExpression>
#include <QUuid>
#include <yaml-cpp/yaml.h>

namespace axiomat {
namespace {

// The slots that are written, in the order of the schema, and then those that are only read.
// clang-format off
enum Slot { SubjectId, SubjectLabel, PredicateId, Modifier, ObjectId, ObjectLabel, Justification, ReviewerId,
            ReviewerLabel, Tool, Date, Confidence, Comment, WrittenSlots,
            SubjectType = WrittenSlots, ObjectType, MatchType };
constexpr auto slotNames = std::to_array<const char*>({
    "subject_id", "subject_label", "predicate_id", "predicate_modifier", "object_id", "object_label",
    "mapping_justification", "reviewer_id", "reviewer_label", "mapping_tool", "mapping_date", "confidence", "comment",
    "subject_type", "object_type", "match_type"});
// clang-format on
constexpr std::array requiredSlots{SubjectId, PredicateId, ObjectId, Justification};
constexpr std::array propagatedSlots{Tool, Date, SubjectType, ObjectType};

struct OwlPredicate {
    const char* curie;
    MatchRelation relation;
    bool ofClasses;
};
constexpr auto owlPredicates =
    std::to_array<OwlPredicate>({{"owl:equivalentClass", MatchRelation::Equivalent, true},
                                 {"rdfs:subClassOf", MatchRelation::Narrower, true},
                                 {"sssom:superClassOf", MatchRelation::Broader, true},
                                 {"owl:equivalentProperty", MatchRelation::Equivalent, false},
                                 {"rdfs:subPropertyOf", MatchRelation::Narrower, false}});

bool isAbsoluteIri(const QString& text)
{
    static const QRegularExpression form(R"(^[A-Za-z][A-Za-z0-9+.-]*:\S+$)");
    return form.match(text).hasMatch();
}

QString joinedList(QStringList items)
{
    return items.replaceInStrings("\\", "\\\\").replaceInStrings("|", "\\|").join('|');
}

QStringList splitList(const QString& cell)
{
    QStringList items{QString()};
    for (qsizetype index = 0; index < cell.size(); ++index) {
        const bool escapes =
            cell[index] == '\\' && index + 1 < cell.size() && (cell[index + 1] == '|' || cell[index + 1] == '\\');
        if (cell[index] == '|')
            items << QString();
        else
            items.last() += cell[escapes ? ++index : index];
    }
    items.removeAll(QString());
    return items;
}

/// A file cut in two above its header row.
struct Parts {
    QByteArray yaml; ///< line for line as in the file
    std::string_view table;
    qint64 linesAbove = 0;
    char separator = '\t';
};

/// A spreadsheet quotes the lines of the metadata, and pads them with separators.
QByteArray yamlOfLine(QByteArray line)
{
    while (!line.isEmpty() && QByteArrayView("\t,; \r").contains(line.back()))
        line.chop(1);
    if (line.startsWith("\"#") && line.endsWith('"'))
        line = line.sliced(1).chopped(1).replace("\"\"", "\"");
    return line.startsWith('#') ? line.sliced(1) : QByteArray();
}

std::optional<Parts> partsOf(const QByteArray& text)
{
    static const QRegularExpression header(R"(^(?!"?#)(.*[\t,;])?[" ]*predicate.?id[" ]*([\t,;]|$))",
                                           QRegularExpression::CaseInsensitiveOption);
    Parts parts{.table = viewOf(text)};
    while (!parts.table.empty()) {
        const std::size_t end = std::min(parts.table.find_first_of("\r\n"), parts.table.size());
        const QByteArray line(parts.table.data(), qsizetype(end));
        if (header.match(QString::fromUtf8(line)).hasMatch()) {
            parts.separator = line.contains('\t') ? '\t' : line.contains(';') ? ';' : ',';
            return parts;
        }
        parts.yaml += yamlOfLine(line) + '\n';
        ++parts.linesAbove;
        parts.table.remove_prefix(
            std::min(end + (parts.table.substr(end).starts_with("\r\n") ? 2 : 1), parts.table.size()));
    }
    return std::nullopt;
}

struct Metadata {
    CurieMap curies;
    std::map<Slot, QString> propagated;
};

Metadata metadataIn(const QByteArray& yaml)
try {
    Metadata metadata;
    const YAML::Node root = YAML::Load(yaml.toStdString());
    if (!root.IsMap())
        throw Error(Tr::tr("The metadata are missing: the lines of YAML that begin with “#”, or a file *.sssom.yml."));
    for (const auto& binding : root["curie_map"])
        metadata.curies.declare(toQString(binding.first.as<std::string>()),
                                toQString(binding.second.as<std::string>()));
    for (const Slot slot : propagatedSlots)
        metadata.propagated[slot] = toQString(root[slotNames[slot]].as<std::string>(""));
    return metadata;
} catch (const YAML::Exception& error) {
    throw Error(Tr::tr("The metadata are no valid YAML: %1.").arg(toQString(error.msg)), {}, error.mark.line + 1);
}

/// -1 for a slot that has no column.
QList<qsizetype> positionsOfSlots(QStringList header, qint64 line)
{
    static const QRegularExpression gap("[ -]");
    for (QString& name : header)
        name = name.toLower().replace(gap, "_");
    QList<qsizetype> positions;
    for (const QString name : slotNames) {
        if (header.count(name) > 1)
            throw Error(Tr::tr("The header names the column “%1” twice.").arg(name), {}, line);
        positions << header.indexOf(name);
    }
    return positions;
}

std::vector<TableRow> rowsIn(const Parts& parts, const Metadata& metadata, const Progress& progress)
{
    static const QRegularExpression formulaGuard("^'(?=[-=+@])");
    std::vector<TableRow> rows;
    QList<qsizetype> positions;
    QStringList header;
    splitRows(parts.table, parts.separator, 0, [&](const TableRow& row) {
        progress.checkStop();
        if (header.isEmpty()) {
            header = row.cells;
            positions = positionsOfSlots(header, row.line + parts.linesAbove);
        }
        if (row.cells == header || std::ranges::all_of(row.cells, &QString::isEmpty))
            return;
        TableRow& picked = rows.emplace_back(TableRow{row.line + parts.linesAbove});
        for (const qsizetype position : std::as_const(positions))
            picked.cells << row.cells.value(position).remove(formulaGuard);
    });
    for (const Slot slot : propagatedSlots) {
        if (std::ranges::all_of(rows, [slot](const TableRow& row) { return row.cells[slot].isEmpty(); })) {
            for (TableRow& row : rows)
                row.cells[slot] = metadata.propagated.at(slot);
        }
    }
    return rows;
}

bool readPredicate(const QString& iri, Correspondence& row)
{
    if (const auto relation = relationOfSkosProperty(iri.toStdString())) {
        row.mapping.relation = *relation;
        return true;
    }
    for (const OwlPredicate& predicate : owlPredicates) {
        if (CurieMap().expanded(predicate.curie, 0) == iri) {
            row.mapping.relation = predicate.relation;
            row.form = MappingForm::Owl;
            row.kind = predicate.ofClasses ? Construct::Class : Construct::ObjectProperty;
            return true;
        }
    }
    return false;
}

void addRow(MappingSet& set, const TableRow& read, const CurieMap& curies)
{
    const QStringList& cells = read.cells;
    if (cells[SubjectType] == "rdfs literal" || cells[ObjectType] == "rdfs literal")
        return set.omissions.add(Tr::tr("about plain text instead of an entity"));
    for (const Slot slot : requiredSlots) {
        if (cells[slot].isEmpty() && (slot != Justification || cells[MatchType].isEmpty()))
            throw Error(Tr::tr("The row has no “%1”.").arg(slotNames[slot]), {}, read.line);
    }
    if (!cells[Modifier].isEmpty() && cells[Modifier].compare("Not", Qt::CaseInsensitive) != 0)
        throw Error(Tr::tr("The predicate_modifier “%1” is unknown.").arg(cells[Modifier]), {}, read.line);
    const auto iri = [&](const QString& curie) { return curies.expanded(curie, read.line); };
    // Not in one initialiser: GCC 12 destroys its nested parts twice if a later one throws.
    Correspondence row;
    row.mapping.subject = {iri(cells[SubjectId]), cells[SubjectLabel]};
    row.mapping.object = {iri(cells[ObjectId]), cells[ObjectLabel]};
    row.isRejected = !cells[Modifier].isEmpty();
    row.confidence = confidenceIn(cells[Confidence], read.line);
    row.tool = cells[Tool];
    row.date = QDate::fromString(cells[Date], Qt::ISODate);
    row.comment = cells[Comment];
    if (!cells[Justification].isEmpty())
        row.justification = toQString(localName(iri(cells[Justification]).toStdString()));
    std::ranges::transform(splitList(cells[ReviewerId]), std::back_inserter(row.reviewers), iri);
    row.reviewers += splitList(cells[ReviewerLabel]);
    const QString reserved = iri("sssom:");
    if (!readPredicate(iri(cells[PredicateId]), row))
        set.omissions.add(unknownRelationReason(), cells[PredicateId]);
    else if (row.mapping.subject.iri.startsWith(reserved + "No") || row.mapping.object.iri.startsWith(reserved + "No"))
        set.omissions.add(Tr::tr("saying that there is no counterpart"));
    else
        set.rows.push_back(std::move(row));
}

QStringList cellsOf(const Correspondence& row, CurieMap& curies, const Prefixes& preferred)
{
    const Mapping& mapping = row.mapping;
    QStringList cells(WrittenSlots);
    cells[SubjectId] = curies.compressed(mapping.subject.iri, preferred);
    cells[SubjectLabel] = mapping.subject.label;
    cells[PredicateId] = curies.compressed(skosPropertyOf(mapping.relation), preferred);
    for (const OwlPredicate& predicate : owlPredicates) {
        if (row.form == MappingForm::Owl && predicate.relation == mapping.relation &&
            predicate.ofClasses == (row.kind == Construct::Class))
            cells[PredicateId] = predicate.curie;
    }
    cells[Modifier] = row.isRejected ? "Not" : "";
    cells[ObjectId] = curies.compressed(mapping.object.iri, preferred);
    cells[ObjectLabel] = mapping.object.label;
    cells[Justification] = "semapv:" + (row.justification.isEmpty() ? "UnspecifiedMatching" : row.justification);
    QStringList ids;
    QStringList names;
    for (const QString& reviewer : row.reviewers) {
        if (isAbsoluteIri(reviewer))
            ids << curies.compressed(reviewer, preferred);
        else
            names << reviewer;
    }
    cells[ReviewerId] = joinedList(ids);
    cells[ReviewerLabel] = joinedList(names);
    cells[Tool] = row.tool;
    cells[Date] = row.date.toString(Qt::ISODate);
    cells[Confidence] = row.confidence ? confidenceText(*row.confidence) : QString();
    cells[Comment] = row.comment;
    return cells;
}

using SetSlots = std::vector<std::pair<const char*, QString>>;

QByteArray metadataText(const CurieMap& curies, const SetSlots& values)
{
    YAML::Emitter yaml;
    const auto put = [&](const QString& text) {
        // The emitter would leave bare what other readers take for a number or for yes or no.
        const YAML::Node node(text.toStdString());
        bool flag = false;
        double number = 0;
        if (YAML::convert<bool>::decode(node, flag) || YAML::convert<double>::decode(node, number))
            yaml << YAML::DoubleQuoted;
        yaml << node.Scalar();
    };
    yaml << YAML::BeginMap;
    if (!curies.declared().isEmpty()) {
        yaml << "curie_map" << YAML::BeginMap;
        for (auto binding = curies.declared().begin(); binding != curies.declared().end(); ++binding) {
            put(binding.key());
            put(binding.value());
        }
        yaml << YAML::EndMap;
    }
    for (const auto& [name, value] : values) {
        yaml << name;
        put(value);
    }
    yaml << YAML::EndMap;
    return '#' + QByteArray(yaml.c_str()).replace('\n', "\n#") + '\n';
}

} // namespace

bool isSssom(const QByteArray& text)
{
    return partsOf(text).has_value();
}

MappingSet parseSssom(const QByteArray& text, const QByteArray& sideMetadata, const Progress& progress)
{
    const std::optional<Parts> parts = partsOf(text);
    if (!parts)
        throw Error(Tr::tr("The header row of SSSOM is missing."));
    const Metadata metadata = metadataIn(parts->yaml.trimmed().isEmpty() ? sideMetadata : parts->yaml);
    MappingSet set;
    for (const TableRow& row : rowsIn(*parts, metadata, progress)) {
        progress.checkStop();
        addRow(set, row, metadata.curies);
    }
    return set;
}

QByteArray sssomText(const MappingSet& set, const MappingHeader& header)
{
    for (const QString& given : {header.id, header.license}) {
        if (!given.isEmpty() && !isAbsoluteIri(given))
            throw Error(Tr::tr("SSSOM names a mapping set and its licence by IRIs, and “%1” is none.").arg(given));
    }
    CurieMap curies;
    std::vector<QStringList> rows;
    rows.reserve(set.rows.size());
    for (const Correspondence& row : set.rows)
        rows.push_back(cellsOf(row, curies, header.prefixes));
    std::sort(rows.begin(), rows.end());

    SetSlots values{
        {"mapping_set_id", header.id},
        {"license", header.license.isEmpty() ? "https://w3id.org/sssom/license/unspecified" : header.license}};
    QStringList columns(slotNames.begin(), slotNames.begin() + WrittenSlots);
    for (int slot = WrittenSlots - 1; slot >= 0; --slot) {
        const QString first = rows.empty() ? QString() : rows.front()[slot];
        if (std::ranges::count(requiredSlots, slot) > 0 ||
            (!first.isEmpty() && std::ranges::count(propagatedSlots, slot) == 0) ||
            std::ranges::any_of(rows, [&](const QStringList& row) { return row[slot] != first; }))
            continue;
        if (!first.isEmpty())
            values.emplace(values.begin() + 2, slotNames[std::size_t(slot)], first);
        columns.removeAt(slot);
        for (QStringList& row : rows)
            row.removeAt(slot);
    }
    const QByteArray table = tableText(columns, rows);
    if (header.id.isEmpty()) {
        const QByteArray content = metadataText(curies, values) + table;
        values.front().second = "urn:uuid:" + QUuid::createUuidV5({}, content).toString(QUuid::WithoutBraces);
    }
    return metadataText(curies, values) + table;
}

} // namespace axiomat

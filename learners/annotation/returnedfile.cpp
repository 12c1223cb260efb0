#include "learners/annotation/returnedfile.h"

#include "learners/annotation/classfinder.h"
#include "learners/annotation/packet.h"
#include "model/annotation/confusion.h"
#include "model/base/files.h"
#include "model/base/sparsetable.h"
#include "model/base/tr.h"
#include "model/review/record.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace axiomat {
namespace {

/// Tells whether a file was made for an ontology. Edits and re-saves change its bytes, so only IRIs can say.
class Origin {
public:
    explicit Origin(const Ontology& ontology) : m_ownIri(ontologyIriOf(ontology)) {}

    void noteOntology(const QString& iri)
    {
        if (!iri.isEmpty() && !m_ownIri.isEmpty())
            (iri == m_ownIri ? m_sameIri : m_otherIri) = iri;
    }
    TermId noteClass(const QString& name, TermId cls)
    {
        (cls ? m_known : m_unknown) << name;
        return cls;
    }

    bool namesAnother() const { return !m_otherIri.isEmpty(); }
    QString whyForeign() const
    {
        if (namesAnother())
            return Tr::tr("It was made for the ontology %1, and this is %2.").arg(m_otherIri, m_ownIri);
        if (m_unknown.size() > m_known.size() && (m_sameIri.isEmpty() || m_known.isEmpty()))
            return Tr::tr("It was made for another ontology: this one lacks most of its classes, such as %1.")
                .arg(*std::ranges::min_element(m_unknown));
        return {};
    }

private:
    QString m_ownIri;
    QString m_sameIri;
    QString m_otherIri;
    QSet<QString> m_known;
    QSet<QString> m_unknown;
};

bool isPacket(const QString& path)
{
    constexpr qint64 enough = 64;
    QFile file(path);
    return path.endsWith(packetExtension, Qt::CaseInsensitive) ||
           (QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && file.read(enough).trimmed().startsWith('{'));
}

ReturnedFile fromPacket(const Ontology& ontology, const Packet& packet)
{
    Origin origin(ontology);
    origin.noteOntology(packet.ontologyIri);
    const auto find = [&](const PacketClass& described) {
        const TermId term = ontology.terms().findIri(described.iri);
        return origin.noteClass(described.iri, ontology.isClass(term) ? term : noTerm);
    };
    ReturnedFile file;
    for (const PacketItem& item : packet.items) {
        const TermId first = find(item.first);
        const TermId second = find(item.second);
        if (item.answer)
            file.answers.push_back({packet.question, first, second, *item.answer, packet.annotator,
                                    storedText(item.rationale), item.tags, item.date, false, item.isStrong});
        else
            ++file.unanswered;
    }
    file.whyForeign = origin.whyForeign();
    return file;
}

enum Column { Class1, Class2, AnswerWord, Label, QuestionId, Annotator, Kind, Rationale, Tags, Date, OntologyIri };

QDateTime dateIn(const QString& cell)
{
    QDateTime date = QDateTime::fromString(cell, Qt::ISODate);
    if (!cell.isEmpty() && !date.isValid())
        throw Error(Tr::tr("The date must be empty or look like 2027-01-31T09:30:00Z, not “%1”.").arg(cell));
    if (date.timeSpec() == Qt::LocalTime)
        date.setTimeSpec(Qt::UTC);
    return date.addMSecs(-date.time().msec());
}

/// All but the classes.
PairAnnotation answerIn(const QStringList& cells, const QString& word, const TableDefaults& defaults)
{
    static const QRegularExpression separator(R"(\s*[,;]\s*)");
    PairAnnotation read{.question = cells[QuestionId].isEmpty() ? defaults.question : questionNamed(cells[QuestionId]),
                        .annotator = storedName(cells[Annotator].isEmpty() ? defaults.annotator : cells[Annotator]),
                        .rationale = storedText(cells[Rationale]),
                        .tags = confusionIds(cells[Tags].split(separator, Qt::SkipEmptyParts)),
                        .date = dateIn(cells[Date]),
                        .isRuling = cells[Kind].toLower() == "ruling"};
    if (read.annotator.isEmpty())
        throw Error(Tr::tr("The row does not say whose answer it is. Fill in a column “annotator”, or name one for "
                           "the whole table."));
    const GradedAnswer given = answerNamed(read.question, word);
    read.answer = given.answer;
    read.isStrong = given.isStrong;
    return read;
}

ReturnedFile fromTable(const Ontology& ontology, ClassFinder& finder, const QString& path,
                       const TableDefaults& defaults, const Progress& progress)
{
    const SparseTable table =
        readSparseTable(path, {"class1", "class2"},
                        {"answer", "label", "question", "annotator", "kind", "rationale", "tags", "date", "ontology"});
    const Column answerColumn = table.optionalFound.contains("answer") ? AnswerWord : Label;
    if (answerColumn == Label && !table.optionalFound.contains("label"))
        throw Error(Tr::tr("The table needs a column “answer” or “label”."), path);
    Origin origin(ontology);
    ReturnedFile file{.isTable = true};
    std::map<std::pair<AnnotationSlot, QDateTime>, std::size_t> seen;
    for (const TableRow& row : table.rows) {
        progress.checkStop();
        origin.noteOntology(row.cells[OntologyIri]);
        if (origin.namesAnother())
            break;
        try {
            const TermId first = origin.noteClass(row.cells[Class1], finder.find(row.cells[Class1]));
            const TermId second = origin.noteClass(row.cells[Class2], finder.find(row.cells[Class2]));
            if (row.cells[answerColumn].isEmpty()) {
                ++file.unanswered;
                continue;
            }
            PairAnnotation read = answerIn(row.cells, row.cells[answerColumn], defaults);
            std::tie(read.first, read.second) = std::tie(first, second);
            if (first && first == second)
                throw Error(Tr::tr("A pair needs two different classes."));
            if (first && second) {
                const auto [entry, isNew] =
                    seen.try_emplace({slotOf(ontology.terms(), read), read.date}, file.answers.size());
                if (!isNew && !saysTheSame(file.answers[entry->second], read))
                    throw Error(Tr::tr("An earlier row has another answer by %1 on this pair.").arg(read.annotator));
            }
            file.answers.push_back(std::move(read));
        } catch (const Error& error) {
            throw Error(error.diagnostic().cause, path, row.line);
        }
    }
    file.whyForeign = origin.whyForeign();
    return file;
}

} // namespace

ReturnedFile readReturnedFile(const Ontology& ontology, ClassFinder& finder, const QString& path,
                              const TableDefaults& defaults, const Progress& progress)
{
    ReturnedFile file =
        isPacket(path) ? fromPacket(ontology, readPacket(path)) : fromTable(ontology, finder, path, defaults, progress);
    const QDateTime saved = QDateTime::fromSecsSinceEpoch(
        std::min(QFileInfo(path).lastModified().toSecsSinceEpoch(), QDateTime::currentSecsSinceEpoch()), Qt::UTC);
    for (PairAnnotation& answer : file.answers) {
        if (!answer.date.isValid())
            answer.date = saved;
    }
    return file;
}

bool saysTheSame(const PairAnnotation& left, const PairAnnotation& right)
{
    const auto content = [](const PairAnnotation& each) {
        return std::tie(each.answer, each.isStrong, each.annotator, each.rationale, each.tags);
    };
    return content(left) == content(right);
}

} // namespace axiomat

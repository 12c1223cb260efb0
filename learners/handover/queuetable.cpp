#include "learners/handover/queuetable.h"

#include "learners/handover/phrasing.h"
#include "model/base/files.h"
#include "model/base/percent.h"
#include "model/base/spreadsheet.h"
#include "model/base/tr.h"
#include "model/base/workbook.h"

#include <QHash>
#include <QRegularExpression>
#include <array>

namespace axiomat {
namespace {

/// A spreadsheet would take an id such as 1234567890123e45 for a number, and round it.
constexpr QLatin1String idPrefix("p-");

/// The most that Excel keeps in a cell, less room for an apostrophe.
constexpr qsizetype longestCell = 32'000;

QString cellOf(const QString& text)
{
    return text.simplified().left(longestCell);
}

QString axiomsCell(const Claim& claim)
{
    QStringList axioms;
    for (const std::vector<Token>& tokens : claim.axioms) {
        QString& text = axioms.emplace_back();
        for (const Token& token : tokens)
            text += token.text;
    }
    if (claim.moreAxioms > 0)
        axioms << moreAxiomsText(claim);
    return cellOf(axioms.join("; "));
}

QString wordIn(const QString& cell)
{
    // Closing punctuation, and the selector that makes an emoji of a tick.
    static const QRegularExpression ending(R"([.!\x{FE0F}]+\z)");
    return cell.simplified().toCaseFolded().remove(ending);
}

/// Not "x", which ticks a row for some people and crosses it out for others.
std::optional<Verdict> verdictNamed(const QString& word)
{
    static const auto verdicts = [] {
        const std::array<std::pair<Verdict, QString>, 3> words{
            {{Verdict::Accepted, "accept,accepted,yes,y,ok,okay,agree,correct,true,1,+,✓,✔,✅,☑,ja,j,wahr,richtig,"
                                 "annehmen,angenommen,akzeptieren,akzeptiert"},
             {Verdict::Rejected, "reject,rejected,no,n,disagree,wrong,incorrect,false,0,-1,-,−,–,✗,✘,❌,nein,falsch,"
                                 "ablehnen,abgelehnt"},
             {Verdict::Unsure, "unsure,not sure,u,maybe,unknown,unclear,?,??,???,unsicher,unklar,vielleicht"}}};
        QHash<QString, Verdict> all;
        for (const auto& [verdict, list] : words) {
            for (const QString& each : list.split(','))
                all[each] = verdict;
        }
        return all;
    }();
    return verdicts.contains(word) ? std::optional(verdicts[word]) : std::nullopt;
}

/// Takes the rows of a table one by one.
class VerdictReader {
public:
    explicit VerdictReader(const QString& path) : m_table{path} {}

    void read(const TableRow& row)
    {
        const QString& rationale = row.cells[2];
        if (row.cells[1].isEmpty()) {
            if (!rationale.isEmpty())
                m_table.remarks.push_back(
                    {Tr::tr("A rationale without a verdict is not kept."), m_table.path, row.line});
            return;
        }
        const std::optional<Verdict> verdict = verdictNamed(wordIn(row.cells[1]));
        if (!verdict)
            throw Error(Tr::tr("The verdict must be yes, no, ? or empty, not “%1”.").arg(row.cells[1]), {}, row.line);
        QString id = row.cells[0].toLower();
        if (id.isEmpty())
            throw Error(Tr::tr("This row has a verdict, but no id."), {}, row.line);
        if (id.startsWith(idPrefix))
            id.remove(0, idPrefix.size());
        add({row.line, id.section('-', 0, 0), id.section('-', 1), *verdict, rationale});
    }

    FilledTable finish()
    {
        if (m_table.verdicts.empty())
            throw Error(Tr::tr("No row has a verdict. Fill in yes, no or ? in the column “verdict”."), m_table.path);
        return std::move(m_table);
    }

private:
    void add(const TableVerdict& read)
    {
        if (!m_places.contains(read.id)) {
            m_places[read.id] = m_table.verdicts.size();
            m_table.verdicts.push_back(read);
            return;
        }
        TableVerdict& first = m_table.verdicts[m_places[read.id]];
        if (first.verdict != read.verdict)
            throw Error(Tr::tr("Line %1 gives the same proposal another verdict.").arg(first.line), {}, read.line);
        if (!first.rationale.contains(read.rationale))
            first.rationale = (first.rationale + '\n' + read.rationale).trimmed();
    }

    FilledTable m_table;
    QHash<QString, std::size_t> m_places;
};

} // namespace

QString fingerprintOf(const Proposal& proposal)
{
    // Declarations and labels come and go with what the ontology has.
    static const QRegularExpression naming(R"(\A(Declaration\(|AnnotationAssertion\(<[^>]*#label>))");
    QStringList axioms = proposal.axioms;
    axioms.removeIf([](const QString& axiom) { return naming.match(axiom).hasMatch(); });
    return digestOf(axioms.join('\n').toUtf8()).left(6);
}

Exported queueTable(const Ontology& ontology, const QStringList& languages, const SharedProposals& open, char separator,
                    const Progress& progress)
{
    if (open.empty())
        throw Error(Tr::tr("No proposal is open."));
    const Phrasing phrasing(ontology, languages, {}, open);
    std::vector<QStringList> rows;
    for (const auto& proposal : open) {
        progress.report(Tr::tr("Writing"), double(rows.size()) / double(open.size()));
        const Claim claim = phrasing.of(*proposal);
        // A whole number reads the same whether the decimal mark is a point or a comma.
        rows.push_back({idPrefix + proposal->id + '-' + fingerprintOf(*proposal), cellOf(claim.sentence), QString(),
                        QString(), QString::number(shownPercent(proposal->confidence)), cellOf(proposal->learner),
                        axiomsCell(claim), cellOf(claim.reasons.join(' '))});
    }
    const QStringList header{"id", "proposal", "verdict", "rationale", "confidence %", "learner", "axioms", "evidence"};
    // Excel takes a file for UTF-8 only if it starts with a byte order mark.
    return {"\xEF\xBB\xBF" + spreadsheetText(header, rows, separator),
            Tr::tr("The table holds %Ln open proposal(s).", nullptr, int(open.size())) + ' ' +
                Tr::tr("Fill in yes, no or ? in the column “verdict”.")};
}

FilledTable readFilledTable(const QString& path, const QByteArray& charset, const Progress& progress)
{
    if (isWorkbook(path))
        throw Error(Tr::tr("Save this workbook as CSV, and import that file."), path);
    VerdictReader reader(path);
    visitEncodedTable(path, charset, {"id", "verdict"}, {"rationale"}, [&](const TableRow& row) {
        progress.checkStop();
        reader.read(row);
    });
    return reader.finish();
}

} // namespace axiomat

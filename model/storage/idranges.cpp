#include "model/storage/idranges.h"

#include "model/base/files.h"
#include "model/base/strings.h"
#include "model/base/tr.h"
#include "model/owl/names.h"
#include "model/storage/documentfile.h"

#include <QDir>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>
#include <map>

namespace axiomat {
namespace {

constexpr int usualDigits = 7;
constexpr int mostDigits = 18;

/// "cl-idranges.owl" serves "cl.owl" and "cl-edit.owl".
QString rangesBeside(const QString& ontologyPath)
{
    const QFileInfo ontology(ontologyPath);
    static const QRegularExpression joint("[-_.]");
    for (QString name = ontology.fileName(); !name.isEmpty();) {
        name.truncate(name.lastIndexOf(joint));
        const QFileInfoList found = ontology.dir().entryInfoList({name + "-idranges.owl"}, QDir::Files);
        if (!found.isEmpty())
            return found.front().absoluteFilePath();
    }
    return {};
}

QSettings lastNumbers()
{
    return {QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/axiomat/last-ids.ini",
            QSettings::IniFormat};
}

/// The same for a name in any case and spacing, and for an ORCID with and without its address.
QString ownerKey(const QString& owner)
{
    static const QRegularExpression orcid(R"((\d{4}-){3}\d{3}[\dX])");
    const QRegularExpressionMatch match = orcid.match(owner);
    return (match.hasMatch() ? match.captured() : owner.simplified())
        .normalized(QString::NormalizationForm_C)
        .toCaseFolded();
}

/// The first and last number of a restricted datatype; none unless it has both bounds.
std::optional<std::pair<qint64, qint64>> boundsOf(const Graph& graph, TermId restriction)
{
    std::optional<qint64> first;
    std::optional<qint64> last;
    for (const TermId facet : graph.listItems(graph.object(restriction, "owl:withRestrictions"_term))) {
        for (const Triple& bound : graph.about(facet)) {
            const std::string_view kind = localName(graph.terms().text(bound.predicate));
            const qint64 number =
                std::clamp<qint64>(graph.terms().string(bound.object).toLongLong(), -1, qint64{1} << 62);
            const int margin = kind.ends_with("Exclusive") ? 1 : 0;
            if (kind.starts_with("min"))
                first = std::max<qint64>(0, number + margin);
            else if (kind.starts_with("max"))
                last = number - margin;
        }
    }
    return first && last ? std::optional(std::pair(*first, *last)) : std::nullopt;
}

} // namespace

IdRanges::IdRanges(const QString& ontologyPath, QString owner)
    : m_path(rangesBeside(ontologyPath)), m_owner(std::move(owner))
{
}

void IdRanges::read(const Ontology& ontology)
{
    if (m_owner.trimmed().isEmpty())
        throw Error(Tr::tr("New entities are numbered from these ID ranges. Say whose to use: set the reviewer, or "
                           "give --id-owner."),
                    m_path);
    const QString iao = "http://purl.obolibrary.org/obo/IAO_";
    const auto terms = std::make_shared<Terms>();
    const std::vector<Triple> triples = readDocument(m_path, *terms, {}).parsed.triples;
    const Graph graph(terms, triples);
    const std::vector<Triple> prefixes = graph.withPredicate(terms->iri(iao + "0000599"));
    const std::vector<Triple> digits = graph.withPredicate(terms->iri(iao + "0000596"));
    m_digits = digits.empty() ? usualDigits : terms->string(digits.front().object).toInt();
    if (prefixes.empty() || m_digits < 1 || m_digits > mostDigits)
        throw Error(Tr::tr("The ID ranges lack their prefix, or a number of digits from 1 to 18."), m_path);
    m_prefix = terms->string(prefixes.front().object).trimmed();

    QStringList keys{ownerKey(m_owner)};
    if (const TermId person = ontology.terms().findIri(m_owner))
        keys << ownerKey(Names(ontology).label(person));
    // Real files use one name for several ranges, so owners and bounds are paired in the order of the text.
    const TermId allocatedTo = terms->iri(iao + "0000597");
    std::map<TermId, std::pair<std::vector<TermId>, std::vector<TermId>>> datatypes;
    for (const auto& [datatype, property, value] : triples) {
        if (property == allocatedTo)
            datatypes[datatype].first.push_back(value);
        else if (property == "owl:equivalentClass"_term)
            datatypes[datatype].second.push_back(value);
    }
    for (const auto& [datatype, stated] : datatypes) {
        const auto& [owners, restrictions] = stated;
        for (std::size_t index = 0; index < owners.size() && !restrictions.empty(); ++index) {
            const auto bounds = boundsOf(graph, restrictions[std::min(index, restrictions.size() - 1)]);
            if (!bounds || !keys.contains(ownerKey(terms->string(owners[index]))))
                continue;
            Range& range = m_ranges.emplace_back(Range{bounds->first, bounds->second, bounds->first - 1});
            range.given = std::max(range.given, lastNumbers().value(keyOf(range), -1).toLongLong());
        }
    }
    if (m_ranges.empty())
        throw Error(Tr::tr("No ID range is allocated to “%1”, so a new entity cannot get an IRI. Add a range, or give "
                           "the name that yours has.")
                        .arg(m_owner),
                    m_path);
    std::ranges::sort(m_ranges, {}, &Range::first);
    m_used = numbersUsedIn(ontology);
}

std::vector<qint64> IdRanges::numbersUsedIn(const Ontology& ontology) const
{
    const Terms& terms = ontology.terms();
    const std::string prefix = m_prefix.toStdString();
    // The ID of a merged term lives on as text, such as "CL:0000001".
    std::string shortPrefix(localName(prefix));
    std::ranges::replace(shortPrefix, '_', ':');
    std::vector<qint64> used;
    ontology.graph().forEach([&](const Triple& triple) {
        for (const TermId term : {triple.subject, triple.predicate, triple.object}) {
            const std::string& start = terms.isLiteral(term) ? shortPrefix : prefix;
            if (terms.text(term).starts_with(start))
                used.push_back(toQString(terms.text(term).substr(start.size())).toLongLong());
        }
    });
    sortUnique(used);
    return used;
}

QString IdRanges::keyOf(const Range& range) const
{
    return digestOf(m_prefix.toUtf8()).left(16) + '-' + QString::number(range.first);
}

TermId IdRanges::next(const Ontology& ontology)
{
    if (m_ranges.empty())
        read(ontology);
    for (Range& range : m_ranges) {
        // A gap may be an ID that was published and deleted, so gaps are filled only when the end is reached.
        const auto beyond = std::ranges::upper_bound(m_used, range.last);
        const qint64 highest = beyond == m_used.begin() ? range.given : std::max(range.given, *std::prev(beyond));
        qint64 number = (highest < range.last ? highest : range.given) + 1;
        while (std::ranges::binary_search(m_used, number))
            ++number;
        if (number <= range.last) {
            range.given = number;
            return ontology.terms().iri(m_prefix + QString::number(number).rightJustified(m_digits, '0'));
        }
    }
    throw Error(Tr::tr("The ID range of “%1” is full: it ends at %2. Allocate another one.")
                    .arg(m_owner, QString::number(m_ranges.back().last)),
                m_path);
}

void IdRanges::remember() const
{
    for (const Range& range : m_ranges) {
        if (range.given >= range.first)
            lastNumbers().setValue(keyOf(range), range.given);
    }
}

} // namespace axiomat

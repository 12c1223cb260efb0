#include "learners/handover/robottemplate.h"

#include "learners/handover/acceptedaxioms.h"
#include "learners/handover/robotnames.h"
#include "model/base/spreadsheet.h"
#include "model/base/strings.h"
#include "model/base/tr.h"
#include "model/mapping/typing.h"
#include "model/owl/rendering.h"

#include <map>
#include <set>

namespace axiomat {
namespace {

using enum Construct;

/// The columns are sorted by these fields, which keeps each axiom's annotations to its right.
struct Column {
    enum Part { Id, Type, OtherLabel, MainLabel, Statement, Remark };

    Part part = Id;
    QString pattern;
    QString annotationPattern; ///< if it is not empty, this column annotates that of `pattern`
    QString heading;

    bool operator<(const Column& other) const
    {
        return std::tie(part, pattern, annotationPattern, heading) <
               std::tie(other.part, other.pattern, other.annotationPattern, other.heading);
    }
};

using Row = std::map<Column, QString>;

/// An axiom as one cell in a row of its subject.
struct Placement {
    Expression subject;
    QString pattern;
    QString heading;
    std::optional<QString> cell;
};

struct Form {
    Construct construct;
    const char* pattern;
    const char* heading;
};

constexpr auto forms = std::to_array<Form>({{SubClassOf, "SC %", "Subclass of"},
                                            {EquivalentClasses, "EC %", "Equivalent to"},
                                            {DisjointClasses, "DC %", "Disjoint with"},
                                            {ObjectPropertyDomain, "DOMAIN", "Domain"},
                                            {ObjectPropertyRange, "RANGE", "Range"},
                                            {SubObjectPropertyOf, "SP %", "Subproperty of"},
                                            {SubDataPropertyOf, "SP %", "Subproperty of"},
                                            {EquivalentObjectProperties, "EP %", "Equivalent property"},
                                            {EquivalentDataProperties, "EP %", "Equivalent property"},
                                            {ClassAssertion, "TI %", "Instance of"}});

/// The common properties that stand in for ours; see isIriForRobot().
constexpr auto standIns = std::to_array<std::pair<TermId, std::string_view>>(
    {{"axm:proposal"_term, "http://purl.org/dc/terms/identifier"},
     {"axm:rationale"_term, "http://www.w3.org/2000/01/rdf-schema#comment"},
     {"axm:learner"_term, "http://purl.org/dc/terms/source"},
     {"axm:evidence"_term, "http://purl.org/dc/terms/description"},
     {"axm:confidence"_term, "https://w3id.org/sssom/confidence"}});

bool startsFormula(const QString& text)
{
    return !text.isEmpty() && QStringView(u"=+-@").contains(text.front());
}

class TemplateWriter {
public:
    TemplateWriter(const Names& names, const AcceptedAxioms& accepted)
        : m_names(names), m_terms(names.ontology().terms()), m_robotNames(names.ontology(), accepted.entities),
          m_omissions(accepted.omissions)
    {
    }

    void add(const Axiom& axiom)
    {
        const std::optional<Placement> place = placementOf(axiom);
        if (!place || !place->cell || !isIriForRobot(m_terms.text(place->subject.term))) {
            const QString pattern = place ? Tr::tr("Left out, since ROBOT would misread a name, IRI or value in it: %1")
                                          : Tr::tr("Left out, since a template has no form for it: %1");
            m_omissions.push_back({pattern.arg(manchesterText(m_names, axiom))});
            return;
        }
        Row row = rowOf(place->subject);
        row[{Column::Statement, place->pattern, {}, place->heading}] = *place->cell;
        for (const Expression& annotation : axiom.annotations) {
            if (annotation[0].term == "axm:status"_term)
                continue;
            Column column = columnFor(annotation, *place);
            while (row.contains(column))
                column.heading += '+';
            // ROBOT trims the space, which keeps a spreadsheet from seeing a formula.
            const QString value = m_terms.string(annotation[1].term);
            row[column] = startsFormula(value) ? ' ' + value : value;
        }
        m_rows.push_back(std::move(row));
        ++m_axiomCount;
        m_bareCount += axiom.is(EquivalentClasses) || axiom.is(ClassAssertion) ? 1 : 0;
    }

    void declare(const Expression& entity)
    {
        if (!m_declared.contains({entity.construct, entity.term}) && isIriForRobot(m_terms.text(entity.term)))
            m_rows.push_back(rowOf(entity));
    }

    Exported finish(char separator)
    {
        std::set<Column> columns;
        for (const Row& row : m_rows) {
            for (const auto& [column, cell] : row)
                columns.insert(column);
        }
        QStringList header;
        std::vector<QStringList> rows(m_rows.size() + 1);
        for (const Column& column : columns) {
            header << column.heading;
            rows.front() << (column.annotationPattern.isEmpty() ? column.pattern : column.annotationPattern);
            for (std::size_t index = 0; index < m_rows.size(); ++index) {
                const auto cell = m_rows[index].find(column);
                // ROBOT's table reader takes a backslash for an escape.
                rows[index + 1] << (cell == m_rows[index].end() ? QString() : cell->second.replace('\\', "\\\\"));
            }
        }
        QStringList summary{Tr::tr("The template holds %Ln accepted axiom(s).", nullptr, m_axiomCount)};
        if (m_robotNames.needsOntology())
            summary << Tr::tr("ROBOT needs this ontology as its --input, to find some of the names.");
        if (m_bareCount > 0)
            m_omissions.push_back(
                {Tr::tr("ROBOT may drop the provenance of %Ln axiom(s) in EC and TI columns.", nullptr, m_bareCount)});
        return {spreadsheetText(header, rows, separator), summary.join(' '), m_omissions};
    }

private:
    QString shortName(TermId iri) const { return toQString(localName(m_terms.text(iri))); }

    /// ROBOT knows the prefixes of OWL's own names.
    QString patternName(TermId iri) const
    {
        const std::string abbreviated = abbreviate(m_terms.text(iri), m_prefixes);
        return abbreviated.empty() ? m_terms.string(iri) : toQString(abbreviated);
    }

    QString patternOf(TermId property, TermId value) const
    {
        const QString name = patternName(property);
        if (!m_terms.isLiteral(value))
            return "AI " + name;
        if (!m_terms.language(value).empty())
            return "AL " + name + '@' + toQString(m_terms.language(value));
        const TermId datatype = m_terms.datatype(value);
        return datatype && datatype != "xsd:string"_term ? "AT " + name + "^^" + patternName(datatype) : "A " + name;
    }

    /// What cannot annotate the axiom gets a column for people, which has no pattern.
    Column columnFor(const Expression& annotation, const Placement& place) const
    {
        const TermId given = annotation[0].term;
        const TermId value = annotation[1].term;
        const auto* standIn = std::ranges::find(standIns, given, &decltype(standIns)::value_type::first);
        const TermId property = standIn == standIns.end() ? given : m_terms.iri(standIn->second);
        const Graph& graph = m_names.ontology().graph();
        if (!isIriForRobot(m_terms.text(property)) || isPropertyOfKind(graph, property, ObjectProperty) ||
            isPropertyOfKind(graph, property, DataProperty) ||
            !(m_terms.isLiteral(value) || isIriForRobot(m_terms.text(value))))
            return {Column::Remark, {}, {}, shortName(given)};
        return {Column::Statement, place.pattern, '>' + patternOf(property, value),
                place.heading + ": " + shortName(given)};
    }

    std::optional<QString> iriCell(TermId iri) const
    {
        return isIriForRobot(m_terms.text(iri)) ? std::optional(m_terms.string(iri)) : std::nullopt;
    }

    Row rowOf(const Expression& entity)
    {
        const bool isFirst = m_declared.emplace(entity.construct, entity.term).second;
        Row row{{{Column::Id, "ID", {}, "ID"}, m_terms.string(entity.term)},
                {{Column::Type, "TYPE", {}, "Type"}, "owl:" + toQString(nameOf(entity.construct))}};
        const TermId label = m_robotNames.labelOf(entity.term);
        if (label == noTerm)
            return row;
        if (!startsFormula(m_terms.string(label))) {
            const std::string_view language = m_terms.language(label);
            const Column::Part part = language == m_robotNames.mainLanguage() ? Column::MainLabel : Column::OtherLabel;
            row[{part, language.empty() ? "LABEL" : patternOf("rdfs:label"_term, label), {}, "Label"}] =
                m_terms.string(label);
        } else if (isFirst) {
            m_omissions.push_back(
                {Tr::tr("The label “%1” is left out, since a spreadsheet would take it for a formula.")
                     .arg(m_terms.string(label))});
        }
        return row;
    }

    std::optional<Placement> placementOf(const Axiom& axiom)
    {
        if (axiom.is(AnnotationAssertion)) {
            const Construct kind = m_names.ontology().kindOf(axiom[1].term);
            if (!isEntity(kind))
                return std::nullopt;
            return Placement{leaf(kind, axiom[1].term), patternOf(axiom[0].term, axiom[2].term),
                             shortName(axiom[0].term), iriCell(axiom[2].term)};
        }
        if (axiom.is(ObjectPropertyAssertion) && axiom[0].is(ObjectProperty)) {
            const std::optional<QString> property = m_robotNames.nameOf(axiom[0].term);
            return Placement{axiom[1], "I " + property.value_or(QString()), property.value_or(QString()),
                             property ? iriCell(axiom[2].term) : std::nullopt};
        }
        const auto* form = std::ranges::find(forms, axiom.construct, &Form::construct);
        if (form == forms.end() || axiom.operands.size() != 2)
            return std::nullopt;
        std::optional<Placement> place;
        for (const std::size_t side : {0, 1}) {
            const bool mayLead = signatureOf(axiom.construct).unordered || (side == 1) == axiom.is(ClassAssertion);
            if (mayLead && isEntity(axiom[side].construct) && !(place && place->cell))
                place = Placement{axiom[side], form->pattern, form->heading, m_robotNames.cellFor(axiom[1 - side])};
        }
        return place;
    }

    const Names& m_names;
    Terms& m_terms;
    RobotNames m_robotNames;
    Prefixes m_prefixes = withStandardPrefixes({});
    std::vector<Diagnostic> m_omissions;
    std::vector<Row> m_rows;
    std::set<std::pair<Construct, TermId>> m_declared;
    int m_axiomCount = 0;
    int m_bareCount = 0; ///< of axioms that ROBOT makes without their annotations
};

} // namespace

Exported robotTemplate(const Names& names, char separator, const Progress& progress)
{
    const AcceptedAxioms accepted = acceptedAxioms(names.ontology(), progress);
    TemplateWriter writer(names, accepted);
    // One axiom a row, because ROBOT joins the EC cells of a row into one axiom.
    for (const Axiom& axiom : accepted.axioms) {
        progress.report(Tr::tr("Writing"));
        writer.add(axiom);
    }
    for (const Expression& entity : accepted.entities)
        writer.declare(entity);
    return writer.finish(separator);
}

} // namespace axiomat

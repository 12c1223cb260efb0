#include "widgets/entity/description.h"

#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/owl/concepts.h"
#include "model/owl/hierarchy.h"
#include "model/owl/namedindividuals.h"
#include "model/review/proposal.h"
#include "widgets/entity/conceptsections.h"
#include "widgets/entity/sections.h"
#include "widgets/entity/statements.h"
#include "widgets/text/richtext.h"

#include <QFileInfo>
#include <QLocale>
#include <algorithm>
#include <set>

namespace axiomat {
namespace {

struct Row {
    Statement statement;
    std::vector<Expression> shown;
    TermId inheritedFrom = noTerm;
    bool isInferred = false;
};

std::vector<Row> rowsOf(const Section& section, const std::vector<Statement>& statements, TermId entity)
{
    std::vector<Row> rows;
    for (const Statement& statement : statements) {
        if (auto shown = section.partsOf(statement.axiom, entity))
            rows.push_back({statement, std::move(*shown)});
    }
    return rows;
}

/// The class expressions that the ancestors are subclasses of, or equivalent to.
std::vector<Row> inheritedRows(const Section& section, const Ontology& ontology, TermId cls, const Progress& progress)
{
    std::vector<Row> rows;
    for (const TermId ancestor : assertedAncestors(ontology, cls)) {
        progress.checkStop();
        const auto isAnonymous = [&](TermId predicate) {
            return std::ranges::any_of(ontology.graph().objects(ancestor, predicate),
                                       [&](TermId object) { return ontology.terms().isBlank(object); });
        };
        // Reading the axioms of a class costs as much as it has children and instances.
        if (ancestor == cls || !(isAnonymous("rdfs:subClassOf"_term) || isAnonymous("owl:equivalentClass"_term)))
            continue;
        for (Row& row : rowsOf(section, statementsAbout(ontology, ancestor), ancestor)) {
            row.inheritedFrom = ancestor;
            if (row.shown.size() == 1 && !isLeaf(row.shown[0].construct))
                rows.push_back(std::move(row));
        }
    }
    return rows;
}

/// The subclass axioms whose left side is a class expression that mentions the class.
std::vector<Row> generalRows(const Ontology& ontology, TermId cls)
{
    const Graph& graph = ontology.graph();
    std::vector<Row> rows;
    std::set<TermId> seen;
    for (std::vector<TermId> open{cls}; !open.empty();) {
        const TermId node = open.back();
        open.pop_back();
        for (const Triple& triple : graph.pointingAt(node)) {
            const bool isPart = ontology.terms().isBlank(triple.subject) && triple.predicate != "rdfs:subClassOf"_term;
            if (isPart && seen.insert(triple.subject).second)
                open.push_back(triple.subject);
        }
        if (node == cls || graph.object(node, "rdfs:subClassOf"_term) == noTerm)
            continue;
        for (const Statement& statement : statementsAbout(ontology, node)) {
            if (statement.axiom.is(Construct::SubClassOf))
                rows.push_back({statement, {statement.axiom}});
        }
    }
    return rows;
}

/// The axiom that a record of a rejected or unsure proposal stands for.
Expression proposedAxiom(Terms& terms, const Axiom& record)
{
    if (terms.isIri(record[2].term))
        return make(Construct::DisjointClasses, namedClass(record[1].term), namedClass(record[2].term));
    try {
        return parseAxioms(terms, {terms.string(record[2].term)}).at(0);
    } catch (const Error&) {
        return record[2];
    }
}

std::vector<Row> unacceptedRows(const Ontology& ontology, TermId entity)
{
    constexpr std::array records{"axm:rejectedDisjointWith"_term, "axm:unsureDisjointWith"_term,
                                 "axm:rejectedAxiom"_term, "axm:unsureAxiom"_term};
    std::set<TermId> subjects{entity};
    for (const TermId property : records)
        std::ranges::copy(ontology.graph().subjects(property, entity), std::inserter(subjects, subjects.end()));
    std::vector<Row> rows;
    for (const TermId subject : subjects) {
        for (const Statement& statement : statementsAbout(ontology, subject)) {
            const Axiom& axiom = statement.axiom;
            if (axiom.is(Construct::AnnotationAssertion) && std::ranges::count(records, axiom[0].term) > 0 &&
                axiom[1].term == subject && (subject == entity || axiom[2].term == entity))
                rows.push_back({{axiom}, {proposedAxiom(ontology.terms(), axiom)}});
        }
    }
    return rows;
}

/// Whether a row adds nothing to the one before, as when a file states a disjointness in both directions.
bool repeats(const Row& before, const Row& row)
{
    const Axiom& first = before.statement.axiom;
    const Axiom& second = row.statement.axiom;
    return first.is(second.construct) && before.shown == row.shown && before.inheritedFrom == row.inheritedFrom &&
           (second.annotations.empty() || second.annotations == first.annotations);
}

/// Named entities come first, and everything in the order of its labels. Repeats go.
void sortRows(const Names& names, std::vector<Row>& rows)
{
    std::vector<std::tuple<bool, QString, bool, bool, std::size_t>> keys;
    for (const Row& row : rows) {
        QString labels;
        for (const Expression& part : row.shown) {
            forEachLeaf(part, [&](const Expression& name) {
                labels += isEntity(name.construct) ? names.label(name.term).toCaseFolded() + '\n' : QString();
            });
        }
        keys.emplace_back(!row.shown.empty() && !isLeaf(row.shown[0].construct), labels,
                          row.statement.axiom.annotations.empty(), !row.statement.ownAmongImported, keys.size());
    }
    std::ranges::sort(keys);
    std::vector<Row> sorted;
    for (const auto& key : keys) {
        Row& row = rows[std::get<std::size_t>(key)];
        if (sorted.empty() || !repeats(sorted.back(), row))
            sorted.push_back(std::move(row));
    }
    rows = std::move(sorted);
}

/// Adds, after the stated rows, the classes that only a reasoner puts in the section.
void addInferredRows(const Names& names, std::vector<Row>& rows, const std::vector<TermId>& inferred)
{
    std::set<TermId> stated;
    for (const Row& row : rows) {
        for (const Expression& part : row.shown)
            stated.insert(part.term);
    }
    std::vector<Row> further;
    for (const TermId cls : inferred) {
        if (!stated.contains(cls))
            further.push_back({.shown = {namedClass(cls)}, .isInferred = true});
    }
    sortRows(names, further);
    rows.insert(rows.end(), further.begin(), further.end());
}

QString buttonsFor(EntitySheet& sheet, const Section& section, const std::optional<AxiomFrame>& frame, const Row& row)
{
    if (section.source != Section::Source::Direct && section.source != Section::Source::General)
        return {};
    if (!sheet.ontology().context().imports.empty() && !row.statement.ownAmongImported)
        return sheet.readOnlyMark();
    RowCommand command{.verb = RowCommand::Verb::Remove,
                       .section = section.title,
                       .frame = frame.value_or(AxiomFrame()),
                       .axiom = row.statement.axiom,
                       .shown = row.shown};
    return frame ? sheet.buttons(std::move(command)) : sheet.button(std::move(command));
}

QString rowHtml(const EntitySheet& sheet, const Section& section, const Row& row, const QString& buttons)
{
    const Axiom& axiom = row.statement.axiom;
    QString html = row.statement.emphasised(row.shown.empty() ? characteristicName(axiom.construct)
                                                              : sheet.expressions(row.shown, section.separator));
    if (row.inheritedFrom != noTerm)
        html += "&nbsp; <small>" + sheet.muted(Tr::tr("from") + ' ') + sheet.value(row.inheritedFrom) + "</small>";
    return html + buttons + sheet.notes(axiom);
}

/// Names the import that declares an entity, unless the opened file does too.
void writeOrigin(EntitySheet& sheet, TermId entity)
{
    const Ontology& ontology = sheet.ontology();
    if (ontology.own().object(entity, "rdf:type"_term) != noTerm)
        return;
    QStringList files;
    for (const TermId type : ontology.graph().objects(entity, "rdf:type"_term)) {
        if (const Import* import = ontology.importStating({entity, "rdf:type"_term, type}))
            files << QFileInfo(import->path).fileName();
    }
    files.removeDuplicates();
    if (!files.isEmpty())
        sheet.addSection(Tr::tr("Imported From"), std::array{files.join(", ")}, textHtml);
}

/// The imports that the file names, and then those that came with them.
QStringList importLines(EntitySheet& sheet)
{
    const Ontology& ontology = sheet.ontology();
    QStringList read;
    for (const Import& imported : ontology.context().imports)
        read << imported.iri;
    const QStringList& missing = ontology.context().missingImports;
    const auto line = [&](const QString& iri) {
        const QString state = missing.contains(iri) ? Tr::tr("(not found)") : Tr::tr("(not read yet)");
        return textHtml(iri) + (read.contains(iri) ? QString() : ' ' + sheet.muted(state));
    };
    QStringList others = read + missing;
    QStringList lines;
    for (const TermId import : ontology.own().objects(ontology.header(), "owl:imports"_term)) {
        others.removeAll(ontology.terms().string(import));
        lines << line(ontology.terms().string(import)) +
                     sheet.button({RowCommand::Verb::Remove, RowCommand::Object::Import, {.object = import}});
    }
    for (const QString& iri : std::as_const(others))
        lines << line(iri);
    return lines;
}

} // namespace

void writeDescription(EntitySheet& sheet, TermId entity, const InferredRows& inferred, const Progress& progress)
{
    const Ontology& ontology = sheet.ontology();
    writeOrigin(sheet, entity);
    writeConceptSections(sheet, entity);
    if (entity == conceptHierarchy.top && !ontology.isClass(entity))
        return;
    const std::vector<Statement> statements = statementsAbout(ontology, entity);
    for (const Section& section : sectionsOf(ontology.kindOf(entity))) {
        progress.checkStop();
        std::vector<Row> rows;
        switch (section.source) {
        case Section::Source::Direct: rows = rowsOf(section, statements, entity); break;
        case Section::Source::General: rows = generalRows(ontology, entity); break;
        case Section::Source::Inherited: rows = inheritedRows(section, ontology, entity, progress); break;
        case Section::Source::Unaccepted: rows = unacceptedRows(ontology, entity); break;
        }
        sortRows(sheet.names(), rows);
        if (section.source == Section::Source::Direct)
            addInferredRows(sheet.names(), rows, inferred.classesFor(section.constructs.front(), entity));
        if (rows.empty() && !section.alwaysShown)
            continue;
        const std::optional<AxiomFrame> frame = section.frameFor(entity, ontology.kindOf(entity));
        const auto html = [&](const Row& row) {
            return row.isInferred ? inferred.html(sheet, section.constructs.front(), row.shown[0].term)
                                  : rowHtml(sheet, section, row, buttonsFor(sheet, section, frame, row));
        };
        sheet.addSection(section.title, rows, html,
                         frame ? sheet.button({.section = section.title, .frame = *frame}) : QString());
    }
}

void writeOverview(EntitySheet& sheet)
{
    const Ontology& ontology = sheet.ontology();
    const auto addCount = [&](const QString& name, std::size_t count) {
        sheet.addField(sheet.muted(name), QLocale().toString(qulonglong{count}));
    };
    addCount(Tr::tr("Classes"), ontology.classes().size());
    if (const std::size_t concepts = allConcepts(ontology).size(); concepts > 0)
        addCount(Tr::tr("SKOS concepts"), concepts);
    addCount(Tr::tr("Object properties"), ontology.declared(Construct::ObjectProperty).size());
    addCount(Tr::tr("Data properties"), ontology.declared(Construct::DataProperty).size());
    addCount(Tr::tr("Named individuals"), namedIndividuals(ontology).size());
    addCount(Tr::tr("Triples"), ontology.graph().size());

    const QString add = sheet.button({RowCommand::Verb::Add, RowCommand::Object::Import});
    if (const QStringList imports = importLines(sheet); !imports.isEmpty() || !add.isEmpty())
        sheet.addField(sheet.muted(Tr::tr("Imports")) + add,
                       imports.isEmpty() ? sheet.muted(Tr::tr("None")) : imports.join("<br>"));
}

} // namespace axiomat

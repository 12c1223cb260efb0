#include "model/review/record.h"

#include "model/base/error.h"
#include "model/mapping/axiomreader.h"
#include "model/mapping/axiomwriter.h"
#include "model/mapping/structure.h"
#include "model/mapping/typing.h"
#include "model/review/mapping.h"
#include "model/review/mappingrecord.h"
#include "model/review/relation.h"
#include "model/review/siblinggroups.h"
#include "model/syntax/functional.h"

#include <QRegularExpression>

namespace axiomat {
namespace {

using enum Construct;

constexpr std::array verdicts{Verdict::Accepted, Verdict::Rejected, Verdict::Unsure};

constexpr std::array pairMentions{"axm:acceptedDisjointWith"_term, "axm:rejectedDisjointWith"_term,
                                  "axm:unsureDisjointWith"_term};

constexpr std::array relationMentions{"axm:relatedTo"_term, "axm:rejectedRelationTo"_term, "axm:unsureRelationTo"_term};

constexpr std::string_view newEntityAxiom = "urn:axiomat:review#newEntityAxiom";

/// The nodes that have a string as the value of a property. Some programs add `^^xsd:string` when they save.
std::vector<TermId> nodesWith(const Graph& graph, TermId property, const QString& value)
{
    std::vector<TermId> nodes;
    for (const TermId datatype : {noTerm, "xsd:string"_term})
        std::ranges::copy(graph.subjects(property, graph.terms().literal(value.toStdString(), datatype)),
                          std::back_inserter(nodes));
    return nodes;
}

QString valueOf(const Graph& graph, TermId node, TermId property, TermId otherwise = noTerm)
{
    const TermId value = graph.object(node, property);
    return graph.terms().string(value || !otherwise ? value : graph.object(node, otherwise));
}

/// The triple that heads the annotated axiom.
Triple headOf(const Graph& graph, TermId node)
{
    const Triple about = annotatedTriple(graph, node);
    return about.predicate ? about : Triple{node, "rdf:type"_term, graph.object(node, "rdf:type"_term)};
}

/// Dublin Core's property, unless the ontology uses that for logic, which OWL 2 DL would not allow beside ours.
TermId usable(const Graph& graph, TermId dublinCore, TermId ours)
{
    return isPropertyOfKind(graph, dublinCore, DataProperty) || isPropertyOfKind(graph, dublinCore, ObjectProperty)
               ? ours
               : dublinCore;
}

bool isOurs(const Terms& terms, TermId property)
{
    return terms.text(property).starts_with("urn:axiomat:review#");
}

std::vector<Expression> annotationsOf(const Ontology& ontology, const Decision& decision)
{
    Terms& terms = ontology.terms();
    std::vector<Expression> annotations = signedBy(ontology, decision.review);
    annotate(terms, annotations, "axm:proposal"_term, decision.id);
    annotate(terms, annotations, "axm:status"_term, idOf(decision.review.verdict));
    annotate(terms, annotations, "axm:rationale"_term, decision.review.rationale);
    annotate(terms, annotations, "axm:learner"_term, decision.learner);
    annotate(terms, annotations, "axm:evidence"_term, decision.evidence);
    annotate(terms, annotations, "axm:confidence"_term, QString::number(decision.confidence, 'f', 4),
             "xsd:decimal"_term);
    if (decision.mapping)
        std::ranges::move(annotationsOfMapping(terms, *decision.mapping), std::back_inserter(annotations));
    return annotations;
}

/// An annotation assertion, which has no logical effect, in place of an axiom that is not asserted as such.
/// A pair is kept as two IRIs, so that it follows when a class is renamed.
Axiom mentionOf(Terms& terms, const Axiom& axiom, Verdict verdict)
{
    const bool isRejected = verdict == Verdict::Rejected;
    const auto assertion = [&](TermId property, TermId subject, TermId value) {
        return make(AnnotationAssertion, leaf(AnnotationProperty, property), leaf(Iri, subject),
                    annotationValue(terms, value));
    };
    if (isNamedDisjointPair(axiom))
        return assertion(pairMentions[static_cast<std::size_t>(verdict)], axiom[0].term, axiom[1].term);
    TermId subject = noTerm;
    forEachLeaf(axiom,
                [&](const Expression& each) { subject = subject || !isEntity(each.construct) ? subject : each.term; });
    return assertion(isRejected ? "axm:rejectedAxiom"_term : "axm:unsureAxiom"_term,
                     subject ? subject : "owl:Thing"_term, terms.literal(functionalText(terms, axiom).toStdString()));
}

/// Whether the file states the axiom by its authors' will, and not because of a decision.
bool isAuthorsOwn(const Graph& own, const Triple& head)
{
    return own.contains(head) && std::ranges::none_of(reificationsOf(own, head), [&](TermId node) {
               return own.object(node, "axm:status"_term) && !own.object(node, "axm:alreadyAsserted"_term);
           });
}

/// Readies an accepted axiom for a file that may state it already.
void fitToFile(const Graph& own, Axiom& axiom)
{
    if (isNamedDisjointPair(axiom) && own.contains({axiom[1].term, "owl:disjointWith"_term, axiom[0].term}))
        std::swap(axiom.operands[0], axiom.operands[1]);
    std::vector<Triple> plain;
    AxiomWriter(own.terms(), plain).add({axiom.construct, noTerm, axiom.operands});
    if (plain.size() == 1 && isAuthorsOwn(own, plain.front()))
        axiom.annotations.push_back(
            annotation(own.terms(), "axm:alreadyAsserted"_term, own.terms().literal("true", "xsd:boolean"_term)));
}

/// Adds the triples of a blank node, and of those that it leads to.
void collectFrom(const Graph& graph, TermId start, std::vector<Triple>& triples)
{
    std::set<TermId> seen{start};
    for (std::vector<TermId> pending{start}; !pending.empty();) {
        const TermId node = pending.back();
        pending.pop_back();
        for (const Triple& triple : graph.terms().isBlank(node) ? graph.about(node) : std::vector<Triple>()) {
            triples.push_back(triple);
            if (seen.insert(triple.object).second)
                pending.push_back(triple.object);
        }
    }
}

/// Some versions of the OWL API annotate a copy of a class expression, and state the axiom with another copy.
std::optional<Triple> copyOf(const Graph& graph, const Triple& head)
{
    if (graph.contains(head) || !graph.terms().isBlank(head.object))
        return std::nullopt;
    AxiomReader reader(graph);
    const std::optional<Axiom> axiom = reader.bareAxiom(head);
    for (const TermId object : graph.objects(head.subject, head.predicate)) {
        if (const Triple other{head.subject, head.predicate, object};
            axiom && reader.bareAxiom(other) == axiom && reificationsOf(graph, other).empty())
            return other;
    }
    return std::nullopt;
}

} // namespace

const std::vector<TermId>& Reifications::of(const Triple& triple)
{
    if (m_subjectsRead.insert(triple.subject).second) {
        for (const TermId node : m_graph.subjects("owl:annotatedSource"_term, triple.subject))
            m_nodes[annotatedTriple(m_graph, node)].push_back(node);
    }
    return m_nodes[triple];
}

QString storedText(QString text)
{
    text = QString::fromUtf8(text.toUtf8()).replace("\r\n", "\n").replace('\r', '\n');
    std::ranges::replace_if(
        text, [](QChar c) { return (c < u' ' && c != u'\t' && c != u'\n') || c >= u'\xFFFE'; }, QChar(u' '));
    return text.trimmed();
}

QString storedName(const QString& name)
{
    return storedText(name).simplified();
}

void annotate(Terms& terms, std::vector<Expression>& annotations, TermId property, const QString& text, TermId datatype)
{
    if (const QString value = storedText(text); !value.isEmpty())
        annotations.push_back(annotation(terms, property, terms.literal(value.toStdString(), datatype)));
}

std::vector<Expression> signedBy(const Ontology& ontology, const Review& review)
{
    Terms& terms = ontology.terms();
    std::vector<Expression> annotations;
    annotate(terms, annotations, usable(ontology.graph(), "dcterms:date"_term, "axm:date"_term),
             review.date.toUTC().toString(Qt::ISODate), "xsd:dateTime"_term);
    const TermId who = usable(ontology.graph(), "dcterms:contributor"_term, "axm:reviewer"_term);
    static const QRegularExpression webAddress(R"(\Ahttps?://[\w.-]+(/[\w~%+-][\w.~%+-]*)*/?\z)");
    if (webAddress.match(review.reviewer).hasMatch())
        annotations.push_back(annotation(terms, who, terms.iri(review.reviewer)));
    else
        annotate(terms, annotations, who, review.reviewer);
    return annotations;
}

QString signerOf(const Graph& graph, TermId node)
{
    return valueOf(graph, node, "dcterms:contributor"_term, "axm:reviewer"_term);
}

std::vector<Record> allRecords(const Graph& graph)
{
    std::vector<Record> records;
    for (const Verdict verdict : verdicts) {
        for (const TermId node : nodesWith(graph, "axm:status"_term, idOf(verdict))) {
            if (graph.terms().isBlank(node) && graph.object(node, "axm:proposal"_term))
                records.push_back({node, verdict});
        }
    }
    return records;
}

std::vector<Record> recordsOf(const Graph& graph, const QString& proposalId)
{
    std::vector<Record> records;
    for (const TermId node : nodesWith(graph, "axm:proposal"_term, proposalId)) {
        for (const Verdict verdict : verdicts) {
            if (graph.terms().isBlank(node) && valueOf(graph, node, "axm:status"_term) == idOf(verdict))
                records.push_back({node, verdict});
        }
    }
    return records;
}

Decision readRecord(const Ontology& ontology, const Record& record)
{
    const Graph& graph = ontology.graph();
    const TermId node = record.node;
    Decision decision{
        .id = valueOf(graph, node, "axm:proposal"_term),
        .review = {record.verdict, signerOf(graph, node), valueOf(graph, node, "axm:rationale"_term),
                   QDateTime::fromString(valueOf(graph, node, "dcterms:date"_term, "axm:date"_term), Qt::ISODate)},
        .confidence = valueOf(graph, node, "axm:confidence"_term).toDouble(),
        .learner = valueOf(graph, node, "axm:learner"_term),
        .evidence = valueOf(graph, node, "axm:evidence"_term),
        .imported = ontology.own().object(node, "axm:proposal"_term) == noTerm};

    const Triple head = headOf(graph, node);
    std::optional<Axiom> axiom;
    QStringList naming;
    decision.mapping = mappingOfRecord(ontology, node, head);
    if (decision.mapping && !graph.terms().isReserved(head.predicate)) {
        axiom = skosAxiom(graph.terms(), *decision.mapping);
    } else if (std::ranges::count(pairMentions, head.predicate) > 0) {
        if (graph.terms().isIri(head.subject) && graph.terms().isIri(head.object))
            axiom = make(DisjointClasses, namedClass(head.subject), namedClass(head.object));
    } else if (std::ranges::count(relationMentions, head.predicate) > 0) {
        if (graph.terms().isIri(head.subject) && graph.terms().isIri(head.object)) {
            decision.subject = graph.terms().string(head.subject);
            decision.object = graph.terms().string(head.object);
            if (record.verdict != Verdict::Accepted)
                axiom = relatedPair(graph.terms(), head.subject, head.object);
        }
    } else if (head.predicate == "axm:rejectedAxiom"_term || head.predicate == "axm:unsureAxiom"_term) {
        try {
            axiom = parseFunctionalAxiom(graph.terms(), graph.terms().string(head.object));
            for (const TermId text : graph.objects(node, graph.terms().iri(newEntityAxiom)))
                naming << functionalText(graph.terms(),
                                         parseFunctionalAxiom(graph.terms(), graph.terms().string(text)));
        } catch (const Error&) {
            // Someone edited the text. The verdict still counts, by its id.
        }
    } else {
        axiom = AxiomReader(graph).bareAxiom(head);
    }
    if (axiom)
        decision.axioms << functionalText(graph.terms(), canonical(graph.terms(), std::move(*axiom)));
    naming.sort();
    decision.axioms << naming;
    return decision;
}

std::vector<Triple> triplesOfDecision(const Ontology& ontology, const Decision& decision)
{
    const bool isAccepted = decision.review.verdict == Verdict::Accepted;
    std::vector<Triple> triples;
    AxiomWriter writer(ontology.terms(), triples);
    Terms& terms = ontology.terms();
    if (!decision.subject.isEmpty()) {
        Axiom mention =
            make(AnnotationAssertion,
                 leaf(AnnotationProperty, relationMentions[static_cast<std::size_t>(decision.review.verdict)]),
                 leaf(Iri, terms.iri(decision.subject)), leaf(Iri, terms.iri(decision.object)));
        mention.annotations = annotationsOf(ontology, decision);
        writer.add(mention);
        if (!isAccepted)
            return triples;
    }
    if (decision.mapping && (!isAccepted || formIn(decision.axioms) == MappingForm::Skos)) {
        Axiom stated = isAccepted ? skosAxiom(terms, *decision.mapping)
                                  : mentionOfMapping(terms, *decision.mapping, decision.review.verdict);
        stated.annotations = annotationsOf(ontology, decision);
        fitToFile(ontology.own(), stated);
        writer.add(stated);
        return triples;
    }
    const std::vector<Axiom> axioms = parseAxioms(terms, decision.axioms);
    // Where they are not asserted, the record alone says what the new entities are called.
    std::vector<Expression> naming;
    for (const Axiom& axiom : axioms) {
        if (!isAccepted && !isLogicalAxiom(axiom.construct))
            annotate(terms, naming, terms.iri(newEntityAxiom), functionalText(terms, axiom));
    }
    const std::vector<Expression> annotations = annotationsOf(ontology, decision);
    bool hasEvidence = false;
    for (Axiom axiom : axioms) {
        // A new entity's declaration and name are no part of the record, since other decisions may come to use it.
        if (!isLogicalAxiom(axiom.construct)) {
            if (isAccepted && ontology.kindOf(subjectOf(axiom)->term) == Iri)
                writer.add(axiom);
            continue;
        }
        Axiom stated = isAccepted ? std::move(axiom) : mentionOf(ontology.terms(), axiom, decision.review.verdict);
        stated.annotations = annotations;
        // A concept may have thousands of members, and its first axiom says why.
        if (std::exchange(hasEvidence, true) && (stated.is(ClassAssertion) || stated.is(ObjectPropertyAssertion)))
            std::erase_if(stated.annotations,
                          [](const Expression& each) { return each[0].term == "axm:evidence"_term; });
        if (decision.mapping)
            markIfBorrowed(ontology, *decision.mapping, stated);
        if (isAccepted)
            fitToFile(ontology.own(), stated);
        else
            std::ranges::copy(naming, std::back_inserter(stated.annotations));
        writer.add(stated);
    }
    return triples;
}

std::vector<Triple> triplesOfGroup(const Ontology& ontology, const std::vector<TermId>& members,
                                   const std::vector<Decision>& pairs)
{
    Terms& terms = ontology.terms();
    std::vector<Triple> triples;
    AxiomWriter writer(terms, triples);
    Axiom group{DisjointClasses, noTerm, {}, annotationsOf(ontology, {.review = pairs.front().review})};
    std::erase_if(group.annotations, [](const Expression& each) { return each[0].term == "axm:confidence"_term; });
    std::ranges::transform(members, std::back_inserter(group.operands), namedClass);
    for (const Decision& pair : pairs) {
        group.annotations.push_back(annotation(terms, "axm:standsFor"_term, terms.literal(pair.id.toStdString())));
        Axiom mention = mentionOf(terms, parseAxioms(terms, pair.axioms).front(), Verdict::Accepted);
        mention.annotations = annotationsOf(ontology, pair);
        writer.add(mention);
    }
    writer.add(group);
    return triples;
}

Dissolution dissolveGroupsOf(const Graph& graph, const std::vector<Record>& leaving)
{
    std::set<TermId> groups;
    std::set<TermId> gone;
    for (const Record& record : leaving) {
        if (headOf(graph, record.node).predicate != "axm:acceptedDisjointWith"_term)
            continue;
        gone.insert(record.node);
        for (const TermId group :
             nodesWith(graph, "axm:standsFor"_term, valueOf(graph, record.node, "axm:proposal"_term)))
            groups.insert(group);
    }
    Dissolution dissolution;
    for (const TermId group : groups) {
        collectFrom(graph, group, dissolution.groupTriples);
        for (const TermId id : graph.objects(group, "axm:standsFor"_term)) {
            for (const Record& record : recordsOf(graph, graph.terms().string(id))) {
                if (headOf(graph, record.node).predicate == "axm:acceptedDisjointWith"_term &&
                    gone.insert(record.node).second)
                    dissolution.others.push_back(record);
            }
        }
    }
    return dissolution;
}

std::vector<Triple> triplesOfRecords(const Graph& graph, const std::vector<Record>& records)
{
    std::set<TermId> leaving;
    for (const Record& record : records)
        leaving.insert(record.node);
    std::vector<Triple> triples;
    Reifications reifications(graph);
    for (const TermId node : leaving) {
        const Triple head = headOf(graph, node);
        const auto letsGo = [&](TermId other) {
            return leaving.contains(other) && !graph.object(other, "axm:alreadyAsserted"_term);
        };
        if (std::ranges::all_of(reifications.of(head), letsGo)) {
            triples.push_back(head);
            collectFrom(graph, node, triples);
            if (const std::optional<Triple> copy = copyOf(graph, head)) {
                triples.push_back(*copy);
                collectFrom(graph, copy->object, triples);
            }
        } else {
            std::ranges::copy(graph.about(node), std::back_inserter(triples));
        }
    }
    sortUnique(triples);
    std::vector<Triple> remains;
    for (const TermId node : leaving) {
        if (const TermId borrowed = borrowedBy(graph, node))
            std::ranges::copy(remainsOf(graph, borrowed, triples), std::back_inserter(remains));
    }
    triples.insert(triples.end(), remains.begin(), remains.end());
    return triples;
}

std::vector<Triple> declarationsFor(const Ontology& ontology, const std::vector<Triple>& triples)
{
    std::set<TermId> properties;
    for (const Triple& triple : triples) {
        if (isOurs(ontology.terms(), triple.predicate) ||
            (triple.predicate < knownTerms.size() && knownTerms[triple.predicate].starts_with("dcterms:")))
            properties.insert(triple.predicate);
        // SKOS itself declares them as object properties, and OWL 2 DL allows only one kind.
        if (relationOfSkosProperty(ontology.terms().text(triple.predicate)) &&
            !isPropertyOfKind(ontology.graph(), triple.predicate, ObjectProperty))
            properties.insert(triple.predicate);
    }
    std::vector<Triple> declarations;
    for (const TermId property : properties) {
        if (const Triple declaration{property, "rdf:type"_term, "owl:AnnotationProperty"_term};
            !ontology.own().contains(declaration))
            declarations.push_back(declaration);
    }
    return declarations;
}

std::vector<Triple> unusedDeclarations(const Graph& graph)
{
    std::vector<bool> isUsed(graph.terms().size());
    graph.forEach([&](const Triple& triple) { isUsed[triple.predicate] = true; });
    std::vector<Triple> unused;
    for (const TermId property : graph.subjects("rdf:type"_term, "owl:AnnotationProperty"_term)) {
        if (!isUsed[property] && isOurs(graph.terms(), property))
            unused.push_back({property, "rdf:type"_term, "owl:AnnotationProperty"_term});
    }
    return unused;
}

} // namespace axiomat

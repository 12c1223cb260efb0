#include "model/editing/retirement.h"

#include "model/base/error.h"
#include "model/base/strings.h"
#include "model/base/tr.h"
#include "model/editing/annotationedits.h"
#include "model/editing/axiomedits.h"
#include "model/editing/draft.h"
#include "model/editing/mentions.h"
#include "model/editing/removal.h"
#include "model/mapping/forms.h"
#include "model/mapping/structure.h"
#include "model/owl/hierarchy.h"

namespace axiomat {
namespace {

using enum Construct;

constexpr std::string_view replacedBy = "http://purl.obolibrary.org/obo/IAO_0100001";

bool isSetWith(const Axiom& axiom, TermId entity)
{
    const Signature& signature = signatureOf(axiom.construct);
    return signature.unordered && signature.sorts.size() == 1 &&
           std::ranges::count(axiom.operands, entity, &Expression::term) > 0;
}

Expression substituted(Expression expression, TermId old, TermId replacement)
{
    if (isEntity(expression.construct) && expression.term == old)
        expression.term = replacement;
    for (Expression& operand : expression.operands)
        operand = substituted(std::move(operand), old, replacement);
    return expression;
}

/// What an axiom says once the entity is gone; none if it goes too.
std::optional<Axiom> remainderOf(const Ontology& ontology, Axiom axiom, TermId entity, TermId replacement)
{
    if (isSetWith(axiom, entity)) {
        std::erase_if(axiom.operands,
                      [&](const Expression& each) { return substituted(each, entity, noTerm) != each; });
        return axiom.operands.size() > 1 ? std::optional(axiom) : std::nullopt;
    }
    const TermId subject = subjectOf(axiom) ? subjectOf(axiom)->term : noTerm;
    if (replacement == noTerm || subject == entity)
        return std::nullopt;
    // What lies between the entity and a replacement below it cannot move under that replacement.
    if (std::ranges::binary_search(assertedParents(ontology, subject), entity) &&
        std::ranges::binary_search(assertedAncestors(ontology, replacement), subject))
        return std::nullopt;
    axiom = substituted(std::move(axiom), entity, replacement);
    return axiom.operands.size() == 2 && axiom[0] == axiom[1] ? std::nullopt : std::optional(axiom);
}

void reattachChildren(Draft& draft, const Ontology& before, TermId cls, TermId replacement)
{
    const Ontology& after = draft.ontology();
    const std::vector<TermId> parents = assertedParents(before, cls);
    std::vector<Triple> links;
    for (const TermId child : assertedChildren(before, cls)) {
        if (after.graph().object(child, "rdf:type"_term) == noTerm)
            links.push_back({child, "rdf:type"_term, "owl:Class"_term});
        const std::vector<TermId> above = assertedAncestors(after, child);
        if (child != replacement && std::ranges::binary_search(assertedParents(after, child), replacement))
            continue;
        for (const TermId parent : parents) {
            if (!std::ranges::binary_search(above, parent) &&
                !std::ranges::binary_search(assertedAncestors(after, parent), child))
                links.push_back({child, "rdfs:subClassOf"_term, parent});
        }
    }
    draft.add(std::move(links));
}

/// Takes the entity out of all logical axioms.
Draft detached(const Ontology& ontology, TermId entity, TermId replacement)
{
    checkIsOwn(ontology, entity);
    Draft draft(ontology);
    // An accepted group of siblings falls into its pairs, so that the decisions on the other pairs stand.
    std::vector<Triple> heads = triplesWith(ontology, ontology.own(), entity);
    std::erase_if(heads, [](const Triple& triple) { return triple.predicate != "axm:acceptedDisjointWith"_term; });
    draft.apply(withoutStatements(ontology, std::exchange(heads, {})));

    for (const StatedAxiom& stated : axiomsMentioning(draft.ontology(), entity)) {
        if (!isLogicalAxiom(stated.axiom.construct))
            continue;
        if (const std::optional<Axiom> remainder = remainderOf(ontology, stated.axiom, entity, replacement))
            draft.apply(restated(draft.ontology(), {stated.head}, *remainder));
        else
            heads.push_back(stated.head);
    }
    draft.apply(withoutStatements(draft.ontology(), heads));
    reattachChildren(draft, ontology, entity, replacement);
    return draft;
}

/// Puts a word before the English and untagged values of a property.
void markTexts(Draft& draft, TermId entity, TermId property, const QString& mark)
{
    Terms& terms = draft.ontology().terms();
    for (const TermId value : draft.ontology().own().objects(entity, property)) {
        if (!terms.isLiteral(value) || terms.string(value).startsWith(mark))
            continue;
        const QString language = toQString(terms.language(value));
        if (!language.isEmpty() && language.section('-', 0, 0) != "en")
            continue;
        const TermId marked = textValue(terms, mark + terms.string(value), language, value);
        draft.apply(replaceAnnotation(draft.ontology(), {entity, property, value}, {entity, property, marked}));
    }
}

} // namespace

ChangeSet deleteEntity(const Ontology& ontology, TermId entity)
{
    Draft draft = detached(ontology, entity, noTerm);
    std::vector<Triple> heads;
    for (const StatedAxiom& stated : axiomsMentioning(draft.ontology(), entity))
        heads.push_back(stated.head);
    draft.apply(withoutStatements(draft.ontology(), heads));
    // What is left are annotations of other axioms, and triples that are no OWL.
    draft.apply(withoutStatements(draft.ontology(), triplesWith(ontology, draft.ontology().own(), entity)));
    return draft.change();
}

ChangeSet deprecateEntity(const Ontology& ontology, TermId entity, TermId replacement, const QString& reason)
{
    Terms& terms = ontology.terms();
    const Names names(ontology);
    const Construct kind = ontology.kindOf(entity);
    if (ontology.isDeprecated(entity))
        throw Error(Tr::tr("“%1” is deprecated already.").arg(names.label(entity)));
    if (replacement &&
        (replacement == entity || ontology.isDeprecated(replacement) || ontology.kindOf(replacement) != kind))
        throw Error(Tr::tr("The replacement must be another entity of the same kind that is not deprecated."));
    Draft draft = detached(ontology, entity, replacement);
    draft.add({{entity, "owl:deprecated"_term, terms.literal("true", "xsd:boolean"_term)}});
    if (isEntity(kind) && draft.ontology().own().object(entity, "rdf:type"_term) == noTerm)
        draft.add({{entity, "rdf:type"_term, forms::find(forms::declarations, kind)->term}});
    markTexts(draft, entity, "rdfs:label"_term, "obsolete ");
    markTexts(draft, entity, "obo:IAO_0000115"_term, "OBSOLETE. ");
    const auto note = [&](TermId property, TermId value) {
        if (!ontology.graph().contains({entity, property, value}))
            draft.apply(addAnnotation(draft.ontology(), {entity, property, value}));
    };
    if (replacement != noTerm)
        note(terms.iri(replacedBy), replacement);
    if (!reason.trimmed().isEmpty())
        note("rdfs:comment"_term, textValue(terms, reason, {}));
    return draft.change();
}

} // namespace axiomat

#include "model/review/conceptaxioms.h"

#include "model/base/error.h"
#include "model/base/tr.h"

#include <QSet>
#include <map>

namespace axiomat {
namespace {

using enum Construct;
using Kind = ConceptDraft::Kind;

/// The atoms that lead from a composite's key to a member of one of its classes.
struct Path {
    Expression end;
    std::vector<Expression> atoms;
};

Expression variable(Terms& terms, const QString& name)
{
    return leaf(Variable, terms.iri("urn:swrl:var#" + name));
}

/// A shortest one to each class that the relations reach, by its IRI.
std::map<QString, Path> pathsFromKey(Terms& terms, const ConceptDraft& draft)
{
    std::map<QString, Path> paths{{draft.classes.front(), {variable(terms, "key"), {}}}};
    for (QStringList pending{draft.classes.front()}; !pending.isEmpty();) {
        const QString from = pending.takeFirst();
        for (const auto& [subject, property, object] : draft.relations) {
            const QString& to = subject == from ? object : subject;
            if ((subject != from && object != from) || paths.contains(to))
                continue;
            const Path& before = paths[from];
            Path path{variable(terms, "part" + QString::number(before.atoms.size() / 2 + 1)), before.atoms};
            path.atoms.push_back(make(ObjectPropertyAtom, leaf(ObjectProperty, terms.iri(property)),
                                      subject == from ? before.end : path.end,
                                      subject == from ? path.end : before.end));
            path.atoms.push_back(make(ClassAtom, namedClass(terms.iri(to)), path.end));
            paths[to] = std::move(path);
            if (draft.classes.contains(to))
                pending << to;
        }
    }
    return paths;
}

/// It leads from a whole to its key.
Expression keyProperty(Terms& terms, const ConceptDraft& draft)
{
    const auto part = std::ranges::find(draft.parts, draft.classes.front(), &ConceptDraft::Part::target);
    if (part == draft.parts.end())
        throw Error(Tr::tr("The composite concept has no property for its key. Learn it again."));
    return leaf(ObjectProperty, terms.iri(part->property.iri));
}

/// Whether all that meets the condition is a member of the class, or is linked to one.
bool demands(const Expression& condition, const Expression& cls)
{
    if (condition.is(ObjectIntersectionOf))
        return std::ranges::any_of(condition.operands, [&](const Expression& each) { return demands(each, cls); });
    return condition.is(ObjectSomeValuesFrom) ? demands(condition[1], cls) : condition == cls;
}

/// A whole has its key as a part. Each other part has a rule of its own, so that a whole which lacks one still gets
/// the others.
std::vector<Axiom> axiomsOfComposite(Terms& terms, const Expression& cls, const ConceptDraft& draft)
{
    const Expression whole = variable(terms, "whole");
    const Expression hasKey = keyProperty(terms, draft);
    std::vector<Axiom> axioms;
    const std::map<QString, Path> paths = pathsFromKey(terms, draft);
    const Expression definition = definitionOf(terms, draft);
    for (const auto& [name, target] : draft.parts) {
        if (draft.dropped.contains(target))
            continue;
        const Expression property = leaf(ObjectProperty, terms.iri(name.iri));
        const Expression range = namedClass(terms.iri(target));
        const bool isRequired = property == hasKey || (draft.classes.contains(target) && demands(definition, range));
        axioms.push_back(
            make(SubClassOf, cls, make(isRequired ? ObjectSomeValuesFrom : ObjectAllValuesFrom, property, range)));
        axioms.push_back(make(ObjectPropertyRange, property, range));
        if (const auto path = paths.find(target); path != paths.end() && property != hasKey) {
            Expression body = make(Body, make(ClassAtom, cls, whole),
                                   make(ObjectPropertyAtom, hasKey, whole, variable(terms, "key")));
            std::ranges::copy(path->second.atoms, std::back_inserter(body.operands));
            axioms.push_back(
                make(DLSafeRule, body, make(Head, make(ObjectPropertyAtom, property, whole, path->second.end))));
        }
    }
    if (draft.isExact)
        axioms.push_back(make(SubClassOf, definition, make(ObjectSomeValuesFrom, make(ObjectInverseOf, hasKey), cls)));
    return axioms;
}

/// Whether the asserted hierarchy finds a parent in the definition itself.
bool namesAParent(const Expression& definition)
{
    return definition.is(Class) ||
           (definition.is(ObjectIntersectionOf) && std::ranges::any_of(definition.operands, namesAParent));
}

std::vector<Axiom> axiomsOfClass(Terms& terms, const Expression& cls, const ConceptDraft& draft)
{
    std::vector<Axiom> axioms;
    const Expression definition = definitionOf(terms, draft);
    if (isEquivalence(draft))
        axioms.push_back(make(EquivalentClasses, cls, definition));
    else if (draft.isExact)
        axioms.push_back(make(SubClassOf, cls, definition));
    if (draft.kind == Kind::Generalisation) {
        for (const QString& member : membersOf(draft))
            axioms.push_back(make(SubClassOf, namedClass(terms.iri(member)), cls));
    }
    if (draft.isExact ? !namesAParent(definition) : draft.kind == Kind::Generalisation) {
        for (const ClassOrTerm& parent : draft.parents) {
            if (terms.iri(parent.iri) != "owl:Thing"_term)
                axioms.push_back(make(SubClassOf, cls, namedClass(terms.iri(parent.iri))));
        }
    } else if (!draft.isExact && draft.kind == Kind::Specialisation && !draft.classes.isEmpty()) {
        axioms.push_back(make(SubClassOf, cls, namedClass(terms.iri(draft.classes.front()))));
    }
    return axioms;
}

} // namespace

std::vector<Axiom> axiomsOfConcept(Terms& terms, TermId cls, const ConceptDraft& given, WholeIris wholes)
{
    const QSet<QString> dropped(given.dropped.begin(), given.dropped.end());
    const auto isDropped = [&](const QString& individual) { return dropped.contains(individual); };
    ConceptDraft draft = given;
    // Its definition would bring a dropped key back.
    if (draft.kind == Kind::Composite && std::ranges::any_of(given.individuals, isDropped))
        draft.isExact = false;
    std::vector<Axiom> axioms = draft.kind == Kind::Composite ? axiomsOfComposite(terms, namedClass(cls), draft)
                                                              : axiomsOfClass(terms, namedClass(cls), draft);
    const bool areImplied =
        draft.kind == Kind::Composite ? draft.isExact : draft.kind == Kind::Generalisation || isEquivalence(draft);
    if (areImplied && !draft.classifies)
        return axioms;
    for (const QString& individual : given.individuals) {
        if (isDropped(individual))
            continue;
        Expression member = leaf(NamedIndividual, terms.iri(individual));
        // A rule makes no individuals, so each key gets its whole here.
        if (draft.kind == Kind::Composite) {
            const Expression key = std::exchange(member, leaf(NamedIndividual, wholes.next(individual, cls)));
            axioms.push_back(make(ObjectPropertyAssertion, keyProperty(terms, draft), member, key));
        }
        axioms.push_back(make(ClassAssertion, namedClass(cls), member));
    }
    return axioms;
}

} // namespace axiomat

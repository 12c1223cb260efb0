#include "model/reasoning/calculus/concepts.h"

#include "model/rdf/changeset.h"

namespace axiomat::calculus {
namespace {

using enum Construct;

template <typename... Parts>
std::u32string keyOf(Parts... parts)
{
    return {static_cast<char32_t>(parts)...};
}

Polarity flipped(Polarity polarity)
{
    return polarity == Positive ? Negative : polarity == Negative ? Positive : polarity;
}

} // namespace

Concepts::Concepts()
{
    for (const TermId term : {"owl:Thing"_term, "owl:Nothing"_term}) {
        m_ids.add(keyOf(term, Shape::Class), static_cast<ConceptId>(size()));
        m_concepts.append().term = term;
    }
}

const ConceptId* Concepts::find(Shape shape, TermId term) const
{
    return m_ids.find(keyOf(term, shape));
}

std::pair<ConceptId, bool> Concepts::intern(Shape shape, std::u32string key)
{
    key += static_cast<char32_t>(shape);
    if (const ConceptId* known = m_ids.find(key))
        return {*known, false};
    const auto id = static_cast<ConceptId>(size());
    Concept& made = m_concepts.append();
    made.shape = shape;
    made.term = shape == Shape::Class || shape == Shape::Individual ? key.front() : noTerm;
    m_ids.add(std::move(key), id);
    return {id, true};
}

bool Concepts::gains(ConceptId id, Polarity polarity, Polarity wanted)
{
    if ((polarity & wanted) == 0 || (m_concepts[id].polarity & wanted) != 0)
        return false;
    m_concepts.edit(id).polarity |= wanted;
    return true;
}

ConceptId Concepts::individual(TermId term)
{
    return intern(Shape::Individual, keyOf(term)).first;
}

ConceptId Concepts::fresh()
{
    m_concepts.append();
    return static_cast<ConceptId>(size() - 1);
}

ConceptId Concepts::opaque(const Expression& expression)
{
    std::u32string key = keyOf(expression.construct, expression.term);
    for (const Expression& operand : expression.operands)
        key += static_cast<char32_t>(opaque(operand));
    return intern(Shape::Opaque, std::move(key)).first;
}

ConceptId Concepts::index(const Expression& expression, Polarity polarity)
{
    const auto indexAll = [&] {
        std::vector<ConceptId> members;
        for (const Expression& operand : expression.operands)
            members.push_back(index(operand, polarity));
        return members;
    };
    switch (expression.construct) {
    case Class: return intern(Shape::Class, keyOf(expression.term)).first;
    case NamedIndividual:
    case AnonymousIndividual: return individual(expression.term);
    case ObjectIntersectionOf: return conjunction(indexAll(), polarity);
    case ObjectUnionOf:
    case ObjectOneOf: return disjunction(indexAll(), polarity, expression.construct);
    case ObjectComplementOf:
        if (polarity & Negative)
            ignore(ObjectComplementOf);
        return complement(index(expression[0], flipped(polarity)), polarity);
    case ObjectSomeValuesFrom:
    case ObjectHasValue: return some(roles.idOf(expression[0]), index(expression[1], polarity), polarity);
    case ObjectAllValuesFrom:
        ignore(ObjectAllValuesFrom);
        return only(roles.idOf(expression[0]), index(expression[1], polarity), polarity);
    case ObjectHasSelf: ignore(ObjectHasSelf); return self(roles.idOf(expression[0]));
    case ObjectMinCardinality:
    case ObjectMaxCardinality:
    case ObjectExactCardinality: return counting(expression, polarity);
    default: return dataRestriction(expression, polarity);
    }
}

ConceptId Concepts::conjunction(std::vector<ConceptId> members, Polarity polarity)
{
    sortUnique(members);
    std::erase(members, top);
    ConceptId soFar = members.empty() ? top : members.front();
    for (std::size_t index = 1; index < members.size(); ++index) {
        const auto [both, isNew] = intern(Shape::And, keyOf(soFar, members[index]));
        if (isNew)
            m_concepts.edit(both).supers = {soFar, members[index]};
        if (gains(both, polarity, Negative))
            addConjunction(soFar, members[index], both);
        soFar = both;
    }
    return soFar;
}

ConceptId Concepts::caseOf(ConceptId whole, ConceptId member)
{
    const auto [id, isNew] = intern(Shape::Case, keyOf(whole, member));
    if (isNew)
        m_concepts.edit(id).supers = {whole, member};
    return id;
}

ConceptId Concepts::disjunction(std::vector<ConceptId> members, Polarity polarity, Construct construct)
{
    sortUnique(members);
    if (members.size() == 1)
        return members.front();
    if (polarity & Positive)
        ignore(construct);
    const auto [id, isNew] = intern(Shape::Or, {members.begin(), members.end()});
    if (isNew)
        m_concepts.edit(id).members = members;
    if (gains(id, polarity, Negative)) {
        for (const ConceptId member : members)
            addSuper(member, id);
    }
    return id;
}

ConceptId Concepts::complement(ConceptId operand, Polarity polarity)
{
    const ConceptId id = intern(Shape::Opaque, keyOf(ObjectComplementOf, noTerm, operand, noTerm)).first;
    if (gains(id, polarity, Positive))
        addDisjoint({id, operand});
    return id;
}

ConceptId Concepts::some(RoleId role, ConceptId filler, Polarity polarity)
{
    const auto [id, isNew] = intern(Shape::Some, keyOf(role, filler));
    if (isNew) {
        m_concepts.edit(id).role = role;
        m_concepts.edit(id).filler = filler;
        m_withoutRanges.push_back(id);
    }
    if (gains(id, polarity, Negative))
        addSource(filler, role, id);
    return id;
}

ConceptId Concepts::linkTo(RoleId role, TermId target)
{
    const ConceptId filler = individual(target);
    const ConceptId id = intern(Shape::Some, keyOf(role, filler, noTerm)).first;
    m_concepts.edit(id).role = role;
    m_concepts.edit(id).filler = filler;
    return id;
}

ConceptId Concepts::self(RoleId role)
{
    const auto [id, isNew] = intern(Shape::Self, keyOf(role));
    if (isNew)
        m_concepts.edit(id).role = role;
    return id;
}

ConceptId Concepts::only(RoleId role, ConceptId filler, Polarity polarity)
{
    const auto [id, isNew] = intern(Shape::Only, keyOf(role, filler));
    if (isNew) {
        m_concepts.edit(id).role = role;
        m_concepts.edit(id).filler = filler;
    }
    // ∃r⁻.∀r.C ⊑ C
    if (gains(id, polarity, Positive)) {
        addSuper(some(inverseOf(role), id, Negative), filler);
        m_hasUniversals = true;
    }
    return id;
}

ConceptId Concepts::counting(const Expression& restriction, Polarity polarity)
{
    const TermId number = restriction[0].term;
    const RoleId role = roles.idOf(restriction[1]);
    const auto filler = [&](Polarity as) { return restriction.operands.size() > 2 ? index(restriction[2], as) : top; };
    const auto bound = [&](Construct kind) {
        return intern(Shape::Opaque, keyOf(kind, number, role, filler(Neither), noTerm));
    };
    if (number > 1 || !restriction.is(ObjectMinCardinality))
        ignore(restriction.construct);

    std::vector<ConceptId> parts;
    if (!restriction.is(ObjectMaxCardinality) && number > 0) {
        parts.push_back(some(role, filler(polarity), polarity));
        if (number > 1)
            parts.push_back(bound(ObjectMinCardinality).first);
    }
    if (!restriction.is(ObjectMinCardinality)) {
        parts.push_back(number > 0 ? bound(ObjectMaxCardinality).first
                                   : only(role, complement(filler(flipped(polarity)), polarity), polarity));
    }
    return conjunction(std::move(parts), polarity);
}

ConceptId Concepts::dataRestriction(const Expression& restriction, Polarity polarity)
{
    const bool isCounting = restriction[0].is(Cardinality);
    const bool hasValue = isCounting ? restriction[0].term > 0 && !restriction.is(DataMaxCardinality)
                                     : !restriction.is(DataAllValuesFrom);
    const bool isExistential =
        hasValue && (!isCounting || (restriction.is(DataMinCardinality) && restriction[0].term == 1));
    const Expression& range = restriction.operands.back();
    const bool takesAny = range.is(DataProperty) || range.term == "rdfs:Literal"_term;
    // Values are matched by their spelling alone, so only "any value" can be concluded to completely.
    if (!isExistential || !isLeaf(range.construct) || ((polarity & Negative) && !takesAny))
        ignore(restriction.construct);
    if (!hasValue)
        return opaque(restriction);
    m_hasDataValues = m_hasDataValues || (polarity & Positive);
    const ConceptId exists =
        some(roles.idOf(restriction[isCounting ? 1 : 0]), takesAny ? top : opaque(range), polarity);
    return isExistential ? exists : conjunction({exists, opaque(restriction)}, polarity);
}

void Concepts::addSuper(ConceptId lower, ConceptId upper)
{
    m_concepts.edit(lower).supers.push_back(upper);
    if (!m_isFirstBatch)
        m_newRules.supers.emplace_back(lower, upper);
}

void Concepts::addConjunction(ConceptId left, ConceptId right, ConceptId result)
{
    m_concepts.edit(left).conjunctions.push_back({right, result});
    m_concepts.edit(right).conjunctions.push_back({left, result});
    m_unsorted.insert(m_unsorted.end(), {left, right});
    if (!m_isFirstBatch)
        m_newRules.conjunctions.push_back({left, {right, result}});
}

void Concepts::addSource(ConceptId filler, RoleId role, ConceptId result)
{
    roles.askFor(role);
    m_concepts.edit(filler).sources.push_back({role, result});
    if (!m_isFirstBatch)
        m_newRules.sources.push_back({filler, {role, result}});
}

void Concepts::addDisjoint(const std::vector<ConceptId>& members)
{
    if (members.size() == 2)
        return addConjunction(members[0], members[1], bottom);
    for (const ConceptId member : members) {
        std::vector<std::uint32_t>& groups = m_concepts.edit(member).disjointGroups;
        if (!groups.empty() && groups.back() == m_groupCount)
            addSuper(member, bottom);
        else
            groups.push_back(m_groupCount);
    }
    ++m_groupCount;
    if (!m_isFirstBatch)
        m_newRules.disjointGroups.push_back(members);
}

std::map<Construct, int> Concepts::ignored() const
{
    std::map<Construct, int> all = m_ignored;
    if (m_hasDataValues)
        all.insert(m_ignoredForData.begin(), m_ignoredForData.end());
    return all;
}

NewRules Concepts::finish()
{
    if (std::exchange(m_isFirstBatch, false)) {
        roles.close();
        if (roles.hasUnsupportedRanges())
            ignore(ObjectPropertyRange);
    }
    for (const ConceptId id : std::exchange(m_withoutRanges, {})) {
        std::vector<ConceptId> members = roles[inverseOf(m_concepts[id].role)].domains;
        members.push_back(m_concepts[id].filler);
        const ConceptId filler = conjunction(std::move(members), Positive);
        m_concepts.edit(id).filler = filler;
    }
    sortUnique(m_unsorted);
    for (const ConceptId id : std::exchange(m_unsorted, {}))
        sortUnique(m_concepts.edit(id).conjunctions);
    return std::exchange(m_newRules, {});
}

} // namespace axiomat::calculus

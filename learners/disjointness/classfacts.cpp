#include "learners/disjointness/classfacts.h"

#include "learners/disjointness/population.h"
#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/owl/hierarchy.h"
#include "model/owl/names.h"

#include <algorithm>

namespace axiomat {

namespace {

using Node = Taxonomy::Node;

/// By what the authors assert, which shows their habits. Inference gives several parents to nearly every class.
bool hasUnrelatedParents(const Ontology& ontology, const Taxonomy& taxonomy, Node node)
{
    std::vector<Node> parents;
    for (const TermId member : taxonomy.members(node)) {
        for (const TermId parent : assertedParents(ontology, member)) {
            if (const auto above = taxonomy.nodeOf(parent); above && *above != node)
                parents.push_back(*above);
        }
    }
    // Once they are sorted, the first is above no other.
    std::ranges::sort(parents);
    return std::ranges::any_of(parents, [&](Node parent) { return !taxonomy.subsumes(parent, parents.front()); });
}

/// The named property of a restriction, else noTerm.
TermId restrictedProperty(const Expression& expression)
{
    const auto property = std::ranges::find_if(expression.operands, [](const Expression& operand) {
        return operand.is(Construct::ObjectProperty) || operand.is(Construct::DataProperty);
    });
    return property == expression.operands.end() ? noTerm : property->term;
}

} // namespace

ClassFacts::ClassFacts(const Reasoner& reasoner, const Progress& progress)
    : ClassFacts(reasoner, reasoner.premises(), progress)
{
}

ClassFacts::ClassFacts(const Reasoner& reasoner, std::span<const StatedAxiom* const> premises, const Progress& progress)
    : m_ontology(*reasoner.ontology()), m_taxonomy(reasoner.taxonomy(progress)), m_stated(m_taxonomy, premises),
      m_population(withIndividuals(m_taxonomy, premises, m_ontology.terms())), m_defined(m_taxonomy.size()),
      m_restricted(m_taxonomy.size()), m_roles(m_taxonomy.size())
{
    for (const StatedAxiom* premise : premises) {
        readDescriptions(premise->axiom);
        readRole(premise->axiom);
    }
    for (Node node = 0; node < m_taxonomy.size(); ++node) {
        progress.checkStop();
        m_live.push_back(static_cast<int>(std::ranges::count_if(
            m_taxonomy.members(node), [&](TermId cls) { return !m_ontology.isDeprecated(cls); })));
        m_unsatisfiable.push_back(reasoner.isUnsatisfiable(m_taxonomy.members(node).front()));
        m_liveBefore.push_back(m_liveBefore.back() + m_live.back());
        m_mixedBefore.push_back(m_mixedBefore.back() + hasUnrelatedParents(m_ontology, m_taxonomy, node));
        for (std::vector<TermId>* properties : {&m_restricted[node], &m_roles[node].domainOf, &m_roles[node].rangeOf})
            std::ranges::sort(*properties, {}, [&](TermId property) { return m_ontology.terms().text(property); });
        for (const TermId property : m_restricted[node])
            m_restrictors[property].push_back(node);
    }
}

void ClassFacts::readDescriptions(const Axiom& axiom)
{
    const bool defines = axiom.is(Construct::EquivalentClasses);
    if (!defines && !axiom.is(Construct::SubClassOf))
        return;
    const std::size_t named = defines && !axiom[0].is(Construct::Class) ? 1 : 0;
    const std::optional<Node> node = m_taxonomy.nodeOf(axiom[named].term);
    if (!node)
        return;
    const Expression& description = axiom[1 - named];
    if (defines && !description.is(Construct::Class) && !description.is(Construct::ObjectUnionOf) &&
        !description.is(Construct::ObjectOneOf))
        m_defined[*node] = true;
    forEachConjunct(description, [&](const Expression& conjunct) {
        if (const TermId property = restrictedProperty(conjunct))
            m_restricted[*node].push_back(property);
    });
}

void ClassFacts::readRole(const Axiom& axiom)
{
    const bool isRange = axiom.is(Construct::ObjectPropertyRange);
    if (!(isRange || axiom.is(Construct::ObjectPropertyDomain) || axiom.is(Construct::DataPropertyDomain)) ||
        !isLeaf(axiom[0].construct))
        return;
    for (const Expression& cls :
         axiom[1].is(Construct::ObjectUnionOf) ? std::span(axiom[1].operands) : std::span(&axiom[1], 1)) {
        if (const auto node = m_taxonomy.nodeOf(cls.term))
            (isRange ? m_roles[*node].rangeOf : m_roles[*node].domainOf).push_back(axiom[0].term);
    }
}

TermId ClassFacts::classOf(Node node) const
{
    const std::vector<TermId>& members = m_taxonomy.members(node);
    const auto live = std::ranges::find_if(members, [&](TermId cls) { return !m_ontology.isDeprecated(cls); });
    return live == members.end() ? members.front() : *live;
}

Node ClassFacts::nodeNamed(const QString& name) const
{
    if (const auto node = m_taxonomy.nodeOf(Names(m_ontology).findClass(name)))
        return *node;
    throw Error(Tr::tr("“%1” is not one of the ontology’s own classes.").arg(name));
}

qint64 ClassFacts::sumBelow(Node node, const std::vector<qint64>& sumsBefore) const
{
    qint64 sum = 0;
    for (const Taxonomy::Range& range : m_taxonomy.below(node))
        sum += sumsBefore[range.end] - sumsBefore[range.first];
    return sum;
}

qint64 ClassFacts::liveBelow(Node node) const
{
    return sumBelow(node, m_liveBefore);
}

double ClassFacts::mixedShare(std::optional<Node> node) const
{
    return node ? static_cast<double>(sumBelow(*node, m_mixedBefore)) / m_taxonomy.countBelow(*node)
                : static_cast<double>(m_mixedBefore.back()) / m_taxonomy.size();
}

bool ClassFacts::isRestrictedBelow(TermId property, Node node) const
{
    const auto restrictors = m_restrictors.find(property);
    return restrictors != m_restrictors.end() && isAnyBelow(restrictors->second, node);
}

bool ClassFacts::isAnyBelow(const std::vector<Node>& nodes, Node upper) const
{
    return std::ranges::any_of(m_taxonomy.below(upper), [&](const Taxonomy::Range& range) {
        const auto first = std::ranges::lower_bound(nodes, range.first);
        return first != nodes.end() && *first < range.end;
    });
}

qint64 ClassFacts::countInstances(Node node) const
{
    return m_population ? m_population->countBelow(populationNode(node)) - m_taxonomy.countBelow(node) : 0;
}

qint64 ClassFacts::countCommonInstances(ClassPair pair) const
{
    if (!m_population)
        return 0;
    return m_population->countBelowBoth(populationNode(pair.left), populationNode(pair.right)) -
           m_taxonomy.countBelowBoth(pair.left, pair.right);
}

bool ClassFacts::isSubsumption(ClassPair pair) const
{
    return m_taxonomy.subsumes(pair.left, pair.right) || m_taxonomy.subsumes(pair.right, pair.left);
}

bool ClassFacts::overlaps(ClassPair pair) const
{
    return m_taxonomy.countBelowBoth(pair.left, pair.right) > 0 || countCommonInstances(pair) > 0;
}

qint64 ClassFacts::countSettled(ClassPair pair, const Progress& progress) const
{
    return liveBelow(pair.left) * liveBelow(pair.right) -
           m_stated.countEntailedBelow(pair.left, pair.right, m_live, progress);
}

} // namespace axiomat

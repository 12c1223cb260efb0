#include "model/graph/classnetwork.h"

#include "model/base/collation.h"
#include "model/base/percent.h"
#include "model/base/tr.h"
#include "model/owl/hierarchy.h"
#include "model/review/relation.h"

#include <QSet>
#include <unordered_map>

namespace axiomat {
namespace {

using Node = ClassNetwork::Node;
using Link = ClassNetwork::Link;

class NetworkBuilder {
public:
    NetworkBuilder(const NetworkSource& source, const Progress& progress)
        : m_source(source), m_progress(progress), m_ontology(*source.ontology), m_names(m_ontology, source.languages)
    {
    }

    ClassNetwork build()
    {
        addWanted();
        // The lists grow meanwhile, by all that lies above.
        for (int node = 0; node < std::ssize(m_classes); ++node) {
            m_progress.checkStop();
            if (m_classes[node] != noTerm)
                addParents(node, m_classes[node]);
        }
        if (m_source.withDisjointness || m_source.withRelations) {
            for (const StatedAxiom& stated : m_ontology.statedAxioms(m_progress).axioms)
                addLayers(stated.axiom);
        }
        addProposedLayers();
        addTop();
        for (Node& node : m_network.nodes) {
            std::ranges::sort(node.down, [this](int left, int right) {
                return precedes(m_network.links[left].from, m_network.links[right].from);
            });
        }
        return std::move(m_network);
    }

private:
    bool precedes(int left, int right) const
    {
        const Node& first = m_network.nodes[left];
        const Node& second = m_network.nodes[right];
        return m_collation.isBefore(first.label, second.label) ||
               (!m_collation.isBefore(second.label, first.label) && first.iri < second.iri);
    }

    int add(Node node, TermId cls = noTerm)
    {
        m_network.nodeByIri.insert(node.iri, int(m_classes.size()));
        m_network.nodes.push_back(std::move(node));
        m_classes.push_back(cls);
        return int(m_classes.size()) - 1;
    }

    int nodeFor(TermId cls)
    {
        const auto [known, isNew] = m_nodeOfClass.emplace(cls, int(m_classes.size()));
        const bool isOwls = m_ontology.terms().isReserved(cls);
        if (isNew) {
            add({m_ontology.terms().string(cls), m_names.label(cls), isOwls ? Node::Kind::Heading : Node::Kind::Class},
                isOwls ? noTerm : cls);
        }
        return known->second;
    }

    TermId classWith(const QString& iri) const
    {
        const TermId cls = m_ontology.terms().findIri(iri);
        return cls == "owl:Thing"_term || (cls != noTerm && m_ontology.isClass(cls)) ? cls : noTerm;
    }

    int nodeFor(const QString& iri, const QString& label)
    {
        if (const int known = m_network.nodeOf(iri); known >= 0)
            return known;
        const TermId cls = classWith(iri);
        return cls != noTerm ? nodeFor(cls) : add({iri, label, Node::Kind::Term});
    }

    void link(Link link)
    {
        if (link.from < 0 || link.to < 0 || link.from == link.to)
            return;
        if (link.kind == Link::Kind::Subclass) {
            m_network.nodes[link.from].up.push_back(int(m_network.links.size()));
            m_network.nodes[link.to].down.push_back(int(m_network.links.size()));
        }
        m_network.links.push_back(std::move(link));
    }

    void addWanted()
    {
        if (m_source.scope) {
            for (const QString& iri : *m_source.scope) {
                if (const TermId cls = classWith(iri))
                    nodeFor(cls);
            }
        } else {
            for (const TermId cls : m_ontology.classes()) {
                if (!m_ontology.isDeprecated(cls))
                    nodeFor(cls);
            }
        }
        for (const auto& proposal : m_source.proposals) {
            if (proposal->kind == ProposalKind::Subclass) {
                link({nodeFor(proposal->subject, proposal->subjectLabel),
                      nodeFor(proposal->object, proposal->objectLabel),
                      Link::Kind::Subclass,
                      Link::Standing::Proposed,
                      {},
                      proposal});
            }
        }
        for (const UnplacedTerm& unplaced : m_source.unplaced)
            nodeFor(unplaced.term.iri, unplaced.term.label);
    }

    void addParents(int node, TermId cls)
    {
        const InferredHierarchy* inferred = m_source.inferred.get();
        if (inferred && inferred->isUnsatisfiable(cls)) {
            m_network.nodes[node].kind = Node::Kind::Unsatisfiable;
            return link({node, nodeFor("owl:Nothing"_term), Link::Kind::Subclass, Link::Standing::Inferred});
        }
        const auto standingAmong = [](const std::vector<TermId>& asserted, TermId other) {
            return std::ranges::binary_search(asserted, other) ? Link::Standing::Asserted : Link::Standing::Inferred;
        };
        const std::vector<TermId> parents = assertedParents(m_ontology, cls);
        for (const TermId parent : inferred ? inferred->parentsOf(cls) : parents)
            link({node, nodeFor(parent), Link::Kind::Subclass, standingAmong(parents, parent)});
        const std::vector<TermId> equivalents = assertedEquivalents(m_ontology, cls);
        for (const TermId equivalent : inferred ? inferred->equivalentsOf(cls) : equivalents) {
            if (const int other = nodeFor(equivalent); node < other)
                link({node, other, Link::Kind::Equivalence, standingAmong(equivalents, equivalent)});
        }
    }

    int knownNode(const Expression& expression) const
    {
        const auto known = m_nodeOfClass.find(expression.term);
        return expression.is(Construct::Class) && known != m_nodeOfClass.end() ? known->second : -1;
    }

    void addLayers(const Axiom& axiom)
    {
        const bool isUnion = axiom.is(Construct::DisjointUnion);
        if (m_source.withDisjointness && (isUnion || axiom.is(Construct::DisjointClasses))) {
            std::vector<int> group;
            for (const Expression& member : std::span(axiom.operands).subspan(isUnion ? 1 : 0))
                group.push_back(knownNode(member));
            std::erase(group, -1);
            if (group.size() == 2)
                link({group[0], group[1], Link::Kind::Disjointness});
            else if (!group.empty())
                m_network.disjointGroups.push_back(group);
        }
        if (!m_source.withRelations)
            return;
        if (axiom.is(Construct::SubClassOf)) {
            addRestrictions(knownNode(axiom[0]), axiom[1]);
        } else if (axiom.is(Construct::EquivalentClasses) && axiom.operands.size() == 2) {
            addRestrictions(knownNode(axiom[0]), axiom[1]);
            addRestrictions(knownNode(axiom[1]), axiom[0]);
        } else if (axiom.is(Construct::ObjectPropertyDomain) && axiom[0].is(Construct::ObjectProperty)) {
            for (const TermId range : m_ontology.graph().objects(axiom[0].term, "rdfs:range"_term))
                relate(knownNode(axiom[1]), axiom[0], namedClass(range));
        }
    }

    void addRestrictions(int node, const Expression& expression)
    {
        if (expression.is(Construct::ObjectIntersectionOf)) {
            for (const Expression& operand : expression.operands)
                addRestrictions(node, operand);
        } else if (expression.is(Construct::ObjectSomeValuesFrom) && expression[0].is(Construct::ObjectProperty)) {
            relate(node, expression[0], expression[1]);
        }
    }

    void relate(int node, const Expression& property, const Expression& filler)
    {
        link({node, knownNode(filler), Link::Kind::Relation, Link::Standing::Asserted, m_names.label(property.term)});
    }

    void addProposedLayers()
    {
        for (const auto& proposal : m_source.proposals) {
            const bool isRelation = proposal->kind == ProposalKind::Relation;
            if (isRelation ? !m_source.withRelations
                           : proposal->kind != ProposalKind::Disjointness || !m_source.withDisjointness)
                continue;
            m_progress.checkStop();
            QString property = isRelation ? choiceIn(m_names, *proposal).property : QString();
            if (const TermId known = m_ontology.terms().findIri(property); isRelation && known != noTerm)
                property = m_names.label(known);
            link({m_network.nodeOf(proposal->subject), m_network.nodeOf(proposal->object),
                  isRelation ? Link::Kind::Relation : Link::Kind::Disjointness, Link::Standing::Proposed, property,
                  proposal});
        }
    }

    /// The nodes without a parent, and one for each cycle that none of those leads to.
    std::vector<int> roots() const
    {
        std::vector<int> found;
        std::vector<bool> isReached(m_classes.size());
        const auto start = [&](int root) {
            found.push_back(root);
            isReached[root] = true;
            for (std::vector<int> due{root}; !due.empty();) {
                const int node = due.back();
                due.pop_back();
                for (const int down : m_network.nodes[node].down) {
                    if (const int child = m_network.links[down].from; !isReached[child])
                        isReached[due.emplace_back(child)] = true;
                }
            }
        };
        for (int node = 0; node < std::ssize(m_classes); ++node) {
            if (m_network.nodes[node].up.empty())
                start(node);
        }
        for (int node = 0; node < std::ssize(m_classes); ++node) {
            int inCycle = node;
            // Asserted links come last, and are the better guide to what is on top.
            for (QSet<int> passed; !isReached[inCycle] && !passed.contains(inCycle);) {
                passed << inCycle;
                inCycle = m_network.links[m_network.nodes[inCycle].up.back()].to;
            }
            if (!isReached[inCycle])
                start(inCycle);
        }
        return found;
    }

    void addTop()
    {
        int heading = -1;
        for (const UnplacedTerm& unplaced : m_source.unplaced) {
            if (const int node = m_network.nodeOf(unplaced.term.iri); m_network.nodes[node].up.empty()) {
                if (heading < 0)
                    heading = add({"unplaced", Tr::tr("Unplaced"), Node::Kind::Heading});
                link({node, heading, Link::Kind::Subclass, Link::Standing::Heading});
            }
        }
        const std::vector<int> found = roots();
        m_network.top = found.size() == 1 ? found.front() : nodeFor("owl:Thing"_term);
        for (const int root : found)
            link({root, m_network.top, Link::Kind::Subclass, Link::Standing::Heading});
    }

    const NetworkSource& m_source;
    const Progress& m_progress;
    const Ontology& m_ontology;
    Names m_names;
    Collation m_collation{m_source.languages};
    ClassNetwork m_network;
    std::vector<TermId> m_classes; ///< by node; noTerm for terms and headings
    std::unordered_map<TermId, int> m_nodeOfClass;
};

} // namespace

bool ClassNetwork::Link::reaches(int percent) const
{
    return !proposal || shownPercent(proposal->confidence) >= percent;
}

std::vector<int> ClassNetwork::find(const QString& text) const
{
    std::vector<int> found;
    for (int node = 0; !text.isEmpty() && node < std::ssize(nodes); ++node) {
        if (nodes[node].label.contains(text, Qt::CaseInsensitive) || nodes[node].iri == text)
            found.push_back(node);
    }
    std::ranges::stable_sort(found, {}, [this](int node) { return nodes[node].label.size(); });
    return found;
}

QString ClassNetwork::sentenceOf(const Link& link) const
{
    const QString& from = nodes[link.from].label;
    const QString& to = nodes[link.to].label;
    switch (link.kind) {
    case Link::Kind::Equivalence: return Tr::tr("“%1” and “%2” are equivalent.").arg(from, to);
    case Link::Kind::Disjointness: return Tr::tr("“%1” and “%2” are disjoint.").arg(from, to);
    case Link::Kind::Relation: return Tr::tr("“%1” %2 “%3”.").arg(from, link.property, to);
    case Link::Kind::Subclass: break;
    }
    return link.standing == Link::Standing::Heading ? Tr::tr("“%1” has no parent.").arg(from)
                                                    : Tr::tr("“%1” is a kind of “%2”.").arg(from, to);
}

ClassNetworkPtr networkOf(const NetworkSource& source, const Progress& progress)
{
    return std::make_shared<const ClassNetwork>(NetworkBuilder(source, progress).build());
}

} // namespace axiomat

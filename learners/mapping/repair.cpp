#include "learners/mapping/repair.h"

#include "learners/mapping/setnetwork.h"

namespace axiomat {
namespace {

using Set = SetNetwork::Set;

bool mayStateDisjointness(const Ontology& ontology)
{
    bool found = false;
    ontology.graph().forEach([&](const Triple& triple) {
        found = found || triple.predicate == "owl:disjointWith"_term ||
                triple.predicate == "owl:disjointUnionOf"_term || triple.predicate == "owl:complementOf"_term ||
                triple.object == "owl:AllDisjointClasses"_term || triple.object == "owl:Nothing"_term ||
                triple.subject == "owl:Nothing"_term;
    });
    return found;
}

/// What has a property, and what is its value.
struct Ends {
    Set subjects;
    Set objects;

    Ends inverse() const { return {objects, subjects}; }
};

/// Both ontologies as one network of sets. An IRI that both use is one entity.
class MergedSets {
public:
    MergedSets(const MappingTask& task, const Progress& progress) : m_source(task.source), m_target(task.target)
    {
        for (const OntologyPtr& ontology : {m_source, m_target}) {
            const Terms& terms = ontology->terms();
            for (const TermId cls : ontology->classes())
                classNamed(terms, cls);
            for (const Construct kind : {Construct::ObjectProperty, Construct::DataProperty}) {
                for (const TermId property : ontology->declared(kind))
                    endsOf(terms, leaf(kind, property));
            }
            for (const StatedAxiom& stated : ontology->statedAxioms(progress).axioms)
                add(terms, stated.axiom);
        }
        for (const Match& match : task.accepted) {
            for (const auto& [lower, upper] : inclusionsOf(match))
                m_network.include(lower, upper);
        }
        m_network.settle();
    }

    const SetNetwork& network() const { return m_network; }

    std::vector<SetNetwork::Inclusion> inclusionsOf(const Match& match) const
    {
        std::vector<SetNetwork::Inclusion> inclusions;
        const auto relate = [&](Set source, Set target) {
            if (match.relation == MatchRelation::Equivalent || match.relation == MatchRelation::Narrower)
                inclusions.push_back({source, target});
            if (match.relation == MatchRelation::Equivalent || match.relation == MatchRelation::Broader)
                inclusions.push_back({target, source});
        };
        const std::string_view source = m_source->terms().text(match.pair.source);
        const std::string_view target = m_target->terms().text(match.pair.target);
        if (m_classes.contains(source) && m_classes.contains(target)) {
            relate(m_classes.at(source), m_classes.at(target));
        } else if (m_properties.contains(source) && m_properties.contains(target)) {
            relate(m_properties.at(source).subjects, m_properties.at(target).subjects);
            relate(m_properties.at(source).objects, m_properties.at(target).objects);
        }
        return inclusions;
    }

private:
    Set classNamed(const Terms& terms, TermId cls)
    {
        if (cls == "owl:Thing"_term || cls == "owl:Nothing"_term)
            return cls == "owl:Thing"_term ? SetNetwork::everything : SetNetwork::nothing;
        const auto [known, isNew] = m_classes.try_emplace(terms.text(cls));
        if (isNew)
            known->second = m_network.add();
        return known->second;
    }

    Ends endsOf(const Terms& terms, const Expression& property)
    {
        if (property.is(Construct::ObjectInverseOf))
            return endsOf(terms, property[0]).inverse();
        if (property.is(Construct::ObjectPropertyChain))
            return {m_network.add(), m_network.add()};
        const auto [known, isNew] = m_properties.try_emplace(terms.text(property.term));
        Ends& ends = known->second;
        if (isNew) {
            ends = {m_network.add(), m_network.add()};
            m_network.makeDepend(ends.subjects, ends.objects);
            m_network.makeDepend(ends.objects, ends.subjects);
        }
        return ends;
    }

    std::vector<Set> setsOf(const Terms& terms, std::span<const Expression> expressions)
    {
        std::vector<Set> sets;
        for (const Expression& expression : expressions)
            sets.push_back(setOf(terms, expression));
        return sets;
    }

    /// `operands` are a property and, perhaps, what one of its values is.
    void requireValue(const Terms& terms, Set set, std::span<const Expression> operands)
    {
        const Ends ends = endsOf(terms, operands.front());
        m_network.include(set, ends.subjects);
        if (!fits(operands.back().construct, Sort::ClassExpression))
            return;
        const Set value = m_network.add();
        m_network.include(value, ends.objects);
        m_network.include(value, setOf(terms, operands.back()));
        m_network.makeDepend(set, value);
    }

    Set setOf(const Terms& terms, const Expression& expression)
    {
        if (expression.is(Construct::Class))
            return classNamed(terms, expression.term);
        if (expression.is(Construct::ObjectUnionOf))
            return m_network.addUnion(setsOf(terms, expression.operands));
        const Set set = m_network.add();
        switch (expression.construct) {
        case Construct::ObjectIntersectionOf:
            for (const Set conjunct : setsOf(terms, expression.operands))
                m_network.include(set, conjunct);
            break;
        case Construct::ObjectComplementOf: m_network.makeDisjoint(std::array{set, setOf(terms, expression[0])}); break;
        case Construct::ObjectSomeValuesFrom:
        case Construct::ObjectHasValue:
        case Construct::ObjectHasSelf:
        case Construct::DataSomeValuesFrom:
        case Construct::DataHasValue: requireValue(terms, set, expression.operands); break;
        case Construct::ObjectMinCardinality:
        case Construct::ObjectExactCardinality:
        case Construct::DataMinCardinality:
        case Construct::DataExactCardinality:
            if (expression[0].term > 0)
                requireValue(terms, set, std::span(expression.operands).subspan(1));
            break;
        default: break;
        }
        return set;
    }

    void include(Ends lower, Ends upper)
    {
        m_network.include(lower.subjects, upper.subjects);
        m_network.include(lower.objects, upper.objects);
    }

    void makeEqual(std::span<const Set> sets)
    {
        for (std::size_t index = 0; index < sets.size(); ++index)
            m_network.include(sets[index], sets[(index + 1) % sets.size()]);
    }

    void add(const Terms& terms, const Axiom& axiom)
    {
        const auto set = [&](std::size_t position) { return setOf(terms, axiom[position]); };
        const auto ends = [&](std::size_t position) { return endsOf(terms, axiom[position % axiom.operands.size()]); };
        switch (axiom.construct) {
        case Construct::SubClassOf:
            // The way to state disjointness in OWL 2 EL without a keyword for it.
            if (axiom[1].term == "owl:Nothing"_term && axiom[0].is(Construct::ObjectIntersectionOf) &&
                axiom[0].operands.size() == 2)
                return m_network.makeDisjoint(setsOf(terms, axiom[0].operands));
            return m_network.include(set(0), set(1));
        case Construct::EquivalentClasses: return makeEqual(setsOf(terms, axiom.operands));
        case Construct::DisjointClasses: return m_network.makeDisjoint(setsOf(terms, axiom.operands));
        case Construct::DisjointUnion: {
            const std::vector<Set> parts = setsOf(terms, std::span(axiom.operands).subspan(1));
            m_network.makeDisjoint(parts);
            return makeEqual(std::array{set(0), m_network.addUnion(parts)});
        }
        case Construct::ObjectPropertyDomain:
        case Construct::DataPropertyDomain: return m_network.include(ends(0).subjects, set(1));
        case Construct::ObjectPropertyRange: return m_network.include(ends(0).objects, set(1));
        case Construct::SubObjectPropertyOf:
        case Construct::SubDataPropertyOf: return include(ends(0), ends(1));
        case Construct::EquivalentObjectProperties:
        case Construct::EquivalentDataProperties:
            for (std::size_t position = 0; position < axiom.operands.size(); ++position)
                include(ends(position), ends(position + 1));
            return;
        case Construct::InverseObjectProperties:
        case Construct::SymmetricObjectProperty:
            include(ends(0), ends(1).inverse());
            return include(ends(1), ends(0).inverse());
        default: return;
        }
    }

    OntologyPtr m_source;
    OntologyPtr m_target;
    SetNetwork m_network;
    std::unordered_map<std::string_view, Set> m_classes;
    std::unordered_map<std::string_view, Ends> m_properties;
};

} // namespace

CoherenceFilter coherenceFilter(const MappingTask& task, const Progress& progress)
{
    if (!mayStateDisjointness(*task.source) && !mayStateDisjointness(*task.target))
        return [](std::span<const Match> matches) { return std::vector<bool>(matches.size(), true); };
    return [merged = std::make_shared<const MergedSets>(task, progress), progress](std::span<const Match> matches) {
        SetNetwork network = merged->network();
        std::vector<bool> kept;
        for (const Match& match : matches) {
            progress.checkStop();
            kept.push_back(network.tryToInclude(merged->inclusionsOf(match)));
        }
        return kept;
    };
}

} // namespace axiomat

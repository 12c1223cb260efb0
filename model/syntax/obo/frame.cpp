#include "model/syntax/obo/frame.h"

#include "model/base/strings.h"
#include "model/base/tr.h"

namespace axiomat::obo {
namespace {

using enum Construct;

/// A tag that makes an axiom of the frame's entity and, unless it takes a truth value, of one other.
struct Link {
    Construct subject;
    std::string_view tag;
    Construct axiom;
    std::optional<Construct> object;
};

constexpr auto links = std::to_array<Link>({
    {Class, "is_a", SubClassOf, Class},
    {Class, "equivalent_to", EquivalentClasses, Class},
    {Class, "disjoint_from", DisjointClasses, Class},
    {ObjectProperty, "is_a", SubObjectPropertyOf, ObjectProperty},
    {ObjectProperty, "equivalent_to", EquivalentObjectProperties, ObjectProperty},
    {ObjectProperty, "disjoint_from", DisjointObjectProperties, ObjectProperty},
    {ObjectProperty, "inverse_of", InverseObjectProperties, ObjectProperty},
    {ObjectProperty, "domain", ObjectPropertyDomain, Class},
    {ObjectProperty, "range", ObjectPropertyRange, Class},
    {ObjectProperty, "is_transitive", TransitiveObjectProperty, {}},
    {ObjectProperty, "is_reflexive", ReflexiveObjectProperty, {}},
    {ObjectProperty, "is_symmetric", SymmetricObjectProperty, {}},
    {ObjectProperty, "is_asymmetric", AsymmetricObjectProperty, {}},
    {ObjectProperty, "is_functional", FunctionalObjectProperty, {}},
    {ObjectProperty, "is_inverse_functional", InverseFunctionalObjectProperty, {}},
    {AnnotationProperty, "is_a", SubAnnotationPropertyOf, AnnotationProperty},
});

/// Takes out a qualifier that shapes the axiom instead of annotating it; empty if there is none.
std::string take(std::vector<Qualifier>& qualifiers, std::string_view name)
{
    const auto found = std::ranges::find(qualifiers, name, &Qualifier::name);
    if (found == qualifiers.end())
        return {};
    std::string value = std::move(found->value);
    qualifiers.erase(found);
    return value;
}

std::optional<TermId> takeNumber(std::vector<Qualifier>& qualifiers, std::string_view name, const Clause& clause)
{
    const QString value = toQString(take(qualifiers, name));
    bool isNumber = false;
    const TermId number = value.toUInt(&isNumber);
    if (!isNumber && !value.isEmpty())
        clause.fail(Tr::tr("Expected a number, but found “%1”.").arg(value.left(60)));
    return isNumber ? std::optional(number) : std::nullopt;
}

Construct entityKind(const Stanza& stanza, const Survey& survey)
{
    if (stanza.kind == StanzaKind::Typedef)
        return survey.relation(stanza.id).isMetadata ? AnnotationProperty : ObjectProperty;
    return stanza.kind == StanzaKind::Term ? Class : NamedIndividual;
}

class Frame {
public:
    Frame(const Stanza& first, const Survey& survey, Annotator& annotator, ParsedBuilder& builder)
        : m_survey(survey), m_annotator(annotator), m_builder(builder),
          m_self(annotator.entity(entityKind(first, survey), first.id))
    {
        m_builder.add(make(Declaration, m_self));
        if (first.kind == StanzaKind::Typedef && isShorthand(first.id) && !survey.relation(first.id).expansion.empty())
            annotate(m_annotator.annotation("shorthand", first.id));
    }

    void read(Clause& clause)
    {
        const std::string_view tag = clause.tag();
        const auto* link = std::ranges::find_if(
            links, [&](const Link& each) { return each.subject == m_self.construct && each.tag == tag; });
        m_hasNamespace = m_hasNamespace || tag == "namespace";
        if (link != links.end()) {
            readLink(*link, clause);
        } else if (tag == "relationship") {
            readRelationship(clause);
        } else if (tag == "alt_id") {
            readAlternativeId(clause);
        } else if (m_self.is(Class) && (tag == "intersection_of" || tag == "union_of")) {
            readOperand(tag == "union_of" ? m_union : m_intersection, clause);
        } else if (m_self.is(ObjectProperty) &&
                   (tag == "transitive_over" || tag == "holds_over_chain" || tag == "equivalent_to_chain")) {
            readChain(clause);
        } else if (m_self.is(NamedIndividual) && tag == "instance_of") {
            const Axiom axiom = make(ClassAssertion, m_annotator.entity(Class, clause.id()), m_self);
            add(axiom, clause.qualifiers());
        } else {
            annotate(m_annotator.annotation(clause));
        }
    }

    void finish()
    {
        if (!m_hasNamespace && !m_survey.defaultNamespace.empty())
            annotate(m_annotator.annotation("namespace", m_survey.defaultNamespace));
        for (const Definition* definition : {&m_intersection, &m_union}) {
            const Expression& whole = definition->expression;
            if (!whole.operands.empty())
                add(make(EquivalentClasses, m_self, whole.operands.size() == 1 ? whole[0] : whole),
                    definition->qualifiers);
        }
    }

private:
    struct Definition {
        Expression expression;
        std::vector<Qualifier> qualifiers;
    };

    void annotate(Expression annotation) { m_annotator.state(m_self.term, std::move(annotation)); }

    void add(Axiom axiom, std::vector<Qualifier> qualifiers)
    {
        if (m_self.is(Class)) {
            const std::string relation = take(qualifiers, "gci_relation");
            const std::string filler = take(qualifiers, "gci_filler");
            if (!relation.empty() && !filler.empty()) {
                axiom.operands[0] = make(ObjectIntersectionOf, m_self,
                                         make(ObjectSomeValuesFrom, m_annotator.entity(ObjectProperty, relation),
                                              m_annotator.entity(Class, filler)));
            }
        }
        m_builder.add(m_annotator.qualified(std::move(axiom), qualifiers));
    }

    /// Half a condition would silently turn a conditional axiom into one that always holds.
    static std::vector<Qualifier> checkedQualifiers(Clause& clause)
    {
        std::vector<Qualifier> qualifiers = clause.qualifiers();
        const auto has = [&](std::string_view name) {
            return std::ranges::any_of(qualifiers,
                                       [&](const Qualifier& each) { return each.name == name && !each.value.empty(); });
        };
        if (has("gci_relation") != has("gci_filler"))
            clause.fail(Tr::tr("The qualifiers gci_relation and gci_filler must be given together."));
        return qualifiers;
    }

    void readLink(const Link& link, Clause& clause)
    {
        if (link.object) {
            Axiom axiom = make(link.axiom, m_self, m_annotator.entity(*link.object, clause.id()));
            add(std::move(axiom), checkedQualifiers(clause));
        } else if (clause.boolean()) {
            add(make(link.axiom, m_self), clause.qualifiers());
        } else {
            annotate(
                m_annotator.qualified(m_annotator.annotation(link.tag, m_annotator.truth(false)), clause.qualifiers()));
        }
    }

    void readRelationship(Clause& clause)
    {
        const std::string relation = clause.id();
        const std::string target = clause.id();
        std::vector<Qualifier> qualifiers = checkedQualifiers(clause);
        if (m_survey.relation(relation).isMetadata) {
            annotate(m_annotator.qualified(
                make(Annotation, m_annotator.entity(AnnotationProperty, relation), m_annotator.entity(Iri, target)),
                qualifiers));
        } else if (m_self.is(Class)) {
            Axiom axiom = make(SubClassOf, m_self, restriction(relation, target, qualifiers, clause));
            add(std::move(axiom), std::move(qualifiers));
        } else if (m_self.is(NamedIndividual)) {
            add(make(ObjectPropertyAssertion, m_annotator.entity(ObjectProperty, relation), m_self,
                     m_annotator.entity(NamedIndividual, target)),
                qualifiers);
        } else {
            annotate(m_annotator.qualified(m_annotator.annotation(clause.tag(), relation + ' ' + target), qualifiers));
        }
    }

    /// Section 5.3 of the OBO 1.4 specification.
    Expression restriction(const std::string& relation, const std::string& target, std::vector<Qualifier>& qualifiers,
                           const Clause& clause) const
    {
        const Expression property = m_annotator.entity(ObjectProperty, relation);
        const Expression filler = m_annotator.entity(Class, target);
        const auto exact = takeNumber(qualifiers, "cardinality", clause);
        const auto least = takeNumber(qualifiers, "minCardinality", clause);
        const auto most = takeNumber(qualifiers, "maxCardinality", clause);
        const bool isSome = take(qualifiers, "all_some") == "true";
        const bool isOnly = take(qualifiers, "all_only") == "true";
        const auto counting = [&](Construct kind, TermId number) {
            return make(kind, leaf(Cardinality, number), property, filler);
        };
        if (exact && *exact > 0)
            return counting(ObjectExactCardinality, *exact);
        if (exact || most == 0U)
            return make(ObjectAllValuesFrom, property, make(ObjectComplementOf, filler));
        if (least && most)
            return make(ObjectIntersectionOf, counting(ObjectMinCardinality, *least),
                        counting(ObjectMaxCardinality, *most));
        if (least)
            return counting(ObjectMinCardinality, *least);
        if (most)
            return counting(ObjectMaxCardinality, *most);
        if (isSome && isOnly)
            return make(ObjectIntersectionOf, make(ObjectSomeValuesFrom, property, filler),
                        make(ObjectAllValuesFrom, property, filler));
        if (!isOnly && m_survey.relation(relation).isClassLevel)
            return make(ObjectHasValue, property, leaf(NamedIndividual, filler.term));
        return make(isOnly ? ObjectAllValuesFrom : ObjectSomeValuesFrom, property, filler);
    }

    void readOperand(Definition& definition, Clause& clause)
    {
        const std::string first = clause.id();
        const std::string second = clause.optionalId();
        std::vector<Qualifier> qualifiers = checkedQualifiers(clause);
        const Expression operand =
            second.empty() ? m_annotator.entity(Class, first) : restriction(first, second, qualifiers, clause);
        std::vector<Expression>& operands = definition.expression.operands;
        if (std::ranges::find(operands, operand) == operands.end())
            operands.push_back(operand);
        std::ranges::move(qualifiers, std::back_inserter(definition.qualifiers));
    }

    void readChain(Clause& clause)
    {
        Expression chain{ObjectPropertyChain};
        if (clause.tag() == "transitive_over")
            chain.operands.push_back(m_self);
        while (chain.operands.size() < 2 || clause.peek())
            chain.operands.push_back(m_annotator.entity(ObjectProperty, clause.id()));
        std::vector<Qualifier> qualifiers = clause.qualifiers();
        // OWL can state only one direction of the equivalence.
        if (clause.tag() == "equivalent_to_chain")
            qualifiers.push_back({"IAO:isReversiblePropertyChain", "true"});
        add(make(SubObjectPropertyOf, chain, m_self), qualifiers);
    }

    /// The other id becomes an entity that was deprecated because it was merged into this one.
    void readAlternativeId(Clause& clause)
    {
        const std::string id = clause.id();
        annotate(m_annotator.qualified(m_annotator.annotation(clause.tag(), id), clause.qualifiers()));
        const Expression merged = m_annotator.entity(m_self.construct, id);
        m_builder.add(make(Declaration, merged));
        m_annotator.state(merged.term, m_annotator.annotation("is_obsolete", m_annotator.truth(true)));
        m_annotator.state(merged.term, m_annotator.annotation("replaced_by", leaf(Iri, m_self.term)));
        m_annotator.state(merged.term, m_annotator.annotation("IAO:0000231", m_annotator.entity(Iri, "IAO:0000227")));
    }

    const Survey& m_survey;
    Annotator& m_annotator;
    ParsedBuilder& m_builder;
    Expression m_self;
    bool m_hasNamespace = false;
    Definition m_intersection{{ObjectIntersectionOf}, {}};
    Definition m_union{{ObjectUnionOf}, {}};
};

} // namespace

void translateFrame(std::span<const Stanza> stanzas, const Survey& survey, Annotator& annotator, ParsedBuilder& builder)
{
    Frame frame(stanzas.front(), survey, annotator, builder);
    for (const Stanza& stanza : stanzas) {
        for (Clause& clause : stanza.clauses())
            frame.read(clause);
    }
    frame.finish();
}

} // namespace axiomat::obo

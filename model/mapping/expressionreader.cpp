#include "model/mapping/expressionreader.h"

#include "model/mapping/forms.h"
#include "model/mapping/typing.h"

namespace axiomat {

using enum Construct;

void ExpressionReader::reset()
{
    m_used.clear();
    m_depth = 0;
    m_nodeCount = 0;
}

TermId ExpressionReader::take(TermId subject, TermId predicate)
{
    const TermId object = m_graph.object(subject, predicate);
    if (object == noTerm)
        throw Malformed();
    use({subject, predicate, object});
    return object;
}

void ExpressionReader::useTypes(TermId node, std::initializer_list<TermId> types)
{
    for (const TermId type : types) {
        if (m_graph.contains({node, "rdf:type"_term, type}))
            use({node, "rdf:type"_term, type});
    }
}

std::vector<TermId> ExpressionReader::items(TermId head)
{
    std::vector<TermId> found = m_graph.listItems(head);
    TermId cell = head;
    for (const TermId item : found) {
        use({cell, "rdf:first"_term, item});
        useTypes(cell, {"rdf:List"_term, "swrl:AtomList"_term});
        cell = take(cell, "rdf:rest"_term);
    }
    if (cell != "rdf:nil"_term)
        throw Malformed();
    return found;
}

std::vector<Expression> ExpressionReader::readList(TermId head, Sort sort)
{
    std::vector<Expression> operands;
    for (const TermId item : items(head))
        operands.push_back(read(item, sort));
    return operands;
}

Expression ExpressionReader::read(TermId node, Sort sort)
{
    // Blank nodes may be shared, so a small graph can spell an exponentially large expression.
    if (++m_nodeCount > 1000 + 4 * m_graph.size())
        throw Malformed();
    if (m_terms.isLiteral(node) && fits(Literal, sort))
        return leaf(Literal, node);
    if (m_terms.isIri(node)) {
        if (const Triple typing{node, "rdf:type"_term, "swrl:Variable"_term};
            fits(Variable, sort) && m_graph.contains(typing)) {
            use(typing);
            return leaf(Variable, node);
        }
        if (const auto construct = leafFor(sort))
            return leaf(*construct, node);
    }
    if (!m_terms.isBlank(node) || ++m_depth > maxNesting)
        throw Malformed();
    Expression expression = fits(AnonymousIndividual, sort) ? leaf(AnonymousIndividual, node)
                            : sort == Sort::Atom            ? readAtom(node)
                                                            : readDescription(node, sort);
    --m_depth;
    return expression;
}

Expression ExpressionReader::readDescription(TermId node, Sort sort)
{
    useTypes(node, {"owl:Restriction"_term, "owl:Class"_term, "rdfs:Class"_term, "rdfs:Datatype"_term,
                    "owl:DataRange"_term, "owl:ObjectProperty"_term});
    if (sort == Sort::ClassExpression && m_graph.object(node, "owl:onProperty"_term))
        return readRestriction(node);
    for (const forms::Form& form : forms::connectives) {
        if (!fits(form.construct, sort) || !m_graph.object(node, form.term))
            continue;
        const Signature& signature = signatureOf(form.construct);
        const TermId operand = take(node, form.term);
        if (signature.most == 1)
            return make(form.construct, read(operand, signature.sortAt(0)));
        if (operand != "rdf:nil"_term)
            return {form.construct, noTerm, readList(operand, signature.sortAt(0))};
        if (sort == Sort::ClassExpression)
            return namedClass(form.construct == ObjectIntersectionOf ? "owl:Thing"_term : "owl:Nothing"_term);
    }
    if (sort != Sort::DataRange)
        throw Malformed();
    Expression restricted = make(DatatypeRestriction, read(take(node, "owl:onDatatype"_term), Sort::NamedDatatype));
    for (const TermId facet : items(take(node, "owl:withRestrictions"_term))) {
        for (const Triple& triple : m_graph.about(facet)) {
            use(triple);
            restricted.operands.push_back(
                make(FacetRestriction, leaf(Iri, triple.predicate), read(triple.object, Sort::Literal)));
        }
    }
    if (restricted.operands.size() < 2)
        throw Malformed();
    return restricted;
}

Expression ExpressionReader::readRestriction(TermId node)
{
    const TermId property = take(node, "owl:onProperty"_term);
    const TermId onClass = m_graph.object(node, "owl:onClass"_term);
    const TermId onDataRange = m_graph.object(node, "owl:onDataRange"_term);
    for (const forms::Form& form : forms::restrictions) {
        const TermId predicate = form.second && !m_graph.object(node, form.term) ? form.second : form.term;
        const TermId value = m_graph.object(node, predicate);
        if (value == noTerm)
            continue;
        const Signature& signature = signatureOf(form.construct);
        const bool isCounting = form.second != noTerm;
        const bool hasDataFiller =
            isCounting ? onDataRange != noTerm : m_terms.isLiteral(value) || isDataRange(m_graph, value);
        const bool isData =
            form.construct != ObjectHasSelf && !onClass &&
            (hasDataFiller || (predicate != "owl:hasValue"_term && propertyKind(m_graph, property) == DataProperty));
        const Sort propertySort = signature.sortAt(isCounting ? 1 : 0);
        if (isData != (propertySort == Sort::DataProperty))
            continue;
        use({node, predicate, value});
        if (form.construct == ObjectHasSelf) {
            if (m_terms.text(value) != "true" && m_terms.text(value) != "1")
                throw Malformed();
            return make(ObjectHasSelf, read(property, propertySort));
        }
        if (!isCounting)
            return make(form.construct, read(property, propertySort), read(value, signature.sortAt(1)));
        Expression counting = make(form.construct, readCardinality(value), read(property, propertySort));
        if (onClass || onDataRange || predicate == form.second)
            counting.operands.push_back(
                read(take(node, isData ? "owl:onDataRange"_term : "owl:onClass"_term), signature.sortAt(2)));
        return counting;
    }
    throw Malformed();
}

Expression ExpressionReader::readCardinality(TermId literal) const
{
    bool isNumber = false;
    const uint number = m_terms.string(literal).toUInt(&isNumber);
    if (!isNumber)
        throw Malformed();
    return leaf(Cardinality, number);
}

Expression ExpressionReader::readAtom(TermId node)
{
    const forms::Form* form = forms::find(forms::atoms, &forms::Form::term, take(node, "rdf:type"_term));
    if (!form)
        throw Malformed();
    const Signature& signature = signatureOf(form->construct);
    Expression atom{form->construct};
    const auto add = [&](TermId operand) {
        atom.operands.push_back(read(operand, signature.sortAt(atom.operands.size())));
    };
    if (form->second)
        add(take(node, form->second));
    if (atom.is(BuiltInAtom)) {
        useTypes(atom[0].term, {"swrl:Builtin"_term});
        std::ranges::for_each(items(take(node, "swrl:arguments"_term)), add);
        return atom;
    }
    add(take(node, "swrl:argument1"_term));
    if (atom.operands.size() < signature.most)
        add(take(node, "swrl:argument2"_term));
    return atom;
}

} // namespace axiomat

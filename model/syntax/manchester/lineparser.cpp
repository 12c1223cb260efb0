#include "model/syntax/manchester/lineparser.h"

#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/mapping/typing.h"
#include "model/owl/manchesterprinter.h"
#include "model/syntax/manchester/expressionparser.h"
#include "model/syntax/manchester/frames.h"

namespace axiomat {

using enum Construct;
using namespace manchester;

/// One try at reading the text, as an operand or as one kind of axiom.
class LineParser::Attempt : public ExpressionParser {
public:
    Attempt(Cursor& cursor, const LineParser& index)
        : ExpressionParser(cursor), m_index(index), m_ontology(index.m_names.ontology())
    {
    }

    /// The inverse of ManchesterPrinter::printAxiom().
    Axiom axiom(Construct construct)
    {
        const Signature& signature = signatureOf(construct);
        Axiom made{construct};
        if (construct == DLSafeRule)
            return rule();
        if (construct == Declaration)
            return declaration();
        if (manchesterWord(construct).empty())
            return assertion(construct);
        if (const bool isUnary = signature.most == 1; isUnary || acceptHeading(nameOf(construct))) {
            require(isUnary ? acceptHeading(manchesterWord(construct)) : signature.sorts.size() == 1);
            appendRest(made);
            return made;
        }
        const bool isSwapped = construct == ClassAssertion;
        made.operands.push_back(operand(signature.sortAt(isSwapped ? 1 : 0)));
        require(acceptWord(m_cursor, manchesterWord(construct)) || acceptHeading(manchesterWord(construct)));
        if (isSwapped)
            made.operands.insert(made.operands.begin(), operand(Sort::ClassExpression));
        else if (construct == HasKey)
            appendKey(made);
        else if (construct == DisjointUnion)
            appendRest(made);
        else
            made.operands.push_back(operand(signature.sortAt(1)));
        return made;
    }

private:
    bool acceptHeading(std::string_view word) { return acceptWord(m_cursor, std::string(word) + ':'); }

    void require(bool hasKeyword)
    {
        if (!hasKeyword)
            m_cursor.failExpecting(Tr::tr("the keyword of an axiom, such as “SubClassOf”"));
    }

    void appendRest(Axiom& into)
    {
        const Signature& signature = signatureOf(into.construct);
        do
            into.operands.push_back(operand(signature.sortAt(into.operands.size())));
        while (into.operands.size() < signature.most && m_cursor.accept(','));
        if (into.operands.size() < signature.least)
            m_cursor.expect(',');
    }

    Axiom declaration()
    {
        const Frame* frame = frameNamed(m_cursor.peekWord());
        require(frame && isEntity(frame->construct));
        m_cursor.word();
        return make(Declaration, named(frame->construct));
    }

    Axiom assertion(Construct construct)
    {
        if (construct != AnnotationAssertion) {
            const bool isNegative = acceptWord(m_cursor, "not");
            return fact(operand(Sort::Individual), isNegative);
        }
        const Expression subject = operand(Sort::AnnotationSubject);
        const Expression property = operand(Sort::AnnotationProperty);
        return make(construct, property, subject, operand(Sort::AnnotationValue));
    }

    bool isOfKind(TermId term, Construct kind) const
    {
        const Graph& graph = m_ontology.graph();
        const auto hasType = [&](TermId type) { return graph.contains({term, "rdf:type"_term, type}); };
        switch (kind) {
        case Class: return term == "owl:Thing"_term || term == "owl:Nothing"_term || m_ontology.isClass(term);
        case Datatype: return isDataRange(graph, term);
        case Variable: return hasType("swrl:Variable"_term);
        case Iri: return !graph.about(term).empty() || !graph.pointingAt(term).empty();
        case NamedIndividual:
            return hasType("owl:NamedIndividual"_term) ||
                   std::ranges::any_of(graph.objects(term, "rdf:type"_term), [&](TermId type) {
                       return graph.terms().isBlank(type) || isOfKind(type, Class);
                   });
        case AnonymousIndividual: return false;
        default: return isPropertyOfKind(graph, term, kind) || propertyKind(graph, term) == kind;
        }
    }

    std::vector<TermId> candidates(std::string_view name, Construct kind) const
    {
        std::vector<TermId> found;
        for (const Index* index : {&m_index.m_byLabel, &m_index.m_byShortName}) {
            for (auto [each, end] = index->equal_range(unquoted(name)); each != end; ++each) {
                if (isOfKind(each->second, kind))
                    found.push_back(each->second);
            }
            if (!found.empty())
                return found;
        }
        const std::optional<std::string> iri = iriOf(name, m_cursor.prefixes);
        if (!iri || !(name.starts_with('<') || name.find(':') != std::string_view::npos))
            return found;
        if (const TermId term = m_ontology.terms().iri(*iri); kind == Iri || kind == Variable || isOfKind(term, kind))
            found.push_back(term);
        return found;
    }

    TermId resolve(std::string_view name, Construct kind) override
    {
        Terms& terms = m_ontology.terms();
        std::vector<TermId> found = candidates(name, kind);
        if (found.empty() && kind == Variable)
            return terms.iri(std::string(variableNamespace).append(name));
        if (found.empty())
            m_cursor.fail(Tr::tr("Expected %1, but the ontology has none named “%2”.")
                              .arg(describe(kind), toQString(unquoted(name))));
        std::ranges::sort(found, [&](TermId a, TermId b) { return std::is_lt(terms.compare(a, b)); });
        if (found.size() > 1)
            m_cursor.fail(Tr::tr("“%1” names several entities, such as <%2> and <%3>. Give the IRI.")
                              .arg(toQString(unquoted(name)), terms.string(found[0]), terms.string(found[1])));
        return found.front();
    }

    bool isKnownAs(std::string_view name, Construct kind) override { return !candidates(name, kind).empty(); }

    bool endsExpression(std::string_view word) const override
    {
        return isKeyword(word) || (word != "not" && word != "inverse" && isManchesterWord(word));
    }

    const LineParser& m_index;
    const Ontology& m_ontology;
};

LineParser::LineParser(Names names) : m_names(std::move(names))
{
    const Terms& terms = m_names.ontology().terms();
    const std::size_t count = terms.size();
    for (TermId term = 1; term < count; ++term) {
        if (!terms.isIri(term))
            continue;
        const std::string& label = m_byLabel.emplace(m_names.label(term).toStdString(), term)->first;
        if (const std::string_view shortName = localName(terms.text(term)); shortName != label)
            m_byShortName.emplace(shortName, term);
    }
}

ParsedLine LineParser::parse(const QString& text, Sort sort) const
{
    const std::string utf8 = text.toStdString();
    Cursor cursor(utf8, m_names.ontology().terms());
    for (const auto& [name, space] : m_names.ontology().context().prefixes)
        cursor.prefixes.emplace(name, space);
    // Each kind of axiom is tried, and the one that gets furthest says what is wrong.
    ParsedLine failed{.errorPosition = -1};
    const int last = static_cast<int>(sort == Sort::Axiom ? AnnotationPropertyRange : SubClassOf);
    for (int index = static_cast<int>(SubClassOf); index <= last; ++index) {
        try {
            cursor.moveTo(0);
            Attempt attempt(cursor, *this);
            Expression read =
                sort == Sort::Axiom ? attempt.axiom(static_cast<Construct>(index)) : attempt.operand(sort);
            cursor.expectEnd();
            return {std::move(read)};
        } catch (const Error& error) {
            const qsizetype position = toQString(std::string_view(utf8).substr(0, cursor.offset())).size();
            if (position > failed.errorPosition)
                failed = {std::nullopt, error.diagnostic().cause, position};
        }
    }
    return failed;
}

} // namespace axiomat

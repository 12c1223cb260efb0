#include "model/owl/manchesterprinter.h"

#include <QByteArray>
#include <algorithm>
#include <string>

namespace axiomat {

using enum Construct;

std::string_view manchesterWord(Construct construct)
{
    switch (construct) {
    case ObjectIntersectionOf:
    case DataIntersectionOf: return "and";
    case ObjectUnionOf:
    case DataUnionOf: return "or";
    case ObjectComplementOf:
    case DataComplementOf: return "not";
    case ObjectInverseOf: return "inverse";
    case ObjectSomeValuesFrom:
    case DataSomeValuesFrom: return "some";
    case ObjectAllValuesFrom:
    case DataAllValuesFrom: return "only";
    case ObjectHasValue:
    case DataHasValue: return "value";
    case ObjectHasSelf: return "Self";
    case ObjectMinCardinality:
    case DataMinCardinality: return "min";
    case ObjectMaxCardinality:
    case DataMaxCardinality: return "max";
    case ObjectExactCardinality:
    case DataExactCardinality: return "exactly";
    case SubClassOf: return "SubClassOf";
    case EquivalentClasses:
    case EquivalentObjectProperties:
    case EquivalentDataProperties:
    case DatatypeDefinition: return "EquivalentTo";
    case DisjointClasses:
    case DisjointObjectProperties:
    case DisjointDataProperties: return "DisjointWith";
    case DisjointUnion: return "DisjointUnionOf";
    case SubObjectPropertyOf:
    case SubDataPropertyOf:
    case SubAnnotationPropertyOf: return "SubPropertyOf";
    case InverseObjectProperties: return "InverseOf";
    case ObjectPropertyDomain:
    case DataPropertyDomain:
    case AnnotationPropertyDomain: return "Domain";
    case ObjectPropertyRange:
    case DataPropertyRange:
    case AnnotationPropertyRange: return "Range";
    case FunctionalObjectProperty:
    case FunctionalDataProperty: return "Functional";
    case InverseFunctionalObjectProperty: return "InverseFunctional";
    case ReflexiveObjectProperty: return "Reflexive";
    case IrreflexiveObjectProperty: return "Irreflexive";
    case SymmetricObjectProperty: return "Symmetric";
    case AsymmetricObjectProperty: return "Asymmetric";
    case TransitiveObjectProperty: return "Transitive";
    case HasKey: return "HasKey";
    case SameIndividual:
    case SameIndividualAtom: return "SameAs";
    case DifferentIndividuals:
    case DifferentIndividualsAtom: return "DifferentFrom";
    case ClassAssertion: return "Type";
    default: return {};
    }
}

bool isManchesterWord(std::string_view name)
{
    static const auto words = [] {
        std::vector<std::string_view> all{"that", "o", "inv", "onlysome", "xor", "true", "false"};
        for (int index = 0; index <= static_cast<int>(AnnotationPropertyRange); ++index)
            all.push_back(manchesterWord(static_cast<Construct>(index)));
        return all;
    }();
    return std::ranges::any_of(words, [&](std::string_view word) {
        return word.size() == name.size() && qstrnicmp(word.data(), name.data(), name.size()) == 0;
    });
}

TermId bareLiteralType(std::string_view word)
{
    if (word == "true" || word == "false")
        return "xsd:boolean"_term;
    const auto take = [&](std::string_view characters, std::size_t most = 1) {
        const std::size_t count = std::min({word.find_first_not_of(characters), word.size(), most});
        word.remove_prefix(count);
        return count > 0;
    };
    const auto takeDigits = [&] { return take("0123456789", word.size()); };
    take("+-");
    const bool hasWhole = takeDigits();
    const bool hasPoint = take(".");
    if (hasPoint ? !takeDigits() : !hasWhole)
        return noTerm;
    if (word.empty())
        return hasPoint ? "xsd:decimal"_term : "xsd:integer"_term;
    if (take("eE")) {
        take("+-");
        if (!takeDigits())
            return noTerm;
    }
    if (word.empty())
        return "xsd:double"_term;
    return word == "f" || word == "F" ? "xsd:float"_term : noTerm;
}

void ManchesterPrinter::printList(std::span<const Expression> items, std::string_view separator)
{
    for (const Expression& item : items) {
        if (&item != items.data())
            plain(separator);
        print(item);
    }
}

void ManchesterPrinter::infix(TokenRole role, Construct construct)
{
    plain(" ");
    word(role, manchesterWord(construct));
    plain(" ");
}

void ManchesterPrinter::printOperand(const Expression& expression)
{
    const bool isClosed = isLeaf(expression.construct) || expression.is(ObjectOneOf) || expression.is(DataOneOf) ||
                          expression.is(DatatypeRestriction);
    if (!isClosed)
        plain("(");
    print(expression);
    if (!isClosed)
        plain(")");
}

void ManchesterPrinter::print(const Expression& expression)
{
    const std::span<const Expression> operands = expression.operands;
    switch (expression.construct) {
    case Cardinality: return plain(std::to_string(expression.term));
    case Variable: plain("?"); return term(expression);
    case ObjectIntersectionOf:
    case ObjectUnionOf:
    case DataIntersectionOf:
    case DataUnionOf:
        for (const Expression& operand : operands) {
            if (&operand != operands.data())
                infix(TokenRole::LogicalWord, expression.construct);
            printOperand(operand);
        }
        return;
    case ObjectComplementOf:
    case DataComplementOf:
    case ObjectInverseOf:
        word(TokenRole::LogicalWord, manchesterWord(expression.construct));
        plain(" (");
        print(expression[0]);
        return plain(")");
    case ObjectOneOf:
    case DataOneOf:
        plain("{");
        printList(operands);
        return plain("}");
    case DatatypeRestriction:
        print(expression[0]);
        plain("[");
        printList(operands.subspan(1));
        return plain("]");
    case FacetRestriction:
        if (const auto* facet = std::ranges::find(manchesterFacets, expression[0].term, &Facet::iri);
            facet != manchesterFacets.end())
            plain(facet->word);
        else
            print(expression[0]);
        plain(" ");
        return print(expression[1]);
    case ObjectPropertyChain: return printList(operands, " o ");
    case KeyProperties:
    case Body:
    case Head: return printList(operands);
    default: break;
    }
    if (isLeaf(expression.construct))
        term(expression);
    else if (fits(expression.construct, Sort::Atom))
        printAtom(expression);
    else
        printRestriction(expression);
}

void ManchesterPrinter::printRestriction(const Expression& restriction)
{
    const bool isCounting = restriction[0].is(Cardinality);
    print(restriction[isCounting ? 1 : 0]);
    plain(" ");
    word(TokenRole::RestrictionWord, manchesterWord(restriction.construct));
    if (isCounting) {
        plain(" ");
        print(restriction[0]);
    }
    if (restriction.operands.size() > (isCounting ? 2U : 1U)) {
        plain(" ");
        printOperand(restriction.operands.back());
    }
}

void ManchesterPrinter::printAtom(const Expression& atom)
{
    const std::string_view keyword = manchesterWord(atom.construct);
    if (!keyword.empty()) {
        word(TokenRole::AxiomWord, keyword);
    } else if (atom[0].is(ObjectOneOf)) {
        plain("(");
        print(atom[0]);
        plain(")");
    } else {
        printOperand(atom[0]);
    }
    plain("(");
    printList(std::span(atom.operands).subspan(keyword.empty() ? 1 : 0));
    plain(")");
}

void ManchesterPrinter::printAxiom(const Axiom& axiom)
{
    const std::span<const Expression> operands = axiom.operands;
    const auto heading = [&](std::string_view text) {
        word(TokenRole::AxiomWord, text);
        word(TokenRole::AxiomWord, ":");
        plain(" ");
    };
    if (axiom.is(Declaration)) {
        heading(axiom[0].is(NamedIndividual) ? "Individual" : nameOf(axiom[0].construct));
        print(axiom[0]);
    } else if (axiom.is(DLSafeRule)) {
        printList(operands, " -> ");
    } else if (axiom.is(Annotation)) {
        printList(operands, " ");
    } else if (manchesterWord(axiom.construct).empty()) {
        if (axiom.is(NegativeObjectPropertyAssertion) || axiom.is(NegativeDataPropertyAssertion)) {
            word(TokenRole::LogicalWord, "not");
            plain(" ");
        }
        printList(std::array{axiom[1], axiom[0], axiom[2]}, " ");
    } else if (const Signature& signature = signatureOf(axiom.construct);
               signature.sorts.size() == 1 && operands.size() != 2) {
        heading(signature.most == 1 ? manchesterWord(axiom.construct) : nameOf(axiom.construct));
        printList(operands);
    } else {
        const bool isSwapped = axiom.is(ClassAssertion);
        print(axiom[isSwapped ? 1 : 0]);
        infix(TokenRole::AxiomWord, axiom.construct);
        std::vector<Expression> rest(operands.begin() + (isSwapped ? 0 : 1), operands.end() - (isSwapped ? 1 : 0));
        std::erase_if(rest, [](const Expression& part) { return part.is(KeyProperties) && part.operands.empty(); });
        printList(rest);
    }
}

} // namespace axiomat

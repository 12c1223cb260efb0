#include "model/owl/construct.h"

#include <array>
#include <unordered_map>

namespace axiomat {
namespace {

constexpr std::size_t many = SIZE_MAX;

struct Row {
    std::string_view name;
    std::string_view fitsSorts;
    Signature signature;
};

constexpr Signature fixed(std::string_view sorts)
{
    return {sorts, sorts.size(), sorts.size()};
}

/// Real files have groups of one where OWL asks for two, and Protégé reads them.
constexpr Signature setOf(std::string_view sorts, std::size_t least = 1)
{
    return {sorts, least, many, true};
}

// In the order of the enumeration.
constexpr auto rows = std::to_array<Row>({
    {"Class", "CcE"},
    {"Datatype", "RrE"},
    {"ObjectProperty", "OoPE"},
    {"DataProperty", "DE"},
    {"AnnotationProperty", "AE"},
    {"NamedIndividual", "IiE"},
    {"AnonymousIndividual", "IiSV"},
    {"IRI", "USV"},
    {"Literal", "LVd"},
    {"Cardinality", "N"},
    {"Variable", "id"},
    {"ObjectInverseOf", "OP", fixed("o")},
    {"ObjectPropertyChain", "P", {"O", 1, many}},
    {"FacetRestriction", "F", fixed("UL")},
    {"KeyProperties", "Kk", setOf("O", 0)},
    {"Annotation", "", fixed("AV")},
    {"DataIntersectionOf", "R", setOf("R")},
    {"DataUnionOf", "R", setOf("R")},
    {"DataComplementOf", "R", fixed("R")},
    {"DataOneOf", "R", setOf("L")},
    {"DatatypeRestriction", "R", setOf("rF", 2)},
    {"ObjectIntersectionOf", "C", setOf("C")},
    {"ObjectUnionOf", "C", setOf("C")},
    {"ObjectComplementOf", "C", fixed("C")},
    {"ObjectOneOf", "C", setOf("I")},
    {"ObjectSomeValuesFrom", "C", fixed("OC")},
    {"ObjectAllValuesFrom", "C", fixed("OC")},
    {"ObjectHasValue", "C", fixed("OI")},
    {"ObjectHasSelf", "C", fixed("O")},
    {"ObjectMinCardinality", "C", {"NOC", 2, 3}},
    {"ObjectMaxCardinality", "C", {"NOC", 2, 3}},
    {"ObjectExactCardinality", "C", {"NOC", 2, 3}},
    {"DataSomeValuesFrom", "C", fixed("DR")},
    {"DataAllValuesFrom", "C", fixed("DR")},
    {"DataHasValue", "C", fixed("DL")},
    {"DataMinCardinality", "C", {"NDR", 2, 3}},
    {"DataMaxCardinality", "C", {"NDR", 2, 3}},
    {"DataExactCardinality", "C", {"NDR", 2, 3}},
    {"Body", "B", {"T", 0, many}},
    {"Head", "H", {"T", 0, many}},
    {"ClassAtom", "T", fixed("Ci")},
    {"DataRangeAtom", "T", fixed("Rd")},
    {"ObjectPropertyAtom", "T", fixed("Oii")},
    {"DataPropertyAtom", "T", fixed("Did")},
    {"BuiltInAtom", "T", {"Ud", 1, many}},
    {"SameIndividualAtom", "T", fixed("ii")},
    {"DifferentIndividualsAtom", "T", fixed("ii")},
    {"SubClassOf", "X", fixed("CC")},
    {"EquivalentClasses", "X", setOf("C")},
    {"DisjointClasses", "X", setOf("C")},
    {"DisjointUnion", "X", setOf("cC", 2)},
    {"SubObjectPropertyOf", "X", fixed("PO")},
    {"EquivalentObjectProperties", "X", setOf("O")},
    {"DisjointObjectProperties", "X", setOf("O")},
    {"InverseObjectProperties", "X", {"O", 2, 2, true}},
    {"ObjectPropertyDomain", "X", fixed("OC")},
    {"ObjectPropertyRange", "X", fixed("OC")},
    {"FunctionalObjectProperty", "X", fixed("O")},
    {"InverseFunctionalObjectProperty", "X", fixed("O")},
    {"ReflexiveObjectProperty", "X", fixed("O")},
    {"IrreflexiveObjectProperty", "X", fixed("O")},
    {"SymmetricObjectProperty", "X", fixed("O")},
    {"AsymmetricObjectProperty", "X", fixed("O")},
    {"TransitiveObjectProperty", "X", fixed("O")},
    {"SubDataPropertyOf", "X", fixed("DD")},
    {"EquivalentDataProperties", "X", setOf("D")},
    {"DisjointDataProperties", "X", setOf("D")},
    {"DataPropertyDomain", "X", fixed("DC")},
    {"DataPropertyRange", "X", fixed("DR")},
    {"FunctionalDataProperty", "X", fixed("D")},
    {"DatatypeDefinition", "X", fixed("rR")},
    {"HasKey", "X", fixed("CKk")},
    {"SameIndividual", "X", setOf("I")},
    {"DifferentIndividuals", "X", setOf("I")},
    {"ClassAssertion", "X", fixed("CI")},
    {"ObjectPropertyAssertion", "X", fixed("OII")},
    {"NegativeObjectPropertyAssertion", "X", fixed("OII")},
    {"DataPropertyAssertion", "X", fixed("DIL")},
    {"NegativeDataPropertyAssertion", "X", fixed("DIL")},
    {"DLSafeRule", "X", fixed("BH")},
    {"Declaration", "X", fixed("E")},
    {"AnnotationAssertion", "X", fixed("ASV")},
    {"SubAnnotationPropertyOf", "X", fixed("AA")},
    {"AnnotationPropertyDomain", "X", fixed("AU")},
    {"AnnotationPropertyRange", "X", fixed("AU")},
});
static_assert(rows.size() == static_cast<std::size_t>(Construct::AnnotationPropertyRange) + 1);

const Row& rowOf(Construct construct)
{
    return rows[static_cast<std::size_t>(construct)];
}

} // namespace

std::string_view nameOf(Construct construct)
{
    return rowOf(construct).name;
}

std::optional<Construct> constructNamed(std::string_view name)
{
    static const auto byName = [] {
        std::unordered_map<std::string_view, Construct> constructs;
        for (std::size_t index = 0; index < rows.size(); ++index)
            constructs[rows[index].name] = static_cast<Construct>(index);
        return constructs;
    }();
    const auto found = byName.find(name);
    return found == byName.end() ? std::nullopt : std::optional(found->second);
}

const Signature& signatureOf(Construct construct)
{
    return rowOf(construct).signature;
}

bool fits(Construct construct, Sort sort)
{
    return rowOf(construct).fitsSorts.find(static_cast<char>(sort)) != std::string_view::npos;
}

std::optional<Construct> leafFor(Sort sort)
{
    using enum Construct;
    for (const Construct candidate :
         {Iri, Class, AnnotationProperty, ObjectProperty, DataProperty, NamedIndividual, Datatype}) {
        if (sort != Sort::Entity && fits(candidate, sort))
            return candidate;
    }
    return std::nullopt;
}

} // namespace axiomat

#include "model/reasoning/findings.h"

#include "model/base/strings.h"
#include "model/base/tr.h"

namespace axiomat {

using enum Construct;

QStringList Gaps::descriptions() const
{
    QStringList phrases;
    for (const auto& [construct, count] : constructs) {
        const std::string_view name = construct == ObjectProperty ? "owl:topObjectProperty"
                                      : construct == DataProperty ? "owl:topDataProperty"
                                                                  : nameOf(construct);
        phrases << QString("%1 (%L2)").arg(toQString(name)).arg(count);
    }
    if (malformedAxioms > 0)
        phrases << Tr::tr("%Ln malformed axiom(s)", nullptr, malformedAxioms);
    if (missingImports > 0)
        phrases << Tr::tr("%Ln missing import(s)", nullptr, missingImports);
    return phrases;
}

std::vector<Axiom> Findings::conclusions() const
{
    const Expression nothing = namedClass("owl:Nothing"_term);
    std::vector<Axiom> faults;
    for (const TermId individual : individuals)
        faults.push_back(make(ClassAssertion, nothing, leaf(NamedIndividual, individual)));
    if (!isConsistent && individuals.empty())
        faults.push_back(make(SubClassOf, namedClass("owl:Thing"_term), nothing));
    for (const TermId cls : unsatisfiable)
        faults.push_back(make(SubClassOf, namedClass(cls), nothing));
    return faults;
}

std::vector<Axiom> Consequences::conclusions() const
{
    std::vector<Axiom> faults = Findings::conclusions();
    for (const auto& [first, second] : merged)
        faults.push_back(make(EquivalentClasses, namedClass(first), namedClass(second)));
    return faults;
}

} // namespace axiomat

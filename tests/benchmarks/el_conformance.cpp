// Runs the W3C OWL 2 test cases of the EL profile in the folder given, as far as they apply to the direct semantics.
// Fails on any wrong answer.

#include "model/base/files.h"
#include "model/reasoning/reasoner.h"
#include "model/storage/ontologyfile.h"
#include "model/syntax/functional.h"

#include <QCoreApplication>
#include <QDir>

using namespace axiomat;

namespace {

/// A conclusion need not declare its properties again, and would then seem to have only annotations.
OntologyPtr withPropertiesOf(const Ontology& premise, const Ontology& conclusion)
{
    std::vector<Triple> declarations;
    for (const auto& [kind, type] : {std::pair(Construct::ObjectProperty, "owl:ObjectProperty"_term),
                                     {Construct::DataProperty, "owl:DatatypeProperty"_term}}) {
        for (const TermId property : premise.declared(kind))
            declarations.push_back({conclusion.terms().iri(premise.terms().text(property)), "rdf:type"_term, type});
    }
    return conclusion.applied(conclusion.own().effectOf(std::move(declarations)));
}

/// Whether the premise entails all logical axioms of the file. Under the direct semantics, the others say nothing.
Entailment entailmentOf(const Reasoner& premise, const QString& path)
{
    const OntologyPtr conclusion = withPropertiesOf(*premise.ontology(), *openOntology(path).ontology);
    const LogicalAxioms stated = conclusion->statedAxioms({});
    std::vector<Axiom> axioms;
    for (const StatedAxiom& each : stated.axioms)
        axioms.push_back(
            parseFunctionalAxiom(premise.ontology()->terms(), functionalText(conclusion->terms(), each.axiom)));
    const std::vector<Entailment> answers = premise.entails(axioms);
    if (std::ranges::count(answers, Entailment::No) > 0)
        return Entailment::No;
    return stated.malformed > 0 || std::ranges::count(answers, Entailment::Unknown) > 0 ? Entailment::Unknown
                                                                                        : Entailment::Yes;
}

Entailment inconsistencyOf(const Reasoner& premise)
{
    if (!premise.isConsistent())
        return Entailment::Yes;
    return premise.gaps().empty() ? Entailment::No : Entailment::Unknown;
}

struct TestType {
    const char* name;
    const char* conclusion; ///< the file's stem; null where the question is inconsistency
    Entailment expected;
};

QString fileIn(const QDir& folder, const QString& stem)
{
    return folder.filePath(folder.entryList({stem + ".*"}).value(0));
}

/// Gives the number of wrong answers.
int run(const QDir& root, const TestType& type)
{
    int total = 0;
    int right = 0;
    int wrong = 0;
    for (const QString& line : QString(readFile(root.filePath("manifest.tsv"))).split('\n')) {
        const QStringList cells = line.split('\t');
        if (!cells.value(2).contains("DIRECT") || !cells.value(3).split(',').contains(type.name))
            continue;
        const QDir folder(root.filePath(cells[0]));
        const ReasonerPtr premise = Reasoner::of(openOntology(fileIn(folder, "premise")).ontology);
        const Entailment answer =
            type.conclusion ? entailmentOf(*premise, fileIn(folder, type.conclusion)) : inconsistencyOf(*premise);
        ++total;
        if (answer == type.expected) {
            ++right;
        } else if (answer != Entailment::Unknown) {
            ++wrong;
            std::printf("    %s: wrong\n", qPrintable(cells[0]));
        }
    }
    std::printf("  OWL 2 EL %s: %d of %d decided, %d wrong\n", type.name, right + wrong, total, wrong);
    return wrong;
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QDir root(QCoreApplication::arguments().value(1));
    int wrong = 0;
    for (const TestType& type : {TestType{"ConsistencyTest", nullptr, Entailment::No},
                                 {"InconsistencyTest", nullptr, Entailment::Yes},
                                 {"PositiveEntailmentTest", "conclusion", Entailment::Yes},
                                 {"NegativeEntailmentTest", "nonconclusion", Entailment::No}})
        wrong += run(root, type);
    return wrong == 0 ? 0 : 1;
}

// Times the two largest verdicts: on all pairs of many siblings, and on a concept with many asserted members.

#include "model/review/concept.h"
#include "tests/benchmarks/timedwindow.h"
#include "widgets/review/reviewpage.h"

using namespace axiomat;
using namespace axiomat::test;

namespace {

constexpr int siblingCount = 300;
constexpr int memberCount = 100'000;

QByteArray numbered(const char* name, int number)
{
    return name + QByteArray::number(number);
}

Proposal disjoint(const Document& document, const QString& subject, const QString& object)
{
    const TermId left = document.ontology().terms().iri(zooIri + subject);
    const TermId right = document.ontology().terms().iri(zooIri + object);
    return makeProposal(document.names(), ProposalKind::Disjointness, left, right,
                        {make(Construct::DisjointClasses, namedClass(left), namedClass(right))});
}

std::vector<Proposal> siblingPairs(const Document& document)
{
    std::vector<Proposal> pairs;
    for (int second = 1; second < siblingCount; ++second) {
        for (int first = 0; first < second; ++first)
            pairs.push_back(disjoint(document, numbered("Kind", first), numbered("Kind", second)));
    }
    return pairs;
}

std::vector<Proposal> largeConcept(const Document& document)
{
    ConceptDraft draft{
        .definition = '<' + zooIri + "Animal>", .isExact = false, .classifies = true, .classes = {zooIri + "Animal"}};
    for (int member = 0; member < memberCount; ++member)
        draft.individuals << zooIri + numbered("animal", member);
    return {ConceptProposer(document.ontology()).propose({zooIri + "Pet", "pet"}, draft)};
}

void timeVerdict(const char* name, const QByteArray& ontology, std::vector<Proposal> (*propose)(const Document&))
{
    TimedWindow bench;
    std::printf(" %s\n", name);
    bench.timeOpening("open", bench.writeTurtle("zoo.ttl", ontology + ":Left a owl:Class . :Right a owl:Class ."));
    const Document& document = *bench.window.files().document();
    auto* review = bench.window.findChild<ReviewPage*>();
    const RunResult run{.proposals = propose(document)};
    const auto isDecided = [&] { return review->openCount() == 0; };
    bench.window.workspace()->showTab(Workspace::ReviewTab);
    bench.time("show and check", [&] { review->addRun(run); });
    bench.time("select all", bench.key(Qt::Key_A, Qt::ControlModifier));
    bench.timeUntil("accept", bench.key(Qt::Key_A), isDecided);
    bench.timeUntil("undo", bench.key(Qt::Key_Z, Qt::ControlModifier), std::not_fn(isDecided));
    bench.timeUntil("redo", bench.key(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier), isDecided);
    review->addRun({.proposals = {disjoint(document, "Left", "Right")}});
    bench.timeUntil("reject one more", bench.key(Qt::Key_R), isDecided);
    bench.time("show the decisions", bench.action("decisionsTab"));
    bench.time("save", bench.action("save"));
    bench.key(Qt::Key_A, Qt::ControlModifier)();
    bench.timeUntil("reopen them all", bench.click("reopen"), std::not_fn(isDecided));
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QByteArray siblings;
    for (int sibling = 0; sibling < siblingCount; ++sibling)
        siblings += numbered(":Kind", sibling) + " a owl:Class ; rdfs:subClassOf :Animal .\n";
    timeVerdict("all pairs of 300 siblings", siblings, siblingPairs);
    QByteArray members = ":Animal a owl:Class .\n";
    for (int member = 0; member < memberCount; ++member)
        members += numbered(":animal", member) + " a owl:NamedIndividual, :Animal .\n";
    timeVerdict("a concept with 100,000 members", members, largeConcept);
}

#include "model/browsing/usages.h"

#include "model/base/strings.h"
#include "model/base/tr.h"
#include "model/browsing/labelorder.h"
#include "model/mapping/axiomreader.h"
#include "model/mapping/structure.h"
#include "model/mapping/typing.h"

#include <algorithm>
#include <map>
#include <unordered_map>
#include <unordered_set>

namespace axiomat {
namespace {

bool mentions(const Terms& terms, const Expression& part, TermId entity)
{
    if (part.is(Construct::Literal))
        return terms.datatype(part.term) == entity;
    const auto inside = [&](const Expression& each) { return mentions(terms, each, entity); };
    return (part.term == entity && !part.is(Construct::Cardinality)) || std::ranges::any_of(part.operands, inside) ||
           std::ranges::any_of(part.annotations, inside);
}

std::vector<Triple> triplesWith(const Graph& graph, TermId entity)
{
    const Terms& terms = graph.terms();
    const bool isDatatype = isDataRange(graph, entity);
    std::vector<Triple> found;
    graph.forEach([&](const Triple& triple) {
        if (triple.subject == entity || triple.predicate == entity || triple.object == entity ||
            (isDatatype && terms.isLiteral(triple.object) && terms.datatype(triple.object) == entity))
            found.push_back(triple);
    });
    return found;
}

/// Those triples, and the ones that may head an axiom of which they are a part.
std::vector<Triple> withPossibleHeads(const Graph& graph, std::vector<Triple> found, const Progress& progress)
{
    std::unordered_set<TermId> climbed;
    for (std::size_t next = 0; next < found.size(); ++next) {
        progress.checkStop();
        const TermId node = found[next].subject;
        const bool isPart = graph.terms().isBlank(node) || graph.contains({node, "rdf:type"_term, "swrl:Imp"_term});
        if (!isPart || !climbed.insert(node).second)
            continue;
        std::ranges::copy(graph.about(node), std::back_inserter(found));
        std::ranges::copy(graph.pointingAt(node), std::back_inserter(found));
        if (const Triple annotated = annotatedTriple(graph, node); graph.contains(annotated))
            found.push_back(annotated);
    }
    sortUnique(found);
    return found;
}

TermId subjectTerm(const Axiom& axiom)
{
    const Expression* subject = subjectOf(axiom);
    return subject ? subject->term : noTerm;
}

bool describes(const Axiom& axiom, TermId entity)
{
    const Signature& signature = signatureOf(axiom.construct);
    const bool isSymmetric = signature.unordered && signature.sorts.size() == 1;
    return subjectTerm(axiom) == entity ||
           (isSymmetric && std::ranges::count(axiom.operands, entity, &Expression::term) > 0);
}

/// A file may state an axiom twice: in both directions, or with and without its annotations.
bool repeats(const Axiom& axiom, const Axiom& next)
{
    return axiom.operands == next.operands && (axiom.annotations.empty() || axiom.annotations == next.annotations);
}

std::vector<Axiom> inOrder(const Names& names, const Collation& collation, std::vector<Axiom> axioms,
                           const Progress& progress)
{
    std::unordered_map<TermId, std::vector<Axiom>> bySubject;
    for (Axiom& axiom : axioms)
        bySubject[subjectTerm(axiom)].push_back(std::move(axiom));
    std::vector<TermId> subjects;
    for (const auto& entry : bySubject) {
        if (entry.first != noTerm)
            subjects.push_back(entry.first);
    }
    subjects = sortedByLabel(names, collation, subjects, progress);
    subjects.push_back(noTerm);

    axioms.clear();
    for (const TermId subject : subjects) {
        progress.checkStop();
        std::vector<Axiom>& ofSubject = bySubject[subject];
        std::ranges::sort(ofSubject, [&terms = names.ontology().terms()](const Axiom& left, const Axiom& right) {
            return std::is_lt(compare(terms, left, right));
        });
        for (Axiom& axiom : ofSubject) {
            if (!axioms.empty() && repeats(axioms.back(), axiom))
                axioms.pop_back();
            axioms.push_back(std::move(axiom));
        }
    }
    return axioms;
}

} // namespace

QString UsageGroup::title() const
{
    const QString name =
        construct == Construct::AnnotationAssertion ? Tr::tr("Annotations") : toQString(nameOf(construct));
    return isOwn ? name : Tr::tr("%1, elsewhere").arg(name);
}

std::vector<UsageGroup> usagesOf(const Names& names, const Collation& collation, TermId entity,
                                 const Progress& progress)
{
    const Graph& graph = names.ontology().graph();
    AxiomReader reader(graph);
    std::map<std::pair<bool, Construct>, std::vector<Axiom>> found;
    for (const Triple& head : withPossibleHeads(graph, triplesWith(graph, entity), progress)) {
        progress.checkStop();
        for (Axiom& axiom : reader.axioms(head)) {
            if (!mentions(graph.terms(), axiom, entity))
                continue;
            std::vector<Axiom>& group = found[{!describes(axiom, entity), axiom.construct}];
            group.push_back(canonical(graph.terms(), std::move(axiom)));
        }
    }
    std::vector<UsageGroup> groups;
    groups.reserve(found.size());
    for (auto& [key, axioms] : found)
        groups.push_back({key.second, !key.first, inOrder(names, collation, std::move(axioms), progress)});
    return groups;
}

std::vector<Token> usageTokens(const Names& names, const Axiom& axiom, TermId entity)
{
    std::vector<Token> tokens = manchesterTokens(names, axiom);
    for (const Expression& note : axiom.annotations) {
        if (!mentions(names.ontology().terms(), note, entity))
            continue;
        tokens.push_back({TokenRole::Plain, "  ["});
        std::ranges::move(manchesterTokens(names, note), std::back_inserter(tokens));
        tokens.push_back({TokenRole::Plain, "]"});
    }
    return tokens;
}

QString usageText(const Names& names, const Axiom& axiom, TermId entity)
{
    QString text;
    for (const Token& token : usageTokens(names, axiom, entity))
        text += token.text;
    return text.replace('\n', ' ');
}

} // namespace axiomat

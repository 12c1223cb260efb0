#include "learners/disjointness/siblingmatrix.h"

#include "learners/core/learners.h"
#include "learners/disjointness/classfacts.h"
#include "model/base/tr.h"
#include "model/browsing/labelorder.h"
#include "model/owl/hierarchy.h"
#include "model/review/record.h"
#include "model/review/rejections.h"
#include "model/review/settled.h"

#include <algorithm>

namespace axiomat {
namespace {

SiblingMatrix withSiblings(const Names& names, TermId parent)
{
    const Ontology& ontology = names.ontology();
    SiblingMatrix matrix{parent == classHierarchy.top ? rootsOf(ontology, classHierarchy)
                                                      : assertedChildren(ontology, parent)};
    std::erase_if(matrix.siblings,
                  [&](TermId cls) { return ontology.isDeprecated(cls) || ontology.terms().isReserved(cls); });
    if (std::ssize(matrix.siblings) > maxSiblings) {
        throw Error(
            Tr::tr("“%1” has %2 children, and a matrix shows at most %3. Learn in this branch instead.")
                .arg(names.label(parent), QString::number(matrix.siblings.size()), QString::number(maxSiblings)));
    }
    matrix.siblings = sortedByLabel(names, matrix.siblings);
    for (const TermId cls : matrix.siblings)
        matrix.labels << names.label(cls);
    return matrix;
}

/// By cell, whether one axiom names both classes as disjoint.
std::vector<bool> assertedCells(const SiblingMatrix& matrix, const Reasoner& reasoner)
{
    std::unordered_map<TermId, int> placeOf;
    for (const TermId cls : matrix.siblings)
        placeOf.emplace(cls, int(placeOf.size()));
    std::vector<bool> asserted(matrix.siblings.size() * matrix.side() / 2);
    for (const StatedAxiom* premise : reasoner.premises()) {
        const bool isUnion = premise->axiom.is(Construct::DisjointUnion);
        if (!isUnion && !premise->axiom.is(Construct::DisjointClasses))
            continue;
        std::vector<int> places;
        for (const Expression& operand : std::span(premise->axiom.operands).subspan(isUnion ? 1 : 0)) {
            if (operand.is(Construct::Class) && placeOf.contains(operand.term))
                places.push_back(placeOf[operand.term]);
        }
        for (const int first : places) {
            for (const int second : places) {
                if (first < second)
                    asserted[matrix.cellAt(first, matrix.side() - second)] = true;
            }
        }
    }
    return asserted;
}

/// What the ontology and its decisions say of a pair, short of asking the reasoner.
PairState stateOf(const ClassFacts& facts, const Rejections& rejections, const Axiom& axiom, const QString& id)
{
    const auto left = facts.taxonomy().nodeOf(axiom[0].term);
    const auto right = facts.taxonomy().nodeOf(axiom[1].term);
    if (left && right && facts.isEntailedDisjoint({*left, *right}))
        return PairState::Entailed;
    if (left && right && facts.overlaps({*left, *right}))
        return PairState::Overlap;
    if (rejections.oppose(axiom))
        return PairState::Rejected;
    const std::vector<Record> records = recordsOf(facts.ontology().graph(), id);
    return std::ranges::count(records, Verdict::Unsure, &Record::verdict) > 0 ? PairState::Unsure : PairState::Open;
}

} // namespace

QString idOf(PairState state)
{
    return std::array{"asserted", "entailed", "overlap", "rejected", "unsure", "open"}[std::size_t(state)];
}

QString nameOf(PairState state)
{
    return std::array{Tr::tr("asserted disjoint"),
                      Tr::tr("entailed disjoint"),
                      Tr::tr("known overlap"),
                      Tr::tr("rejected"),
                      Tr::tr("unsure"),
                      Tr::tr("open")}[std::size_t(state)];
}

QString symbolOf(PairState state)
{
    return std::array{"≠", "(≠)", "∩", "×", "?", ""}[std::size_t(state)];
}

int SiblingMatrix::cellAt(int row, int column) const
{
    return row < 0 || column < 0 || row + column >= side() ? -1 : row * side() - row * (row - 1) / 2 + column;
}

int SiblingMatrix::count(PairState state) const
{
    return int(std::ranges::count(cells, state, &Cell::state));
}

SiblingMatrix siblingMatrixOf(const Learner& learner, const Reasoner& reasoner, TermId parent, const Arguments& given,
                              const RunContext& context)
{
    const Ontology& ontology = *reasoner.ontology();
    const Names names(ontology, context.languages);
    SiblingMatrix matrix = withSiblings(names, parent);
    if (matrix.side() == 0)
        return matrix;
    const LearnerInfo info = learner.describe();
    const Arguments arguments = resolveArguments(info.parameters, given);
    const ClassFacts facts(reasoner, context.progress);
    const Rejections rejections = Rejections::of(ontology, context.progress);
    const std::vector<bool> asserted = assertedCells(matrix, reasoner);
    std::vector<QStringList> unknown;
    for (int row = 0; row < matrix.side(); ++row) {
        context.progress.report(Tr::tr("Reading the pairs"), double(row) / matrix.side());
        for (int column = 0; row + column < matrix.side(); ++column) {
            TermId subject = matrix.siblings[row];
            TermId object = matrix.siblings[matrix.siblingOfColumn(column)];
            if (ontology.terms().text(subject) > ontology.terms().text(object))
                std::swap(subject, object);
            const Axiom axiom = make(Construct::DisjointClasses, namedClass(subject), namedClass(object));
            Proposal proposal = makeProposal(names, ProposalKind::Disjointness, subject, object, {axiom});
            proposal.learner = info.id;
            const PairState state =
                asserted[matrix.cells.size()] ? PairState::Asserted : stateOf(facts, rejections, axiom, proposal.id);
            unknown.push_back(state == PairState::Asserted || state == PairState::Entailed ? QStringList()
                                                                                           : proposal.axioms);
            matrix.cells.push_back({row, column, state, std::make_shared<const Proposal>(std::move(proposal))});
        }
    }

    const std::vector<bool> isEntailed = settledAmong(reasoner, unknown, context.progress);
    std::vector<Proposal> decidable;
    QHash<QString, SiblingMatrix::Cell*> cellOf;
    for (std::size_t place = 0; place < matrix.cells.size(); ++place) {
        SiblingMatrix::Cell& cell = matrix.cells[place];
        if (isEntailed[place])
            cell.state = PairState::Entailed;
        if (cell.isDecidable()) {
            decidable.push_back(*cell.proposal);
            cellOf.insert(cell.proposal->id, &cell);
        }
    }
    if (decidable.empty())
        return matrix;
    for (Proposal& proposal : learner.reconsider(reasoner, arguments, std::move(decidable), context)) {
        SiblingMatrix::Cell* cell = cellOf.value(proposal.id);
        cell->proposal = std::make_shared<const Proposal>(std::move(proposal));
    }
    return matrix;
}

const Learner& matrixLearner()
{
    return **std::ranges::find(allLearners(), idOf(ProposalKind::Disjointness),
                               [](const Learner* learner) { return learner->describe().id; });
}

} // namespace axiomat

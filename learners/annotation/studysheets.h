#pragma once

// The tables of an annotation study. Classes are IRIs in the columns class1 and class2, and names in name1 and name2.

#include "learners/annotation/packet.h"
#include "learners/annotation/returns.h"
#include "learners/annotation/sheet.h"
#include "model/annotation/gold.h"

namespace axiomat {

struct GoldAxioms;

/// readSample() and questionOfSample() read it back.
Sheet sampleSheet(const Names& names, const std::vector<SampledPair>& pairs, std::optional<Question> question = {});
/// A packet to fill in with a spreadsheet; mergeReturns() reads it back.
Sheet packetSheet(const Packet& packet);
/// A row for each returned file.
Sheet mergeSheet(const Merge& merge);

/// Every vote and ruling; mergeReturns() reads it back.
Sheet votesSheet(const Names& names, const std::vector<PairAnnotation>& annotations);
/// A row for each annotator: how many votes of each kind.
Sheet annotatorsSheet(const Ontology& ontology, Question question);
/// Rows for all pairs, siblings and the others: counts, mean agreement, kappa, alpha, and why any is undefined.
Sheet agreementSheet(const Ontology& ontology, Question question);
/// A row for each of these pairs, such as disagreements(), in their order: the counts, who said what, the ruling.
Sheet disagreementSheet(const Names& names, Question question, const std::vector<PairVotes>& pairs);
/// The sizes of the 50% and 100% sets, for all pairs, siblings and the others.
Sheet majoritySheet(const Ontology& ontology, Question question, int minVotes = 1);
/// With the columns class1, class2 and label, as training reads them.
Sheet goldSheet(const Names& names, const std::vector<GoldPair>& gold);
/// What applying a gold set comes to: a row for each pair in a conflict, then one for each that is accepted.
Sheet goldAxiomsSheet(const GoldAxioms& axioms);
/// The kinds of confusion.
Sheet confusionSheet();

} // namespace axiomat

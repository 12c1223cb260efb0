#pragma once

#include "model/review/decision.h"

#include <QPalette>
#include <functional>

namespace axiomat {

/// The decisions whose records are among these triples, such as those that a change adds or removes.
std::vector<Decision> decisionsIn(const Ontology& ontology, const std::vector<Triple>& triples);

/// Of the same records, only the proposals' ids and the rationales, which is far quicker. The triples are sorted.
QHash<QString, QString> rationalesIn(const Terms& terms, const std::vector<Triple>& triples);

/// As much of a proposal as its record keeps: the evidence has statements, but no features or contributions.
/// Throws Error if the record's axioms cannot be read.
Proposal proposalOf(const Decision& decision, const Names& names);

/// The axioms of a proposal or record, one a line, and only the first few about individuals. Text that is no axiom is
/// shown as it is.
QString axiomLines(const Names& names, QStringList axioms,
                   const std::function<QString(const Names&, const Axiom&)>& render);

/// The same in coloured Manchester syntax, as rich text.
QString axiomsHtml(const Names& names, QStringList axioms, const QPalette& palette);

/// What states a mapping, with the ends of the IRIs, since the two labels are often the same.
QString mappingAxiomHtml(const Ontology& ontology, const QStringList& axioms, const QPalette& palette);

} // namespace axiomat

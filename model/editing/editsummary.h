#pragma once

#include "model/storage/ontologyfile.h"

namespace axiomat {

/// A change in the words of OWL, for people to check.
struct EditSummary {
    std::vector<Axiom> removed;
    std::vector<Axiom> added;
    int reopened = 0; ///< how many decisions it takes back
};

EditSummary summaryOf(const Ontology& before, const ChangeSet& change);
int decisionsReopenedBy(const Ontology& before, const ChangeSet& change);

/// The class, property or individual that a change declares and labels; noTerm if there is none.
TermId entityMadeBy(const ChangeSet& change);

/// Throws Error if the change removes a statement from a file whose syntax is only read.
void checkCanBeSaved(const OntologyFile& file, const ChangeSet& change);

} // namespace axiomat

#pragma once

#include "model/owl/ontology.h"

namespace axiomat {

struct NewClasses {
    ChangeSet change;
    std::vector<TermId> classes; ///< one for each label
};

/// Declares and labels a class for each label, under `parent` unless that is noTerm or owl:Thing. IRIs and labels
/// follow those of the ontology's own classes: their namespace, numbers or way of joining words, language and first
/// letter. No IRI is one that the ontology or its imports use. Reads every class. Throws Error.
/// If there is a `nextIri`, that gives the IRIs.
NewClasses newClasses(const Ontology& ontology, const QStringList& labels, TermId parent,
                      const std::function<TermId()>& nextIri = {});

/// The IRIs that classes with these labels are to get, in the same style. Each follows from its label, not from the
/// other labels or their order, unless two would be the same. So numbers are not consecutive, but come from a digest.
std::vector<TermId> stableIris(const Ontology& ontology, const QStringList& labels);
/// The same for properties, whose names start with a small letter.
std::vector<TermId> stablePropertyIris(const Ontology& ontology, const QStringList& labels);

/// How an ontology's own classes are labelled.
struct LabelStyle {
    bool isCapital = false;
    std::string language = "en";

    /// Reads every class.
    static LabelStyle of(const Ontology& ontology);
    TermId literalFor(Terms& terms, const QString& label) const;
};

/// An ontology with nothing but its header. Throws Error unless `iri` is an absolute IRI.
OntologyPtr emptyOntology(const QString& iri);

} // namespace axiomat

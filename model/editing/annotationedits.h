#pragma once

// Edits of what is annotated on an entity or on the ontology's header. All throw Error for what cannot be done.

#include "model/owl/names.h"

namespace axiomat {

struct AnnotationChoice {
    QString name;
    TermId property;
};

/// The properties to annotate with: first "label", "definition", "synonym" and "comment", from OBO's vocabulary in an
/// ontology that uses it and else from SKOS; then other common ones and those that the ontology declares.
std::vector<AnnotationChoice> annotationChoices(const Names& names);
/// One of those by its name, or any property by a prefixed name or IRI.
TermId annotationPropertyNamed(const Names& names, const QString& name);

/// A text with a language tag, which may be empty. Without a tag it has the datatype of `like`, if that is a literal.
TermId textValue(Terms& terms, const QString& text, const QString& language, TermId like = noTerm);
/// An absolute IRI, which may be given in angle brackets or as a prefixed name.
TermId iriValue(const Ontology& ontology, const QString& text);

/// Also declares the property, if nothing has.
ChangeSet addAnnotation(const Ontology& ontology, const Triple& annotation);
ChangeSet removeAnnotation(const Ontology& ontology, const Triple& annotation);
/// Keeps what is annotated on the annotation, such as the sources of a definition.
ChangeSet replaceAnnotation(const Ontology& ontology, const Triple& old, const Triple& revised);

/// Changes the label that `names` shows, in its language, or gives the entity its first.
ChangeSet relabel(const Names& names, TermId entity, const QString& label);
/// Throws Error if another entity of the same kind has this label too, or goes by it for lack of one.
void checkLabelIsFree(const Ontology& ontology, TermId entity, TermId label);

} // namespace axiomat

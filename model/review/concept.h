#pragma once

#include "model/owl/newclasses.h"
#include "model/review/proposal.h"

namespace axiomat {

/// A discovered concept as the reviewer shapes it. Its axioms follow from it. All entities are full IRIs.
struct ConceptDraft {
    enum class Kind { Specialisation, Generalisation, Group, Composite };
    /// An assertion from one class's members to another's.
    struct Relation {
        QString subject;
        QString property;
        QString object;

        bool operator==(const Relation&) const = default;
    };
    /// A property that a composite brings, and the class that it leads to.
    struct Part {
        ClassOrTerm property;
        QString target;

        bool operator==(const Part&) const = default;
    };

    Kind kind = Kind::Specialisation;
    QString definition;      ///< a class expression in functional syntax; see definitionOf()
    bool isExact = true;     ///< whether the individuals are just those that meet the definition
    bool classifies = false; ///< whether accepting asserts the individuals even where the axioms imply them
    QStringList classes;     ///< the one specialised, those generalised, or a composite's key and then its fields
    QStringList individuals; ///< those that it covers, dropped ones included; of a composite, the keys
    QStringList dropped;     ///< the individuals and classes that the reviewer took out
    QStringList nearMisses;
    QStringList otherNames;     ///< further suggestions, best first
    QList<ClassOrTerm> parents; ///< direct, by the reasoner
    QList<ClassOrTerm> children;
    QList<Relation> relations; ///< of a composite, internal and external
    QList<Part> parts;

    bool operator==(const ConceptDraft&) const = default;
};

/// Throws Error for a proposal that is no concept, or was rebuilt from its record.
ConceptDraft conceptIn(const Proposal& proposal);
bool hasConcept(const Proposal& proposal);

/// Throws Error.
Expression definitionOf(Terms& terms, const ConceptDraft& draft);
/// Whether its members are classes: it generalises or combines them.
bool isOfClasses(const ConceptDraft& draft);
/// Those classes, or else the individuals; without the dropped ones.
QStringList membersOf(const ConceptDraft& draft);
/// Whether accepting states an equivalence: it is exact, no composite, and nothing is dropped.
bool isEquivalence(const ConceptDraft& draft);

/// It follows from the kind, classes and definition as they were found, and not from a name or an IRI.
QString conceptId(const ConceptDraft& draft);

/// Makes and revises proposals of concepts. Revising keeps the id, confidence and evidence. Making one reads every
/// class, so keep it for many. The ontology is the opened one, without ABoxes, and must outlive it.
class ConceptProposer {
public:
    /// The wholes of a composite get no IRI that `withAboxes` uses. That is the ontology with its ABoxes, if it has
    /// any.
    explicit ConceptProposer(const Ontology& ontology, OntologyPtr withAboxes = nullptr);

    /// With id, kind, subject, label and axioms. Entities that the ontology lacks are declared among them.
    Proposal propose(const ClassOrTerm& name, const ConceptDraft& draft) const;
    /// With the axioms of a changed draft, such as one with other `dropped` or `classifies`. Throws Error if no member
    /// is left, or a composite's key is dropped.
    Proposal revised(Proposal proposal, const ConceptDraft& draft) const;
    /// With this label, and the IRI that goes with it. Throws Error for one that cannot name a class.
    Proposal renamed(Proposal proposal, const QString& label) const;
    /// Exactly defined by this expression, which these individuals meet.
    Proposal redefined(Proposal proposal, const Expression& definition, const QStringList& individuals) const;

private:
    const Ontology* m_ontology;
    OntologyPtr m_withAboxes;
    LabelStyle m_style;
};

} // namespace axiomat

#pragma once

#include "model/owl/ontology.h"

#include <QHash>
#include <optional>
#include <unordered_map>

namespace axiomat {

/// ROBOT takes web addresses and some URNs. Those of our own vocabulary, which have a "#", are not among them.
bool isIriForRobot(std::string_view iri);

/// What a ROBOT template calls entities. ROBOT knows those in an expression only by name: from the template's last
/// label column, or by a label or the end of an IRI in its input ontology. It takes a name that several entities have
/// for any one of them, so such a name is never used. The ontology must outlive this.
class RobotNames {
public:
    /// Reads the whole graph.
    RobotNames(const Ontology& ontology, const std::vector<Expression>& entities);

    /// That of most labels. Its column must be the last of the label columns.
    const std::string& mainLanguage() const { return m_mainLanguage; }
    /// The rdfs:label for the entity's rows; noTerm if it has none.
    TermId labelOf(TermId entity) const { return m_labels.value(entity); }

    /// Without quotation marks; none if no name is the entity's alone.
    std::optional<QString> nameOf(TermId entity);
    /// The cell for a class expression or a property; none if ROBOT would not read it as this one.
    std::optional<QString> cellFor(const Expression& expression);
    /// Whether a name was given out that ROBOT finds only in the input ontology.
    bool needsOntology() const { return m_needsOntology; }

private:
    void countBearers();
    bool isOwnName(TermId entity, std::string_view name) const;
    bool isNamedInTemplate(TermId entity) const;

    const Ontology& m_ontology;
    std::string m_mainLanguage;
    QHash<TermId, TermId> m_labels;
    std::unordered_map<std::string_view, std::vector<TermId>> m_bearers; ///< of each name that might be used; up to two
    bool m_needsOntology = false;
};

} // namespace axiomat

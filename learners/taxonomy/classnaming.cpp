#include "learners/taxonomy/classnaming.h"

#include "learners/keyphrases/phraseclasses.h"
#include "learners/taxonomy/termlist.h"
#include "model/base/strings.h"

namespace axiomat {

ClassNaming::ClassNaming(const Ontology& ontology, Progress progress)
    : m_ontology(ontology), m_progress(std::move(progress))
{
}

void ClassNaming::readNames()
{
    const Terms& terms = m_ontology.terms();
    std::vector<TermId> classes = m_ontology.classes();
    std::ranges::sort(classes, std::greater(), [&](TermId cls) { return terms.text(cls); });
    // A later name replaces an earlier one.
    for (const bool isObsolete : {true, false}) {
        for (const TermId cls : classes) {
            if (m_ontology.isDeprecated(cls) == isObsolete)
                m_byKey[termKey(toQString(localName(terms.text(cls))))] = cls;
        }
        for (const TermId cls : classes) {
            m_progress.checkStop();
            for (const TermId property : {"skos:prefLabel"_term, "rdfs:label"_term}) {
                for (const TermId label : m_ontology.graph().objects(cls, property)) {
                    if (m_ontology.isDeprecated(cls) == isObsolete)
                        m_byKey[termKey(terms.string(label))] = cls;
                }
            }
        }
    }
}

TermId ClassNaming::classOf(const QString& term)
{
    if (m_ontology.classes().empty())
        return noTerm;
    if (const TermId cls = m_ontology.terms().findIri(term); m_ontology.isClass(cls))
        return cls;
    if (m_byKey.isEmpty())
        readNames();
    const TermId exact = m_byKey.value(termKey(term), noTerm);
    if (exact != noTerm && !m_ontology.isDeprecated(exact))
        return exact;
    if (!m_matcher)
        m_matcher = std::make_unique<ClassMatcher>(m_ontology, m_progress);
    // The matcher passes over symbols, and "C++" is not "C".
    const TermId loose = term.endsWith('+') || term.endsWith('#') ? noTerm : classNamedBy(term, *m_matcher);
    return loose != noTerm ? loose : exact;
}

} // namespace axiomat

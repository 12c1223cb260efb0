#include "learners/annotation/classfinder.h"

#include "model/base/strings.h"

namespace axiomat {

TermId ClassFinder::find(const QString& name)
{
    if (const auto known = m_found.constFind(name); known != m_found.constEnd())
        return *known;
    const Ontology& ontology = m_names.ontology();
    TermId cls = ontology.terms().findIri(name);
    if (!ontology.isClass(cls)) {
        cls = withSpelling(name);
        const bool isIri = name.startsWith("urn:") || (name.contains(":/") && !name.startsWith('<'));
        if (!cls && !isIri)
            cls = m_names.findClass(name);
    }
    return m_found[name] = cls;
}

TermId ClassFinder::withSpelling(const QString& name)
{
    const Ontology& ontology = m_names.ontology();
    if (m_spellings.isEmpty()) {
        for (const TermId cls : ontology.classes()) {
            QStringList spellings{toQString(localName(ontology.terms().text(cls)))};
            for (const TermId property : {"rdfs:label"_term, "skos:prefLabel"_term}) {
                for (const TermId label : ontology.graph().objects(cls, property))
                    spellings << ontology.terms().string(label);
            }
            for (const QString& spelling : spellings) {
                const QString key = spelling.toCaseFolded();
                m_spellings.insert(key, m_spellings.value(key, cls) == cls ? cls : noTerm);
            }
        }
    }
    return m_spellings.value(name.toCaseFolded(), noTerm);
}

} // namespace axiomat

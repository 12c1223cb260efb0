#include "model/owl/lookup.h"

#include "model/base/strings.h"

namespace axiomat {
namespace {

QString composed(const QString& text)
{
    return text.normalized(QString::NormalizationForm_C);
}

QString unquoted(const QString& name)
{
    const QString text = name.trimmed();
    const bool isQuoted = text.size() > 2 && QStringList{"<>", "''"}.contains(QString(text.front()) + text.back());
    return isQuoted ? text.sliced(1, text.size() - 2) : text;
}

} // namespace

std::vector<TermId> termsSpelled(const Ontology& ontology, const QString& name)
{
    const QString wanted = unquoted(name);
    QStringList iris{wanted};
    const qsizetype colon = wanted.indexOf(':');
    const Prefixes& prefixes = ontology.context().prefixes;
    if (const auto bound = prefixes.find(wanted.left(colon).toStdString()); colon >= 0 && bound != prefixes.end())
        iris << toQString(bound->second) + wanted.sliced(colon + 1);
    iris << "http://purl.obolibrary.org/obo/" + QString(wanted).replace(':', '_');
    std::vector<TermId> found;
    for (const QString& iri : iris) {
        for (const QString& form : {iri, composed(iri), iri.normalized(QString::NormalizationForm_D)}) {
            if (const TermId term = ontology.terms().findIri(form); term != noTerm)
                found.push_back(term);
        }
    }
    return found;
}

std::vector<TermId> entitiesCalled(const Names& names, const QString& name, const std::vector<TermId>& candidates)
{
    const Terms& terms = names.ontology().terms();
    const QString wanted = composed(unquoted(name));
    std::vector<TermId> exact;
    std::vector<TermId> loose;
    for (const TermId entity : candidates) {
        QStringList spellings{composed(toQString(localName(terms.text(entity))))};
        for (const TermId property : {"rdfs:label"_term, "skos:prefLabel"_term}) {
            for (const TermId value : names.ontology().graph().objects(entity, property))
                spellings << composed(terms.string(value).simplified());
        }
        spellings << composed(names.label(entity));
        if (spellings.contains(wanted, Qt::CaseInsensitive))
            (spellings.contains(wanted) ? exact : loose).push_back(entity);
    }
    return exact.empty() ? loose : exact;
}

} // namespace axiomat

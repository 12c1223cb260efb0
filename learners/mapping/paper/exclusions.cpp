#include "learners/mapping/paper/exclusions.h"

#include "model/base/tr.h"

#include <QFileInfo>

namespace axiomat {
namespace {

bool isNamed(const Exemplar& exemplar, const QString& name)
{
    return exemplar.document() == name || exemplar.document() == QFileInfo(name).absoluteFilePath() ||
           exemplar.document().endsWith('/' + name) || exemplar.passage.title.compare(name, Qt::CaseInsensitive) == 0;
}

std::vector<const Exemplar*> namedBy(const ExemplarCollection& collection, const QString& line)
{
    const QString document = line.section('|', 1).trimmed();
    if (document.isEmpty())
        throw Error(Tr::tr("An exemplar to exclude is written CLASS|DOCUMENT, not “%1”.").arg(line));
    std::vector<const Exemplar*> named;
    for (const Side side : {Side::Source, Side::Target}) {
        TermId cls = noTerm;
        try {
            cls = Names(collection.ontology(side)).findClass(line.section('|', 0, 0).trimmed());
        } catch (const Error&) {
            continue; // it may be a class of the other side
        }
        for (const Exemplar& exemplar : collection.of(side, cls).exemplars) {
            if (isNamed(exemplar, document))
                named.push_back(&exemplar);
        }
    }
    if (named.empty())
        throw Error(Tr::tr("“%1” cannot be excluded: no class of that name has such an exemplar.").arg(line));
    return named;
}

} // namespace

std::set<const Exemplar*> exemplarsNamedBy(const ExemplarCollection& collection, const QStringList& lines)
{
    std::set<const Exemplar*> named;
    for (const QString& line : lines) {
        for (const Exemplar* exemplar : namedBy(collection, line))
            named.insert(exemplar);
    }
    return named;
}

QStringList withExclusion(const ExemplarCollection& collection, const QStringList& lines, Side side, TermId cls,
                          const Exemplar& exemplar, bool isExcluded)
{
    const QString own = collection.ontology(side).terms().string(cls) + '|' + exemplar.document();
    QStringList changed = lines;
    if (isExcluded)
        return changed << own;
    changed.removeIf([&](const QString& line) { return exemplarsNamedBy(collection, {line}).contains(&exemplar); });
    return changed;
}

} // namespace axiomat

#include "model/exchange/curiemap.h"

#include "model/base/error.h"
#include "model/base/strings.h"
#include "model/base/tr.h"
#include "model/rdf/terms.h"

#include <QRegularExpression>

namespace axiomat {
namespace {

const QMap<QString, QString>& builtIn()
{
    static const QMap<QString, QString> spaces{{"linkml", "https://w3id.org/linkml/"},
                                               {"owl", "http://www.w3.org/2002/07/owl#"},
                                               {"rdf", "http://www.w3.org/1999/02/22-rdf-syntax-ns#"},
                                               {"rdfs", "http://www.w3.org/2000/01/rdf-schema#"},
                                               {"semapv", "https://w3id.org/semapv/vocab/"},
                                               {"skos", "http://www.w3.org/2004/02/skos/core#"},
                                               {"sssom", "https://w3id.org/sssom/"},
                                               {"xsd", "http://www.w3.org/2001/XMLSchema#"}};
    return spaces;
}

QString nameFor(const QString& space, const Prefixes& preferred)
{
    static const QRegularExpression word("[A-Za-z][A-Za-z0-9]*");
    static const QStringList noise{"http", "https", "urn", "www", "org", "com", "net", "owl",
                                   "rdf",  "ttl",   "xml", "n3",  "nt",  "ofn", "owx", "omn"};
    const std::string wanted = space.toStdString();
    for (const auto& [prefix, each] : preferred) {
        if (each == wanted && isPlainName(prefix) && prefix.front() >= 'A')
            return toQString(prefix);
    }
    QString name = "ns";
    for (const QRegularExpressionMatch& match : word.globalMatch(space)) {
        if (!noise.contains(match.captured()))
            name = match.captured();
    }
    return name;
}

} // namespace

void CurieMap::declare(const QString& prefix, const QString& space)
{
    if (!builtIn().contains(prefix)) {
        m_spaces[prefix] = space;
        m_prefixes[space] = prefix;
    } else if (builtIn()[prefix] != space) {
        throw Error(Tr::tr("The prefix “%1” is built in, and must stand for %2.").arg(prefix, builtIn()[prefix]));
    }
}

QString CurieMap::expanded(const QString& curie, qint64 line) const
{
    const qsizetype colon = curie.indexOf(':');
    if (colon < 0 || QStringView(curie).sliced(colon).startsWith(u"://"))
        throw Error(Tr::tr("SSSOM wants identifiers in the form prefix:name, which “%1” is not.").arg(curie), {}, line);
    const QString prefix = curie.first(colon);
    const QString space = m_spaces.value(prefix, builtIn().value(prefix));
    if (space.isEmpty())
        throw Error(Tr::tr("The prefix of “%1” is not declared under curie_map.").arg(curie), {}, line);
    return space + curie.sliced(colon + 1);
}

QString CurieMap::compressed(const QString& iri, const Prefixes& preferred)
{
    static const QRegularExpression obo(R"(^http://purl\.obolibrary\.org/obo/[A-Za-z][A-Za-z0-9]*_(?=\w+$))");
    const QRegularExpressionMatch id = obo.match(iri);
    const QString space = id.hasMatch() ? id.captured() : iri.chopped(toQString(localName(iri.toStdString())).size());
    if (space.isEmpty())
        throw Error(Tr::tr("“%1” is no full IRI.").arg(iri));
    QString prefix = m_prefixes.value(space, builtIn().key(space));
    if (prefix.isEmpty()) {
        const QString name = nameFor(space, preferred);
        prefix = name;
        for (qsizetype number = m_spaces.size() + 1; m_spaces.contains(prefix) || builtIn().contains(prefix); ++number)
            prefix = name + QString::number(number);
        declare(prefix, space);
    }
    return prefix + ':' + iri.sliced(space.size());
}

} // namespace axiomat

#include "model/exchange/alignment.h"

#include "model/base/strings.h"
#include "model/base/tr.h"
#include "model/syntax/xml/xmlscanner.h"
#include "model/syntax/xml/xmltext.h"

#include <QXmlStreamReader>

namespace axiomat {
namespace {

bool isNamed(QStringView qualified, QStringView name)
{
    return qualified.sliced(qualified.indexOf(':') + 1).compare(name, Qt::CaseInsensitive) == 0;
}

QString textIn(QXmlStreamReader& xml)
{
    return xml.readElementText(QXmlStreamReader::SkipChildElements).trimmed();
}

QString entityIn(QXmlStreamReader& xml)
{
    QString resource;
    for (const QXmlStreamAttribute& attribute : xml.attributes()) {
        if (isNamed(attribute.qualifiedName(), u"resource"))
            resource = attribute.value().trimmed().toString();
    }
    const QString text = textIn(xml);
    return resource.isEmpty() ? text : resource;
}

void readCell(QXmlStreamReader& xml, MappingSet& set)
{
    const qint64 line = xml.lineNumber();
    Correspondence row;
    QString sign;
    while (xml.readNextStartElement()) {
        const QStringView name = xml.qualifiedName();
        if (isNamed(name, u"entity1"))
            row.mapping.subject.iri = entityIn(xml);
        else if (isNamed(name, u"entity2"))
            row.mapping.object.iri = entityIn(xml);
        else if (isNamed(name, u"relation"))
            sign = textIn(xml);
        else if (isNamed(name, u"measure"))
            row.confidence = confidenceIn(textIn(xml), line);
        else
            xml.skipCurrentElement();
    }
    if (xml.hasError())
        return;
    if (row.mapping.subject.iri.isEmpty() || row.mapping.object.iri.isEmpty())
        throw Error(Tr::tr("The cell does not name both entity1 and entity2 by an IRI."), {}, line);
    const std::optional<MatchRelation> relation = relationWithSign(sign);
    if (!relation)
        return set.omissions.add(unknownRelationReason(), sign);
    row.mapping.relation = *relation;
    set.rows.push_back(std::move(row));
}

void appendOntology(std::string& out, const char* element, QString iri, const QString& anEntity)
{
    if (iri.isEmpty())
        iri = anEntity.chopped(toQString(localName(anEntity.toStdString())).size());
    append(out, "  <", element, ">\n    <Ontology");
    appendXmlAttribute(out, "rdf:about", iri.toStdString());
    out += ">\n      <location>";
    appendXmlText(out, iri.toStdString());
    append(out, "</location>\n    </Ontology>\n  </", element, ">\n");
}

void appendCell(std::string& out, const Correspondence& row)
{
    out += "  <map>\n    <Cell>\n      <entity1";
    appendXmlAttribute(out, "rdf:resource", row.mapping.subject.iri.toStdString());
    out += "/>\n      <entity2";
    appendXmlAttribute(out, "rdf:resource", row.mapping.object.iri.toStdString());
    out += "/>\n      <relation>";
    appendXmlText(out, signOf(row.mapping.relation).toStdString());
    append(out, "</relation>\n      <measure rdf:datatype=\"http://www.w3.org/2001/XMLSchema#float\">",
           confidenceText(row.confidence.value_or(1)).toStdString(), "</measure>\n    </Cell>\n  </map>\n");
}

} // namespace

MappingSet parseAlignment(const QByteArray& utf8, const Progress& progress)
{
    const std::string text = withoutXmlDeclaration(viewOf(utf8));
    outlineXml(text); // for its limits on entities and nesting
    QXmlStreamReader xml(QByteArray::fromStdString(text));
    xml.setNamespaceProcessing(false);
    MappingSet set;
    bool isAlignment = false;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        progress.checkStop();
        if (isNamed(xml.qualifiedName(), u"Alignment"))
            isAlignment = true;
        else if (isAlignment && isNamed(xml.qualifiedName(), u"Cell"))
            readCell(xml, set);
        else if (isAlignment && isNamed(xml.qualifiedName(), u"level") && textIn(xml).startsWith('2'))
            throw Error(Tr::tr("Alignments of level 2, such as EDOAL, map expressions and are not supported."), {},
                        xml.lineNumber());
    }
    if (xml.hasError())
        throw Error(xml.errorString(), {}, xml.lineNumber());
    if (!isAlignment)
        throw Error(Tr::tr("This XML has no Alignment element."));
    return set;
}

QByteArray alignmentText(const MappingSet& set, const MappingHeader& header, Omissions& omissions)
{
    std::string cells;
    QSet<QString> subjects;
    QSet<QString> objects;
    qsizetype count = 0;
    for (const Correspondence& row : set.rows) {
        if (row.isRejected || row.mapping.relation == MatchRelation::Close) {
            omissions.add(Tr::tr("with a rejection or a close match, which SSSOM can hold but this format cannot"));
            continue;
        }
        appendCell(cells, row);
        subjects << row.mapping.subject.iri;
        objects << row.mapping.object.iri;
        ++count;
    }
    std::string out = "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n"
                      "<rdf:RDF xmlns=\"http://knowledgeweb.semanticweb.org/heterogeneity/alignment#\"\n"
                      "         xmlns:rdf=\"http://www.w3.org/1999/02/22-rdf-syntax-ns#\">\n"
                      "<Alignment>\n  <xml>yes</xml>\n  <level>0</level>\n";
    append(out, "  <type>", subjects.size() == count && objects.size() == count ? "??" : "**", "</type>\n");
    const Mapping first = set.rows.empty() ? Mapping() : set.rows.front().mapping;
    appendOntology(out, "onto1", header.sourceOntology, first.subject.iri);
    appendOntology(out, "onto2", header.targetOntology, first.object.iri);
    append(out, cells, "</Alignment>\n</rdf:RDF>\n");
    return QByteArray::fromStdString(out);
}

} // namespace axiomat

#pragma once

#include <QByteArray>

namespace axiomat::test {

/// The body of a Turtle document with a header and `count` classes :C0, :C1, …, each with a definition and up to five
/// children, and the obsolete class :Old.
inline QByteArray studyOntology(int count)
{
    QByteArray text = "<http://example.org/zoo> a owl:Ontology .\n"
                      ":Old a owl:Class ; rdfs:subClassOf :C0 ; owl:deprecated true .\n";
    for (int index = 0; index < count; ++index) {
        const QByteArray number = QByteArray::number(index);
        text += ":C" + number + " a owl:Class ; rdfs:comment \"=The kind numbered " + number + "\"";
        text +=
            index == 0 ? QByteArray(" .\n") : " ; rdfs:subClassOf :C" + QByteArray::number((index - 1) / 5) + " .\n";
    }
    return text;
}

} // namespace axiomat::test

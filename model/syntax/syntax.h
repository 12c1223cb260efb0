#pragma once

#include <QStringList>
#include <span>

namespace axiomat {

class Format;

enum class Syntax { RdfXml, Turtle, NTriples, OwlXml, Functional, Manchester, Obo };

struct SyntaxInfo {
    Syntax syntax;
    QString id;             ///< for scripts, such as "rdfxml"
    QString name;           ///< for people, such as "RDF/XML"
    QStringList extensions; ///< without the dot, the usual one first
    const Format* format;
    bool writable = true;
};

std::span<const SyntaxInfo> allSyntaxes();
const SyntaxInfo& infoOf(Syntax syntax);

/// Whether a path ends in ".gz", after the extension of its syntax.
bool hasGzipName(const QString& path);

/// The syntax to write to a path, by its extension. Throws Error.
Syntax syntaxToWrite(const QString& path);

/// The syntax of a document, by its content. Throws Error for what is no ontology.
Syntax detectSyntax(std::string_view text);

} // namespace axiomat

#pragma once

#include "model/syntax/format.h"

namespace axiomat {

/// The place and name of an XML document's root element.
struct XmlRoot {
    Span startTag;
    std::string_view name; ///< with its prefix; empty if there is no root
    bool isEmpty = false;  ///< written as `<name/>`

    std::string_view localName() const { return name.substr(name.find(':') + 1); }
};

XmlRoot findXmlRoot(std::string_view text);

/// The encoding that an XML declaration names; empty if none.
QByteArray declaredXmlCharset(QByteArrayView bytes);

/// The text with its XML declaration blanked out, since the encoding that it names is no longer the text's.
std::string withoutXmlDeclaration(std::string_view text);

/// The children of the root as statements, and all up to the root's start tag as the directive.
/// Throws Error for nesting or entities past the limits, and for external entities, which are never read.
Outline outlineXml(std::string_view text);

/// The document with `<root/>` written as `<root></root>`; empty if its root is not written so.
std::string withRootOpened(std::string_view text);

} // namespace axiomat

#pragma once

#include "learners/corpus/extraction.h"

#include <QByteArray>

namespace axiomat {

/// The charset that a page declares; empty if none, or if its bytes must be read in another.
QByteArray declaredCharset(const QByteArray& html);

/// The main content of a page, without code, navigation, citation marks and reference lists. Throws Error.
ExtractedText readHtml(std::string_view utf8);

} // namespace axiomat

#pragma once

#include "model/exchange/mappingset.h"

namespace axiomat {

/// Whether a UTF-8 text has the header row of SSSOM/TSV.
bool isSssom(const QByteArray& text);
/// `sideMetadata` is the YAML to use if the text has none. Throws Error with the line.
MappingSet parseSssom(const QByteArray& text, const QByteArray& sideMetadata, const Progress& progress = {});
/// SSSOM/TSV 1.0 in its canonical form. Without an id, the set gets one from its content. Throws Error.
QByteArray sssomText(const MappingSet& set, const MappingHeader& header);

} // namespace axiomat

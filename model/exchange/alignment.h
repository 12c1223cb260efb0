#pragma once

#include "model/exchange/mappingset.h"

namespace axiomat {

/// Reads level 0 as plain XML by local names, since published files are seldom valid RDF. Throws Error with the line.
MappingSet parseAlignment(const QByteArray& utf8, const Progress& progress = {});
/// The format has no close matches and no rejections; those are added to `omissions`. Throws Error.
QByteArray alignmentText(const MappingSet& set, const MappingHeader& header, Omissions& omissions);

} // namespace axiomat

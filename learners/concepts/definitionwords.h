#pragma once

#include "model/owl/names.h"

namespace axiomat {

/// A class expression as a short noun phrase, such as "male with child". It is English, like the words of WordNet.
/// `genus` is the noun where the definition names no class.
QString wordsForDefinition(const Names& names, const Expression& definition, const QString& genus = "thing");

} // namespace axiomat

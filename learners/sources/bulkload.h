#pragma once

#include "learners/sources/consent.h"
#include "learners/sources/settings.h"

namespace axiomat {

/// The documents to load, and the shards of a new index.
std::vector<Parameter> loadParameters();

/// Puts the cleaned documents of a corpus into the index of an OpenSearch source, after consent. It creates a missing
/// index, replaces what it loaded from the same files before, and forgets the source's saved replies.
/// `arguments` are resolved. Gives what to tell the user. Throws Error and Cancelled.
QString loadCorpus(const SourceSettings& settings, const Arguments& arguments, const AskConsent& askConsent,
                   const Progress& progress);

} // namespace axiomat

#pragma once

#include "learners/corpus/corpus.h"
#include "model/owl/names.h"

namespace axiomat {

struct MissingClass {
    TermId cls;
    QString label;
};

/// The classes that no document mentions, by label. Deprecated and built-in ones are left out.
std::vector<MissingClass> classesMissingFrom(const Corpus& corpus, const Names& names, const Progress& progress);

} // namespace axiomat

#pragma once

#include "learners/core/parameter.h"
#include "learners/corpus/corpus.h"

namespace axiomat {

/// What narrows every query: section 2.2 of Damaševičius 2009. What is empty does not restrict.
struct Restrictions {
    static std::vector<Parameter> parameters();
    /// From resolved arguments.
    static Restrictions of(const Arguments& arguments);

    QString site;             ///< a folder's name or path
    bool inTitle = false;     ///< the terms must stand in the title
    QStringList contextWords; ///< a document must have one of them
    QStringList fileTypes;    ///< extensions, without the dot
};

/// For each document, whether it passes the restrictions of site, context and type. Throws Error if none does.
std::vector<bool> admittedDocuments(const Corpus& corpus, const Restrictions& restrictions);

} // namespace axiomat

#pragma once

#include <QStringList>

namespace axiomat {

/// The folders and files that the user chose as the corpus of the ontology at this path.
QStringList rememberedCorpus(const QString& ontologyPath);
void rememberCorpus(const QString& ontologyPath, const QStringList& paths);

} // namespace axiomat

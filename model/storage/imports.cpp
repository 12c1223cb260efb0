#include "model/storage/imports.h"

namespace axiomat {

void readImports(const QString&, const Graph& own, OntologyContext& context, std::vector<Diagnostic>&, const Progress&)
{
    for (const Triple& import : own.withPredicate("owl:imports"_term))
        context.missingImports << own.terms().string(import.object);
}

} // namespace axiomat

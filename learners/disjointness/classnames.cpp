#include "learners/disjointness/classnames.h"

#include "learners/text/words.h"
#include "model/base/parallel.h"
#include "model/base/strings.h"
#include "model/owl/names.h"

namespace axiomat {

namespace {

QString englishName(const Names& names, TermId cls)
{
    const Terms& terms = names.ontology().terms();
    if (const TermId label = names.labelLiteral(cls)) {
        const QString language = toQString(terms.language(label)).section('-', 0, 0).toLower();
        if (language.isEmpty() || language == "en")
            return terms.string(label);
    }
    return toQString(localName(terms.text(cls)));
}

} // namespace

std::vector<QStringList> englishNamesOf(const ClassFacts& facts)
{
    const Names names(facts.ontology(), {"en"});
    std::vector<QStringList> words(facts.taxonomy().size());
    parallelFor(words.size(), [&](std::size_t node) {
        words[node] = wordsOf(englishName(names, facts.classOf(static_cast<Taxonomy::Node>(node))));
    });
    return words;
}

} // namespace axiomat

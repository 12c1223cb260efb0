#include "learners/disjointness/options.h"

#include "learners/core/commonparameters.h"
#include "model/base/tr.h"

namespace axiomat {

std::vector<Parameter> evidenceParameters()
{
    Parameter corpus = corpusParameter();
    corpus.help = Tr::tr("Optional: texts about the domain, as plain text, Markdown, HTML, PDF or JSON Lines.");
    corpus.optional = corpus.advanced = true;
    Parameter without = withoutParameter(featureFamilies());
    without.choices.push_back({"answers", Tr::tr("Earlier answers")});
    return {corpus,
            {.id = "tags",
             .label = Tr::tr("Tags"),
             .help = Tr::tr("A folksonomy: a table with the columns resource and tag."),
             .kind = Parameter::Kind::File,
             .defaultValue = QString(),
             .emptyText = Tr::tr("None"),
             .fileFilter = Tr::tr("Tables (*.tsv *.csv *.txt)"),
             .advanced = true},
            without};
}

EvidenceSources sourcesOf(const Arguments& arguments, std::shared_ptr<const Corpus> corpus)
{
    return {std::move(corpus), arguments["tags"].toString(), arguments["without"].toStringList()};
}

bool learnsFromAnswers(const Arguments& arguments)
{
    return !wantsPaperMethod(arguments) && !arguments["without"].toStringList().contains("answers");
}

bool usesFeature(const Arguments& arguments, const CataloguedFeature& feature)
{
    if (arguments["without"].toStringList().contains(feature.family) ||
        (feature.family == "text" && arguments["corpus"].toStringList().isEmpty()) ||
        (feature.family == "tags" && arguments["tags"].toString().isEmpty()))
        return false;
    return wantsPaperMethod(arguments) ? feature.inPaper
                                       : feature.inDefault && feature.speaks != PairFeature::Speaks::Unused;
}

} // namespace axiomat

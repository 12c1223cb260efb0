#include "learners/mapping/paper/settings.h"

#include "learners/core/commonparameters.h"
#include "learners/mapping/paper/paper.h"
#include "model/base/tr.h"

namespace axiomat {
namespace {

using Kind = Parameter::Kind;

Parameter foldersParameter(const QString& id, const QString& label, const QString& help)
{
    return {.id = id,
            .label = label,
            .help = help,
            .kind = Kind::Corpus,
            .defaultValue = QStringList(),
            .advanced = true,
            .optional = true};
}

// The choices of these three are in the order of their enumerations.

Parameter queryParameter()
{
    return {.id = "query",
            .label = Tr::tr("Search for"),
            .help = Tr::tr("What joins a class's name in the search for its exemplars."),
            .kind = Kind::Choice,
            .defaultValue = "path",
            .choices = {{"path", Tr::tr("The path from the root")},
                        {"parent", Tr::tr("The class and its parent")},
                        {"properties", Tr::tr("The path and the properties")}},
            .advanced = true};
}

Parameter unitParameter()
{
    return {.id = "text-unit",
            .label = Tr::tr("Read"),
            .help = Tr::tr("What is kept of each exemplar."),
            .kind = Kind::Choice,
            .defaultValue = "sentences",
            .choices = {{"whole", Tr::tr("The whole text")},
                        {"sentences", Tr::tr("Sentences with a keyword")},
                        {"paragraphs", Tr::tr("Paragraphs with a keyword")}},
            .advanced = true};
}

Parameter classifierParameter()
{
    return {.id = "classifier",
            .label = Tr::tr("Tell apart"),
            .help = Tr::tr("The categories that exemplars are sorted into."),
            .kind = Kind::Choice,
            .defaultValue = "leaves",
            .choices = {{"leaves", Tr::tr("The leaf classes")},
                        {"complement", Tr::tr("Each class and all others")},
                        {"siblings", Tr::tr("Each class and the rest of its parent")}},
            .advanced = true};
}

template <typename Enumeration>
Enumeration chosen(const Parameter& parameter, const Arguments& arguments)
{
    return Enumeration(choiceIds(parameter).indexOf(arguments[parameter.id].toString()));
}

} // namespace

std::vector<Parameter> exemplarParameters()
{
    Parameter corpus = corpusParameter();
    corpus.optional = true;
    corpus.emptyText = Tr::tr("Without documents, which is much faster");
    return {corpus,
            foldersParameter("source-exemplars", Tr::tr("Exemplars, this ontology"),
                             Tr::tr("A folder with a subfolder of texts for each class of the open ontology.")),
            foldersParameter("target-exemplars", Tr::tr("Exemplars, the other"),
                             Tr::tr("A folder with a subfolder of texts for each class of the other ontology.")),
            queryParameter(),
            {.id = "exemplars-per-class",
             .label = Tr::tr("Exemplars a class"),
             .help = Tr::tr("How many documents the search takes for each class."),
             .kind = Kind::Integer,
             .defaultValue = qlonglong{20},
             .minimum = 1,
             .maximum = 200,
             .advanced = true},
            unitParameter(),
            {.id = "one-sense",
             .label = Tr::tr("Keep one sense"),
             .help = Tr::tr("Cluster the exemplars of each class, and keep the cluster that fits its query."),
             .kind = Kind::Flag,
             .defaultValue = false,
             .advanced = true},
            classifierParameter(),
            {.id = exclusionsId,
             .label = Tr::tr("Excluded exemplars"),
             .help = Tr::tr("Each is CLASS|DOCUMENT, the document given by its path or title."),
             .kind = Kind::Lines,
             .defaultValue = QStringList(),
             .advanced = true}};
}

bool namesExemplars(const Arguments& arguments)
{
    return !(arguments["corpus"].toStringList() + arguments["source-exemplars"].toStringList() +
             arguments["target-exemplars"].toStringList())
                .isEmpty();
}

ExemplarSettings::ExemplarSettings(const Arguments& arguments)
    : sourceFolders(arguments["source-exemplars"].toStringList()),
      targetFolders(arguments["target-exemplars"].toStringList()),
      query(chosen<QueryStyle>(queryParameter(), arguments)), unit(chosen<TextUnit>(unitParameter(), arguments)),
      classifier(chosen<ExemplarClassifier>(classifierParameter(), arguments)),
      perClass(arguments["exemplars-per-class"].toUInt()), keepsOneSense(arguments["one-sense"].toBool()),
      seed(arguments.value("seed", 1).toUInt()), exclusions(arguments[exclusionsId].toStringList())
{
}

} // namespace axiomat

#include "learners/taxonomy/taxonomylearner.h"

#include "learners/core/commonparameters.h"
#include "learners/core/sourceinput.h"
#include "learners/taxonomy/arrangement.h"
#include "learners/taxonomy/pairrating.h"
#include "learners/taxonomy/trainingpairs.h"
#include "learners/text/words.h"
#include "model/base/tr.h"

namespace axiomat {
namespace {

using Kind = Parameter::Kind;

Parameter documentsParameter()
{
    Parameter corpus = corpusParameter();
    corpus.help = Tr::tr("Optional: texts about the domain, as plain text, Markdown, HTML, PDF or JSON Lines.");
    corpus.optional = true;
    return corpus;
}

Parameter trainParameter()
{
    return {.id = "train",
            .label = Tr::tr("Known pairs"),
            .help = Tr::tr("A table to learn from, with the columns child, parent and label (+ or -)."),
            .kind = Kind::File,
            .defaultValue = QString(),
            .emptyText = Tr::tr("None"),
            .fileFilter = Tr::tr("Tables (*.tsv *.csv *.txt)"),
            .advanced = true};
}

std::vector<Parameter> taskParameters()
{
    return {{.id = "term",
             .label = Tr::tr("Terms"),
             .help = Tr::tr("What to place. Without terms, it looks for links that the classes lack."),
             .kind = Kind::Lines,
             .defaultValue = QStringList(),
             .emptyText = Tr::tr("Type or paste one term a line")},
            {.id = "terms",
             .label = Tr::tr("List of terms"),
             .help = Tr::tr("A file with one term a line, or a table with a column “term”."),
             .kind = Kind::File,
             .defaultValue = QString(),
             .emptyText = Tr::tr("None"),
             .fileFilter = Tr::tr("Lists (*.txt *.tsv *.csv);;All files (*)")},
            {.id = "root",
             .label = Tr::tr("Top term"),
             .help = Tr::tr("The term or class that all the others are kinds of."),
             .kind = Kind::Text,
             .defaultValue = QString(),
             .emptyText = Tr::tr("None")},
            {.id = "branch",
             .label = Tr::tr("Branch"),
             .help = Tr::tr("Use only this class and those below it."),
             .kind = Kind::ClassName,
             .defaultValue = QString(),
             .emptyText = Tr::tr("Whole ontology")}};
}

/// A hierarchy is wanted whole, and each method has its own scale of confidence.
std::vector<Parameter> wholeHierarchyParameters()
{
    std::vector<Parameter> parameters = commonParameters(0);
    for (Parameter& parameter : parameters) {
        parameter.advanced = true;
        if (parameter.id == "limit")
            parameter.defaultValue = qlonglong{0};
        if (parameter.id == "min-confidence") {
            parameter.defaultValue = QString();
            parameter.emptyText = Tr::tr("The method’s own");
        }
    }
    return parameters;
}

std::vector<Parameter> joined(std::initializer_list<std::vector<Parameter>> lists)
{
    std::vector<Parameter> all;
    for (const std::vector<Parameter>& list : lists)
        all.insert(all.end(), list.begin(), list.end());
    return all;
}

std::vector<Parameter> except(std::vector<Parameter> parameters, const QStringList& ids)
{
    std::erase_if(parameters, [&](const Parameter& parameter) { return ids.contains(parameter.id); });
    return parameters;
}

} // namespace

QString TaxonomyLearner::lack(const Ontology& ontology, const Arguments& given) const
{
    const bool hasTerms = !given["term"].toStringList().isEmpty() || !given["terms"].toString().isEmpty();
    return hasTerms || ontology.classes().size() > 1 ? QString() : Tr::tr("Needs a list of terms, or two classes.");
}

LearnerInfo TaxonomyLearner::describe() const
{
    return {.id = "taxonomy",
            .title = Tr::tr("Taxonomy"),
            .summary = Tr::tr("Arrange terms in a hierarchy, place them among the classes, or find missing is-a links"),
            .parameters = joined({taskParameters(),
                                  {documentsParameter()},
                                  wholeHierarchyParameters(),
                                  {trainParameter()},
                                  m_methods.parameters()}),
            .ontologyIsOptional = true};
}

RunResult TaxonomyLearner::run(const Reasoner& reasoner, const Arguments& arguments, const QSet<QString>& decided,
                               const RunContext& context) const
{
    const Ontology& ontology = *reasoner.ontology();
    ClassNaming naming(ontology, context.progress);
    TaxonomyTask task = taskOf(reasoner, naming, arguments, context);
    const PairTable known = trainingPairsOf(
        arguments, [&] { return reasoner.shared_from_this(); }, context.corpus.get(), context.progress);
    std::vector<LabelledEdge> training = task.table.addPairs(ontology, naming, known);
    std::erase_if(training, [](const LabelledEdge& each) { return each.edge.child == each.edge.parent; });
    const auto method = m_methods.make(task.table.set, context.corpus, arguments, context.progress);
    return arrange(reasoner, task, *method, training, arguments, decided, context.progress);
}

QStringList TaxonomyLearner::searchTerms(const OntologyPtr& ontology, const Arguments& arguments,
                                         const RunContext& context) const
{
    QStringList terms = givenTerms(arguments);
    if (terms.isEmpty())
        return Learner::searchTerms(ontology, arguments, context);
    // "Apple pie" finds its place under "pie" without any document.
    QSet<QString> known;
    for (const QString& name : terms + labelsFromTheTop(Names(*ontology)))
        known << wordsOf(name).join(' ');
    std::stable_partition(terms.begin(), terms.end(), [&](const QString& term) {
        const QStringList words = wordsOf(term);
        return words.size() < 2 || !known.contains(words.last());
    });
    return terms;
}

QStringList TaxonomyLearner::pairColumns() const
{
    return isAColumns();
}

std::vector<Parameter> TaxonomyLearner::scoreParameters() const
{
    return except(describe().parameters, {"term", "terms", "root", "branch", "limit", "min-confidence"});
}

std::vector<double> TaxonomyLearner::score(const Ontology& ontology, const PairTable& pairs, const Arguments& arguments,
                                           const Progress& progress) const
{
    ClassNaming naming(ontology, progress);
    TermTable table;
    std::vector<IsAEdge> test;
    for (const LabelledEdge& each : table.addPairs(ontology, naming, pairs))
        test.push_back(each.edge);
    const std::shared_ptr<const Corpus> corpus = corpusOf(arguments, progress);
    const PairTable known = trainingPairsOf(
        arguments, [&] { return Reasoner::of(std::make_shared<Ontology>(ontology), progress); }, corpus.get(),
        progress);
    std::vector<LabelledEdge> training = table.addPairs(ontology, naming, known);
    // A sample of the hierarchy may hold the very pairs that are to be rated.
    if (const std::set<IsAEdge> asked(test.begin(), test.end()); known.path.isEmpty())
        std::erase_if(training, [&](const LabelledEdge& each) { return asked.contains(each.edge); });
    const auto method = m_methods.make(table.set, corpus, arguments, progress);
    return rateAnyPairs(*method, training, test, progress);
}

std::vector<Parameter> TaxonomyLearner::experimentParameters() const
{
    return except(scoreParameters(), {"train", "seed", modelParameter().id});
}

std::unique_ptr<Experiment> TaxonomyLearner::experiment(std::span<const LabelledSet> sets, const Arguments& arguments,
                                                        const Progress& progress) const
{
    const auto make = [&](const TermSet& terms) {
        return m_methods.make(terms, corpusOf(arguments, progress), arguments, progress);
    };
    return isAExperiment(sets, make, progress);
}

} // namespace axiomat

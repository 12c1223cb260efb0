#include "learners/core/sourceinput.h"

#include "learners/core/commonparameters.h"
#include "learners/sources/source.h"
#include "learners/text/spellings.h"
#include "model/base/tr.h"
#include "model/owl/hierarchy.h"

#include <unordered_set>

namespace axiomat {
namespace {

constexpr auto countingKey = "counting source";

/// Without stop words, descriptions and repeats. It stops after `most`, and says whether there were more.
std::pair<std::vector<Phrases>, bool> searchableAmong(const QStringList& terms, qint64 most, const Progress& progress)
{
    Speller speller;
    std::vector<Phrases> names;
    QSet<QString> seen;
    for (const QString& term : terms) {
        progress.checkStop();
        const Phrases phrases = searchPhrasesOf(term, speller);
        if (phrases.isEmpty() || phrases.first().size() > longestName || seen.contains(phrases.first().toCaseFolded()))
            continue;
        if (std::ssize(names) == most)
            return {names, true};
        seen << phrases.first().toCaseFolded();
        names.push_back(phrases);
    }
    return {names, false};
}

std::vector<Diagnostic> summaryOf(const GatheredPages& pages, const QString& source)
{
    std::vector<Diagnostic> summary;
    if (pages.oldest.isValid() && pages.oldest < QDate::currentDate())
        summary.push_back(
            {Tr::tr("Used saved replies of %1, the oldest from %2.").arg(source, pages.oldest.toString(Qt::ISODate))});
    if (!pages.skipped.empty())
        summary.push_back(
            {Tr::tr("Left out %Ln result(s) of %1, starting with %2", nullptr, static_cast<int>(pages.skipped.size()))
                 .arg(source, pages.skipped.front().text())});
    return summary;
}

} // namespace

std::vector<Parameter> sourceParameters()
{
    const auto number = [](const QString& id, const QString& label, const QString& help, double most) {
        return Parameter{.id = id,
                         .label = label,
                         .help = help,
                         .kind = Parameter::Kind::Integer,
                         .defaultValue = qlonglong{0},
                         .maximum = most,
                         .emptyText = Tr::tr("As suits the source"),
                         .advanced = true};
    };
    return {
        {.id = "source",
         .label = Tr::tr("Remote source"),
         .help = Tr::tr("A wiki, search engine or index to draw on. Nothing is sent before you agree."),
         .kind = Parameter::Kind::Source,
         .defaultValue = QString(),
         .emptyText = Tr::tr("None")},
        number("source-names", Tr::tr("Names to look up"),
               Tr::tr("The remote source is asked about no more than these, the most useful first."), 1'000'000),
        number("source-pages", Tr::tr("Pages for each name"), Tr::tr("How many of its best results are read."), 200)};
}

std::vector<Parameter> withSourceParameters(std::vector<Parameter> parameters)
{
    const auto corpus = std::ranges::find(parameters, corpusParameter().id, &Parameter::id);
    if (corpus == parameters.end())
        return parameters;
    corpus->optional = true;
    std::vector<Parameter> added = sourceParameters();
    added.front().advanced = corpus->advanced;
    parameters.insert(corpus + 1, added.begin(), added.end());
    return parameters;
}

SourcedArguments drawOnSource(const std::vector<Parameter>& parameters, const Arguments& given,
                              const std::function<QStringList(const Arguments&)>& searchTerms,
                              const AskConsent& askConsent, const Progress& progress)
{
    SourcedArguments result;
    Arguments own = resolveArguments(withSourceParameters(parameters), given);
    Arguments options;
    for (const Parameter& parameter : sourceParameters())
        options[parameter.id] = own.take(parameter.id);
    CountingSource counting;
    if (const QString name = options["source"].toString(); !name.isEmpty()) {
        const auto source = std::make_shared<RemoteSource>(savedSource(name), askConsent);
        const int pagesEach =
            options["source-pages"].toInt() > 0 ? options["source-pages"].toInt() : source->traits().usualPages;
        const qint64 wanted = options["source-names"].toLongLong();
        counting = {source, wanted > 0 ? wanted : source->usualNames(pagesEach)};
        const auto [names, isCut] = searchableAmong(searchTerms(own), counting.names, progress);
        const GatheredPages pages = source->gather(names, pagesEach, progress);
        result.diagnostics = summaryOf(pages, name);
        if (isCut)
            result.diagnostics.push_back(
                {Tr::tr("Looked up only the %Ln most useful name(s) in %1.", nullptr, static_cast<int>(names.size()))
                     .arg(name)});
        if (pages.path.isEmpty()) {
            QString cause = Tr::tr("%1 gave no page on any of the names.").arg(name);
            if (!pages.skipped.empty())
                cause += ' ' + pages.skipped.front().text();
            if (own["corpus"].toStringList().isEmpty())
                throw Error(cause);
            result.diagnostics.push_back({cause});
        } else {
            own["corpus"] = own["corpus"].toStringList() << pages.path;
        }
        result.source = options;
        result.source.insert({{"address", source->settings().endpoint()}, {"pages", pages.path}});
    }
    result.running = result.stored = resolveArguments(parameters, own);
    if (counting.source)
        result.running[countingKey] = QVariant::fromValue(counting);
    return result;
}

CountingSource countingSourceIn(const Arguments& running)
{
    return running.value(countingKey).value<CountingSource>();
}

QStringList labelsFromTheTop(const Names& names, TermId top)
{
    const Ontology& ontology = names.ontology();
    std::vector<TermId> level =
        top == noTerm || top == "owl:Thing"_term ? rootsOf(ontology, classHierarchy) : std::vector{top};
    std::unordered_set<TermId> seen(level.begin(), level.end());
    QStringList labels;
    while (!level.empty()) {
        std::vector<TermId> below;
        QStringList ofLevel;
        for (const TermId cls : level) {
            if (!ontology.isDeprecated(cls))
                ofLevel << names.label(cls);
            std::ranges::copy_if(assertedChildren(ontology, cls), std::back_inserter(below),
                                 [&](TermId child) { return seen.insert(child).second; });
        }
        ofLevel.sort();
        labels += ofLevel;
        level = std::move(below);
    }
    return labels;
}

} // namespace axiomat

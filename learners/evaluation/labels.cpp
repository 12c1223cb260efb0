#include "learners/evaluation/labels.h"

#include "learners/annotation/sample.h"
#include "learners/core/supervised.h"
#include "model/base/tr.h"
#include "model/storage/ontologyfile.h"

#include <QDir>

namespace axiomat {
namespace {

constexpr qint64 leastOfALabel = 5;

void addSet(Labels& labels, const QString& name, const OntologyPtr& ontology, const QString& path, PairTable pairs)
{
    labels.files << path << pairs.path;
    for (const Import& imported : ontology->context().imports)
        labels.files << imported.path;
    if (pairs.rows.empty())
        labels.diagnostics.push_back({Tr::tr("Skipped, since it has no labelled pair."), pairs.path});
    else
        labels.sets.push_back({name, ontology, std::move(pairs)});
}

Labels readFolder(const QString& folder, const QStringList& columns, const Progress& progress)
{
    const QString tableName = "pairs-closed.tsv";
    Labels labels;
    QStringList skipped;
    for (const QFileInfo& entry : QDir(folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
        const QDir subfolder(entry.filePath());
        if (!subfolder.exists(tableName)) {
            skipped << entry.fileName();
            continue;
        }
        const OntologyFile file = openOntology(subfolder.filePath("ontology.ttl"), progress);
        std::ranges::copy(file.warnings, std::back_inserter(labels.diagnostics));
        addSet(labels, entry.fileName(), file.ontology, file.path,
               readLabelledPairs(subfolder.filePath(tableName), columns));
    }
    if (labels.sets.empty())
        throw Error(Tr::tr("No folder in here has labelled pairs in %1 beside ontology.ttl.").arg(tableName), folder);
    if (!skipped.isEmpty())
        labels.diagnostics.push_back({Tr::tr("Skipped for lack of %1: %2.").arg(tableName, skipped.join(", "))});
    return labels;
}

Question questionOf(const Learner& learner)
{
    const auto question = std::ranges::find(allQuestions, learner.scorer(), scorerFor);
    if (question == allQuestions.end())
        throw Error(Tr::tr("No annotation answers what this learner asks. Take the labels from a table."));
    return *question;
}

PairTable majoritySet(const Learner& learner, const LabelSource& source)
{
    const Terms& terms = source.ontology->terms();
    PairTable table{source.ontologyPath};
    for (const GoldPair& pair : goldSet(*source.ontology, questionOf(learner), source.majority, source.minVotes))
        table.rows.push_back({terms.string(pair.first), terms.string(pair.second), pair.yes});
    if (table.rows.empty())
        throw Error(
            Tr::tr("The %1 is empty. Annotate pairs first, or take the labels from a table.").arg(source.title()));
    return table;
}

void requireEnough(const Labels& labels)
{
    qint64 all = 0;
    qint64 positives = 0;
    for (const LabelledSet& set : labels.sets) {
        all += std::ssize(set.pairs.rows);
        positives += std::ranges::count(set.pairs.rows, true, &PairTable::Row::positive);
    }
    if (std::min(positives, all - positives) < leastOfALabel)
        throw Error(Tr::tr("Learning needs at least %1 pairs of each label, but there are %2 with + and %3 with -.")
                        .arg(leastOfALabel)
                        .arg(positives)
                        .arg(all - positives));
    if (std::cmp_greater(all, maxLabelledPairs))
        throw Error(Tr::tr("There are %L1 labelled pairs; the limit is %L2.").arg(all).arg(maxLabelledPairs));
}

} // namespace

QString LabelSource::title() const
{
    if (!folder.isEmpty())
        return QFileInfo(QDir(folder).absolutePath()).fileName();
    if (!table.isEmpty())
        return QFileInfo(table).fileName();
    const QString set = majority == Majority::Half ? Tr::tr("50% majority set") : Tr::tr("100% majority set");
    return minVotes > 1 ? Tr::tr("%1 of %2 or more votes").arg(set, QString::number(minVotes)) : set;
}

Parameter minVotesParameter()
{
    return {.id = "min-votes",
            .label = Tr::tr("Least votes"),
            .help = Tr::tr("Leave the pairs with fewer votes and no ruling out of the majority set."),
            .kind = Parameter::Kind::Integer,
            .defaultValue = qlonglong{1},
            .minimum = 1,
            .maximum = 1000};
}

Labels readLabels(const Learner& learner, const LabelSource& source, const Progress& progress)
{
    progress.report(Tr::tr("Reading the labels"));
    const QStringList columns = learner.scorer()->pairColumns();
    Labels labels;
    if (source.folder.isEmpty())
        addSet(labels, QFileInfo(source.ontologyPath).completeBaseName(), source.ontology, source.ontologyPath,
               source.table.isEmpty() ? majoritySet(learner, source) : readLabelledPairs(source.table, columns));
    else
        labels = readFolder(source.folder, columns, progress);
    requireEnough(labels);
    return labels;
}

} // namespace axiomat

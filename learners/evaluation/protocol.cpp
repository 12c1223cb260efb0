#include "learners/evaluation/protocol.h"

#include "model/base/error.h"
#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/owl/names.h"

#include <QHash>
#include <QSet>
#include <limits>
#include <map>

namespace axiomat {
namespace {

using Rows = std::span<const Experiment::Row>;
using Positions = std::vector<std::size_t>;

QString identityOf(const Ontology& ontology, const QString& name)
try {
    return ontology.terms().string(Names(ontology).findClass(name));
} catch (const Error&) {
    // It is a term. A learner that needs a class says so itself.
    return name.simplified().normalized(QString::NormalizationForm_C).toCaseFolded();
}

/// The pairs of each label are put in the order of a seeded digest, and dealt out like cards.
std::vector<Positions> stratifiedFolds(Rows rows, std::span<const QString> identities, std::size_t count, qint64 seed)
{
    std::map<QString, Positions> pairs;
    for (std::size_t row = 0; row < rows.size(); ++row)
        pairs[digestOf(QByteArray::number(seed) + ' ' + identities[row].toUtf8())].push_back(row);
    if (pairs.size() < count)
        throw Error(Tr::tr("There are only %1 different pairs for %2 folds.").arg(pairs.size()).arg(count));
    std::vector<Positions> folds(count);
    std::size_t next = 0;
    for (const bool label : {true, false}) {
        for (const auto& [digest, same] : pairs) {
            if (std::ranges::any_of(same, [&](std::size_t row) { return rows[row].positive; }) == label)
                std::ranges::copy(same, std::back_inserter(folds[next++ % count]));
        }
    }
    return folds;
}

std::vector<Positions> siblingsApart(Rows rows)
{
    Positions siblings;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (rows[row].siblings)
            siblings.push_back(row);
    }
    if (siblings.empty())
        throw Error(Tr::tr("No labelled pair is one of siblings, so there are none to hold out."));
    return {siblings};
}

std::vector<Positions> eachSetApart(Rows rows)
{
    std::vector<Positions> sets(rows.back().set + 1);
    for (std::size_t row = 0; row < rows.size(); ++row)
        sets[rows[row].set].push_back(row);
    if (sets.size() < 2)
        throw Error(Tr::tr("Holding out an ontology needs a folder with the labelled pairs of two or more."));
    return sets;
}

Split splitAround(Positions test, Rows rows, std::span<const QString> identities)
{
    QSet<QString> held;
    for (const std::size_t row : test)
        held.insert(identities[row]);
    Split split{{}, std::move(test)};
    qint64 positives = 0;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (!held.contains(identities[row])) {
            split.training.push_back(row);
            positives += rows[row].positive;
        }
    }
    if (const qint64 negatives = std::ssize(split.training) - positives; positives == 0 || negatives == 0)
        throw Error(
            Tr::tr("Learning needs both labels, but the pairs that are not held out have %1 with + and %2 with -.")
                .arg(positives)
                .arg(negatives));
    return split;
}

} // namespace

std::vector<Parameter> protocolParameters()
{
    using Kind = Parameter::Kind;
    return {{.id = "protocol",
             .label = Tr::tr("Held out"),
             .help = Tr::tr("Test on each fold in turn, on the siblings after training on the other pairs, or on each "
                            "ontology of a folder after training on the others."),
             .kind = Kind::Choice,
             .defaultValue = "folds",
             .choices = {{"folds", Tr::tr("Each fold in turn")},
                         {"siblings", Tr::tr("The siblings")},
                         {"ontology", Tr::tr("Each ontology in turn")}}},
            {.id = "folds",
             .label = Tr::tr("Folds"),
             .help = Tr::tr("Into how many parts the pairs are dealt."),
             .kind = Kind::Integer,
             .defaultValue = qlonglong{10},
             .minimum = 2,
             .maximum = 100},
            {.id = "seed",
             .label = Tr::tr("Seed"),
             .help = Tr::tr("Fixes how the pairs are dealt into folds."),
             .kind = Kind::Integer,
             .defaultValue = qlonglong{1},
             .maximum = std::numeric_limits<int>::max()}};
}

QString protocolTitle(const Arguments& arguments)
{
    if (arguments["protocol"] == "siblings")
        return Tr::tr("held-out siblings");
    if (arguments["protocol"] == "ontology")
        return Tr::tr("held-out ontology");
    const QString folds = Tr::tr("%1-fold").arg(arguments["folds"].toString());
    return arguments["seed"].toInt() == 1 ? folds : Tr::tr("%1, seed %2").arg(folds, arguments["seed"].toString());
}

std::vector<QString> pairIdentities(std::span<const LabelledSet> sets, const Progress& progress)
{
    std::vector<QString> identities;
    for (const LabelledSet& set : sets) {
        QHash<QString, QString> known;
        const auto identify = [&](const QString& name) {
            const auto found = known.constFind(name);
            return found != known.cend() ? *found : *known.insert(name, identityOf(*set.ontology, name));
        };
        for (const PairTable::Row& row : set.pairs.rows) {
            progress.checkStop();
            QStringList both{identify(row.first), identify(row.second)};
            both.sort();
            identities.push_back(both.join('\n'));
        }
    }
    return identities;
}

std::vector<Split> splitsOf(Rows rows, std::span<const QString> identities, const Arguments& arguments)
{
    std::vector<Positions> tests;
    if (arguments["protocol"] == "siblings")
        tests = siblingsApart(rows);
    else if (arguments["protocol"] == "ontology")
        tests = eachSetApart(rows);
    else
        tests = stratifiedFolds(rows, identities, arguments["folds"].toUInt(), arguments["seed"].toLongLong());
    std::vector<Split> splits;
    for (Positions& test : tests)
        splits.push_back(splitAround(std::move(test), rows, identities));
    return splits;
}

} // namespace axiomat

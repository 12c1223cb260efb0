#include "learners/annotation/studysheets.h"

#include "model/annotation/agreement.h"
#include "model/annotation/confusion.h"
#include "model/annotation/goldaxioms.h"
#include "model/base/tr.h"

#include <map>

namespace axiomat {
namespace {

using Columns = std::vector<Sheet::Column>;

/// The names, then `middle`, then the IRIs, which are long.
Columns pairColumns(const Columns& middle)
{
    Columns columns{{"name1", Tr::tr("First class")}, {"name2", Tr::tr("Second class")}};
    std::ranges::copy(middle, std::back_inserter(columns));
    columns.push_back({"class1", Tr::tr("First IRI")});
    columns.push_back({"class2", Tr::tr("Second IRI")});
    return columns;
}

QVariantList pairRow(const Names& names, TermId first, TermId second, const QVariantList& middle)
{
    const Terms& terms = names.ontology().terms();
    return QVariantList{names.label(first), names.label(second)} + middle +
           QVariantList{terms.string(first), terms.string(second)};
}

Sheet::Column countColumn(Question question, Answer answer)
{
    return {idOf(answer), titleOf(question, answer)};
}

struct Subset {
    QString title;
    std::vector<PairVotes> pairs;
};

std::array<Subset, 3> subsetsOf(const Ontology& ontology, Question question)
{
    std::array<Subset, 3> subsets{
        {{Tr::tr("All pairs"), votesByPair(ontology, question)}, {Tr::tr("Siblings")}, {Tr::tr("Other pairs")}}};
    for (const PairVotes& pair : subsets[0].pairs)
        subsets[areSiblings(ontology, pair.first, pair.second) ? 1 : 2].pairs.push_back(pair);
    return subsets;
}

QVariant cellOf(const Coefficient& coefficient)
{
    return coefficient.value ? QVariant(*coefficient.value) : QVariant();
}

QString wordOf(const PairAnnotation& each)
{
    return idOf(each.question, each.answer, each.isStrong);
}

} // namespace

Sheet sampleSheet(const Names& names, const std::vector<SampledPair>& pairs, std::optional<Question> question)
{
    Sheet sheet{pairColumns({{"stratum", Tr::tr("Drawn as")}, {"question", Tr::tr("Question")}})};
    for (const SampledPair& pair : pairs)
        sheet.rows.push_back(
            pairRow(names, pair.first, pair.second, {idOf(pair.stratum), question ? idOf(*question) : QString()}));
    return sheet;
}

Sheet packetSheet(const Packet& packet)
{
    Sheet sheet{pairColumns({{"question", Tr::tr("Question")},
                             {"answer", Tr::tr("Answer")},
                             {"rationale", Tr::tr("Rationale")},
                             {"tags", Tr::tr("Tags")},
                             {"definition1", Tr::tr("First definition")},
                             {"definition2", Tr::tr("Second definition")},
                             {"parents1", Tr::tr("First parents")},
                             {"parents2", Tr::tr("Second parents")},
                             {"annotator", Tr::tr("Annotator")},
                             {"date", Tr::tr("Date")},
                             {"ontology", Tr::tr("Ontology")}})};
    sheet.columns.insert(sheet.columns.begin(), {"item", Tr::tr("Item")});
    for (const PacketItem& item : packet.items) {
        sheet.rows.push_back(
            {static_cast<int>(sheet.rows.size() + 1), item.first.label, item.second.label, idOf(packet.question),
             item.answer ? idOf(packet.question, *item.answer, item.isStrong) : QString(), item.rationale,
             item.tags.join(", "), item.first.definition, item.second.definition, item.first.parents.join(", "),
             item.second.parents.join(", "), packet.annotator, item.date.toUTC().toString(Qt::ISODate),
             packet.ontologyIri, item.first.iri, item.second.iri});
    }
    return sheet;
}

Sheet mergeSheet(const Merge& merge)
{
    Sheet sheet{{{"file", Tr::tr("File")},
                 {"status", Tr::tr("Status")},
                 {"annotators", Tr::tr("Annotators")},
                 {"added", Tr::tr("Added")},
                 {"replaced", Tr::tr("Replaced")},
                 {"unchanged", Tr::tr("Unchanged")},
                 {"outdated", Tr::tr("Outdated")},
                 {"unanswered", Tr::tr("Unanswered")},
                 {"skipped", Tr::tr("Skipped")},
                 {"note", Tr::tr("Note")}}};
    const QStringList statuses{"merged", "foreign", "unreadable"};
    for (const MergedFile& file : merge.files) {
        sheet.rows.push_back({file.path, statuses[static_cast<int>(file.status)], file.annotators.join(", "),
                              file.added, file.replaced, file.unchanged, file.outdated, file.unanswered, file.skipped,
                              file.note});
    }
    return sheet;
}

Sheet votesSheet(const Names& names, const std::vector<PairAnnotation>& annotations)
{
    Sheet sheet{pairColumns({{"question", Tr::tr("Question")},
                             {"answer", Tr::tr("Answer")},
                             {"annotator", Tr::tr("Annotator")},
                             {"kind", Tr::tr("Kind")},
                             {"rationale", Tr::tr("Rationale")},
                             {"tags", Tr::tr("Tags")},
                             {"date", Tr::tr("Date")},
                             {"ontology", Tr::tr("Ontology")}})};
    const QString ontology = ontologyIriOf(names.ontology());
    for (const PairAnnotation& each : annotations) {
        sheet.rows.push_back(
            pairRow(names, each.first, each.second,
                    {idOf(each.question), wordOf(each), each.annotator, each.isRuling ? "ruling" : "vote",
                     each.rationale, each.tags.join(", "), each.date.toUTC().toString(Qt::ISODate), ontology}));
    }
    return sheet;
}

Sheet annotatorsSheet(const Ontology& ontology, Question question)
{
    std::map<QString, std::array<int, allAnswers.size()>> counts;
    for (const PairAnnotation& each : readAnnotations(ontology, question)) {
        if (!each.isRuling)
            ++counts[each.annotator][static_cast<std::size_t>(each.answer)];
    }
    Sheet sheet{{{"annotator", Tr::tr("Annotator")},
                 {"votes", Tr::tr("Votes")},
                 countColumn(question, Answer::Yes),
                 countColumn(question, Answer::No),
                 countColumn(question, Answer::Unknown)}};
    for (const auto& [annotator, count] : counts)
        sheet.rows.push_back({annotator, count[0] + count[1] + count[2], count[0], count[1], count[2]});
    return sheet;
}

Sheet agreementSheet(const Ontology& ontology, Question question)
{
    Sheet sheet{{{"subset", Tr::tr("Subset")},
                 {"pairs", Tr::tr("Pairs")},
                 {"votes", Tr::tr("Votes")},
                 {"mean", Tr::tr("Mean agreement")},
                 {"kappa", Tr::tr("Fleiss’ kappa")},
                 {"alpha", Tr::tr("Krippendorff’s alpha")},
                 {"note", Tr::tr("Note")}}};
    for (const Subset& subset : subsetsOf(ontology, question)) {
        const Agreement agreement = agreementOf(subset.pairs);
        QString note = agreement.kappa.whyUndefined;
        if (const auto lone = std::ssize(subset.pairs) - agreement.items; lone > 0 && note.isEmpty())
            note = Tr::tr("Left out, with fewer than two votes: %L1.").arg(lone);
        sheet.rows.push_back({subset.title, agreement.items, agreement.votes, cellOf(agreement.mean),
                              cellOf(agreement.kappa), cellOf(agreement.alpha), note});
    }
    return sheet;
}

Sheet disagreementSheet(const Names& names, Question question, const std::vector<PairVotes>& pairs)
{
    Sheet sheet{pairColumns({countColumn(question, Answer::Yes),
                             countColumn(question, Answer::No),
                             countColumn(question, Answer::Unknown),
                             {"ruling", Tr::tr("Ruling")},
                             {"votes", Tr::tr("Votes")}})};
    for (const PairVotes& pair : pairs) {
        QStringList votes;
        for (const PairAnnotation& vote : pair.votes)
            votes << vote.annotator + ": " + wordOf(vote);
        sheet.rows.push_back(pairRow(names, pair.first, pair.second,
                                     {pair.count(Answer::Yes), pair.count(Answer::No), pair.count(Answer::Unknown),
                                      pair.ruling ? wordOf(*pair.ruling) : QString(), votes.join("; ")}));
    }
    return sheet;
}

Sheet majoritySheet(const Ontology& ontology, Question question, int minVotes)
{
    Sheet sheet{{{"majority", Tr::tr("Majority")},
                 {"subset", Tr::tr("Subset")},
                 countColumn(question, Answer::Yes),
                 countColumn(question, Answer::No),
                 {"undecided", Tr::tr("Undecided")},
                 {"ruled", Tr::tr("By ruling")}}};
    const std::array<Subset, 3> subsets = subsetsOf(ontology, question);
    for (const Majority majority : {Majority::Half, Majority::All}) {
        for (const Subset& subset : subsets) {
            std::array<int, allAnswers.size()> count{};
            int ruled = 0;
            for (const PairVotes& pair : subset.pairs) {
                ++count[static_cast<std::size_t>(pair.outcome(majority, minVotes))];
                ruled += pair.ruling ? 1 : 0;
            }
            sheet.rows.push_back(
                {majority == Majority::Half ? "50%" : "100%", subset.title, count[0], count[1], count[2], ruled});
        }
    }
    return sheet;
}

Sheet goldSheet(const Names& names, const std::vector<GoldPair>& gold)
{
    Sheet sheet{pairColumns({})};
    std::rotate(sheet.columns.begin(), sheet.columns.begin() + 2, sheet.columns.end());
    sheet.columns.insert(sheet.columns.begin() + 2, {"label", Tr::tr("Label")});
    const Terms& terms = names.ontology().terms();
    for (const GoldPair& pair : gold) {
        sheet.rows.push_back({terms.string(pair.first), terms.string(pair.second), pair.yes ? "+" : "-",
                              names.label(pair.first), names.label(pair.second)});
    }
    return sheet;
}

Sheet goldAxiomsSheet(const GoldAxioms& axioms)
{
    Sheet sheet{pairColumns({{"status", Tr::tr("Status")}, {"reason", Tr::tr("Reason")}, {"id", Tr::tr("Proposal")}})};
    const auto add = [&](const std::vector<Proposal>& proposals, const QString& status, const QString& reason) {
        for (const Proposal& each : proposals)
            sheet.rows.push_back(
                {each.subjectLabel, each.objectLabel, status, reason, each.id, each.subject, each.object});
    };
    for (const GoldConflict& conflict : axioms.conflicts)
        add(conflict.proposals, "conflict", conflict.reason);
    add(axioms.accepted, "harmless", {});
    return sheet;
}

Sheet confusionSheet()
{
    Sheet sheet{
        {{"tag", Tr::tr("Tag")}, {"title", Tr::tr("Title")}, {"hint", Tr::tr("Hint")}, {"example", Tr::tr("Example")}}};
    for (const Confusion& kind : allConfusions())
        sheet.rows.push_back({kind.id, kind.title, kind.hint, kind.example});
    return sheet;
}

} // namespace axiomat

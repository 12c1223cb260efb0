#include "app/cli/console.h"
#include "app/cli/learning.h"
#include "app/cli/reasoning.h"
#include "app/cli/study.h"
#include "model/base/tr.h"

#include <poll.h>
#include <unistd.h>

namespace axiomat::cli {
namespace {

int sample(const Invocation& invocation)
{
    SampleRequest request{.question = questionOf(invocation),
                          .siblings = wholeNumberOf(invocation, "--siblings", 0, 0),
                          .random = wholeNumberOf(invocation, "--random", 0, 0),
                          .uncertain = wholeNumberOf(invocation, "--uncertain", 0, 0),
                          .seed = static_cast<quint64>(wholeNumberOf(invocation, "--seed", 0, 1)),
                          .skipAnnotated = invocation.has("--skip-annotated")};
    if (request.siblings == 0 && request.random == 0 && request.uncertain == 0)
        throw Error(Tr::tr("Say how many pairs to draw with --siblings, --random or --uncertain."));
    if (invocation.has("--model"))
        request.scorerArguments["model"] = invocation.value("--model");
    const OntologyFile file = openArgument(invocation);
    const Names names(*file.ontology);
    if (invocation.has("--branch"))
        request.branch = names.findClass(invocation.value("--branch"));
    const Sample drawn = drawSample(*file.ontology, request, invocation.progress);
    printDiagnostics(drawn.diagnostics);
    outputSheet(invocation, sampleSheet(names, drawn.pairs, request.question),
                filesOf(file) << invocation.values("--model"));
    return exitDone;
}

int packets(const Invocation& invocation)
{
    if (invocation.has("--annotators") == invocation.has("--annotator"))
        throw Error(Tr::tr("Give either the number of --annotators, or each --annotator by name."));
    const auto drawnFor = invocation.has("--question") ? std::nullopt : questionOfSample(invocation.value("PAIRS"));
    PacketPlan plan{.question = drawnFor.value_or(questionOf(invocation)),
                    .annotators = invocation.has("--annotator")
                                      ? invocation.values("--annotator")
                                      : numberedAnnotators(wholeNumberOf(invocation, "--annotators", 1, 1)),
                    .seed = static_cast<quint64>(wholeNumberOf(invocation, "--seed", 0, 1))};
    plan.votesPerPair =
        wholeNumberOf(invocation, "--votes", 1, std::min(plan.votesPerPair, static_cast<int>(plan.annotators.size())));
    const OntologyPtr ontology = openArgument(invocation).ontology;
    const std::vector<Packet> made = makePackets(Names(*ontology, invocation.values("--language")),
                                                 readSample(*ontology, plan.question, invocation.value("PAIRS")), plan);
    invocation.progress.checkStop();
    Sheet sheet{{{"annotator"}, {"pairs"}, {"file"}}};
    for (const QString& path : writePackets(made, invocation.value("--folder"))) {
        const Packet& packet = made[sheet.rows.size()];
        sheet.rows.push_back({packet.annotator, static_cast<int>(packet.items.size()), path});
    }
    outputSheet(invocation, sheet);
    return exitDone;
}

int show(const Invocation& invocation)
{
    outputSheet(invocation, packetSheet(readPacket(invocation.value("PACKET"))), invocation.values("PACKET"));
    return exitDone;
}

/// None at the end of the input. It polls, so that Ctrl+C is noticed while it waits.
std::optional<QString> readLine(const Progress& progress)
{
    constexpr int patienceMs = 100;
    QByteArray line;
    for (char byte = 0; byte != '\n';) {
        progress.checkStop();
        if (pollfd input{STDIN_FILENO, POLLIN, 0}; poll(&input, 1, patienceMs) <= 0)
            continue;
        if (read(STDIN_FILENO, &byte, 1) != 1)
            break;
        line += byte;
    }
    return line.isEmpty() ? std::nullopt : std::optional(QString::fromLocal8Bit(line).trimmed());
}

void printItem(const Packet& packet, std::size_t index)
{
    const PacketItem& item = packet.items[index];
    QStringList lines{"", Tr::tr("%1 of %2: %3")
                              .arg(QString::number(index + 1), QString::number(packet.items.size()),
                                   questionText(packet.question, item.first.label, item.second.label))};
    for (const PacketClass& cls : {item.first, item.second}) {
        lines << "  " + (cls.parents.isEmpty() ? cls.label
                                               : Tr::tr("%1, a kind of %2").arg(cls.label, cls.parents.join(", ")));
        if (!cls.definition.isEmpty())
            lines << "    " + cls.definition.simplified();
    }
    if (item.answer)
        lines << "  " + Tr::tr("Your answer: %1").arg(titleOf(packet.question, *item.answer, item.isStrong));
    printLine(lines.join('\n'));
}

/// Takes a line such as "n Most cats are pets". The rationale and tags stay unless the line has a new rationale.
void answerByLine(Packet& packet, std::size_t index, const QString& line)
{
    const PacketItem& item = packet.items[index];
    const auto whole = findAnswer(packet.question, line);
    const QString rationale = whole ? QString() : line.section(' ', 1);
    packet.setAnswer(index, whole ? *whole : answerNamed(packet.question, line.section(' ', 0, 0)),
                     rationale.isEmpty() ? item.rationale : rationale, item.tags);
}

void converse(Packet& packet, const QString& path, const Progress& progress)
try {
    printLine(Tr::tr("Answer y (yes), n (no) or ? (unknown), with a reason after it if you like. b goes back, an empty "
                     "line skips, q quits. Each answer is saved at once."));
    for (std::size_t index = packet.firstUnanswered(); index < packet.items.size();) {
        printItem(packet, index);
        const std::optional<QString> line = readLine(progress);
        if (!line || line->toLower() == "q")
            return;
        if (line->toLower() == "b") {
            index -= index > 0 ? 1 : 0;
            continue;
        }
        if (!line->isEmpty()) {
            try {
                answerByLine(packet, index, *line);
            } catch (const Error& error) {
                printNote(error.text());
                continue;
            }
            savePacket(packet, path);
        }
        ++index;
        while (index < packet.items.size() && packet.items[index].answer)
            ++index;
    }
} catch (const Cancelled&) {
    // Every answer is saved already, so Ctrl+C is one more way to quit.
}

int fill(const Invocation& invocation)
{
    const QString path = invocation.value("PACKET");
    Packet packet = readPacket(path);
    if (invocation.has("ANSWER")) {
        const auto number = static_cast<std::size_t>(wholeNumberOf(invocation, "ITEM", 1, 1));
        if (number > packet.items.size())
            throw Error(Tr::tr("The items of this packet are 1 to %1.").arg(packet.items.size()), path);
        packet.setAnswer(number - 1, answerNamed(packet.question, invocation.value("ANSWER")),
                         invocation.value("--rationale"), invocation.values("--tag"));
        savePacket(packet, path);
    } else if (invocation.has("ITEM") || invocation.has("--rationale") || invocation.has("--tag")) {
        throw Error(Tr::tr("Give both the ITEM and the ANSWER."));
    } else {
        converse(packet, path, invocation.progress);
    }
    printNote(Tr::tr("Answered: %L1 of %L2.").arg(packet.answered()).arg(packet.items.size()));
    return exitDone;
}

} // namespace

std::vector<Command> studyPacketsCommands()
{
    using enum Option::Kind;
    const Option seed{"--seed", Tr::tr("The same seed gives the same result; 1 by default"), "N"};
    const Option packet{"PACKET", Tr::tr("The packet file"), {}, Value, true};
    return {
        {"sample", Tr::tr("Draw pairs of classes to annotate"),
         withSheetOutput({ontologyArgument(),
                          {"--siblings", Tr::tr("How many pairs with a common parent"), "N"},
                          {"--random", Tr::tr("How many pairs of any two classes"), "N"},
                          {"--uncertain", Tr::tr("How many pairs that the model is least sure of"), "N"},
                          seed,
                          questionOption(),
                          {"--branch", Tr::tr("Only this class and those below it"), "CLASS"},
                          {"--skip-annotated", Tr::tr("Leave out the pairs that have an answer"), {}, Flag},
                          {"--model", Tr::tr("The model for --uncertain, instead of the default"), "MODEL"}}),
         sample},
        {"packets",
         Tr::tr("Share a sample out among annotators, a packet file for each"),
         {ontologyArgument(),
          {"PAIRS", Tr::tr("A table with the columns class1 and class2, as `sample` writes"), {}, Value, true},
          {"--folder", Tr::tr("Where the packets go"), "FOLDER", Value, true},
          {"--annotators", Tr::tr("How many annotators, named annotator-1 and so on"), "N"},
          {"--annotator", Tr::tr("An annotator’s name; may be repeated"), "NAME", Repeated},
          {"--votes", Tr::tr("How many annotators get each pair; 3 by default"), "N"},
          seed,
          {"--question", Tr::tr("What is asked, if not what the sample was drawn for"), questionOption().valueName},
          {"--language", Tr::tr("The language of labels and definitions; may be repeated"), "TAG", Repeated},
          jsonFlag()},
         packets},
        {"show", Tr::tr("List a packet as a table, which can be filled in and merged too"), withSheetOutput({packet}),
         show},
        {"fill", Tr::tr("Answer a packet: pair after pair, or the one ITEM"),
         withRationale({packet,
                        {"ITEM", Tr::tr("The number of a pair in the packet")},
                        {"ANSWER", Tr::tr("yes, no or unknown")}}),
         fill},
    };
}

} // namespace axiomat::cli

#pragma once

#include "learners/annotation/sample.h"
#include "model/annotation/wording.h"
#include "model/owl/names.h"

namespace axiomat {

/// A class as an annotator sees it.
struct PacketClass {
    QString iri;
    QString label;
    QString definition;
    QStringList parents; ///< labels, sorted

    bool operator==(const PacketClass&) const = default;
};

PacketClass describeClass(const Names& names, TermId cls);

struct PacketItem {
    PacketClass first;
    PacketClass second;
    std::optional<Answer> answer; ///< none until it is answered
    bool isStrong = false;
    QString rationale;
    QStringList tags;
    QDateTime date; ///< of the answer

    bool operator==(const PacketItem&) const = default;
};

/// One annotator's share of a study. It needs no ontology, and holds no scores, strata or others' votes.
struct Packet {
    Question question = Question::Disjoint;
    QString annotator;
    QString ontologyIri; ///< empty for an anonymous ontology
    QString ontologyTitle;
    std::vector<PacketItem> items; ///< shuffled

    int answered() const;
    /// Where to resume; items.size() when all are answered.
    std::size_t firstUnanswered() const;
    /// Gives or corrects an answer. It is dated later than the one that it replaces, whatever the clock says, so that
    /// merging knows the newer. An answer cannot be taken back, only changed to Unknown.
    void setAnswer(std::size_t item, GradedAnswer answer, const QString& rationale = {}, const QStringList& tags = {});

    bool operator==(const Packet&) const = default;
};

/// What packets and tables name an ontology by; empty if it is anonymous.
QString ontologyIriOf(const Ontology& ontology);

/// Packet files end in "." and this. They are JSON.
constexpr auto packetExtension = "axpacket";
constexpr int maxAnnotators = 1000;

struct PacketPlan {
    Question question = Question::Disjoint;
    QStringList annotators;
    int votesPerPair = 3;
    quint64 seed = 1;
};

/// "annotator-1" to "annotator-`count`". Throws Error past maxAnnotators.
QStringList numberedAnnotators(int count);

/// A packet for each annotator, in their order. Every pair is in `votesPerPair` of them, and their sizes differ by one
/// at most. Throws Error for a plan that cannot be met.
std::vector<Packet> makePackets(const Names& names, const std::vector<SampledPair>& pairs, const PacketPlan& plan);

/// Writes them into a folder, which is made if need be, and gives their paths. Throws Error, before writing any,
/// rather than replace a file: it may hold answers.
QStringList writePackets(const std::vector<Packet>& packets, const QString& folder);

/// Throws Error.
Packet readPacket(const QString& path);
/// Replaces the file whole or not at all; quick enough to call after every answer. Answers in the file that are newer
/// than the packet's, as from a second window, are kept. Throws Error, also rather than replace another file.
void savePacket(const Packet& packet, const QString& path);

} // namespace axiomat

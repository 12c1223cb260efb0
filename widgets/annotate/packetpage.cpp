#include "widgets/annotate/packetpage.h"

#include "learners/annotation/studysheets.h"
#include "widgets/annotate/answerdesk.h"
#include "widgets/annotate/controls.h"
#include "widgets/annotate/sheetfiles.h"
#include "widgets/review/emptystate.h"
#include "widgets/review/labels.h"
#include "widgets/text/richtext.h"
#include "widgets/theme/icons.h"

#include <QBoxLayout>
#include <QDir>
#include <QFileInfo>
#include <QPushButton>

namespace axiomat {
namespace {

class PacketPairs : public PairList {
public:
    PacketPairs(const Packet& packet, QString path)
        : PairList(packet.question), m_packet(packet), m_path(std::move(path))
    {
    }

    const Packet& packet() const { return m_packet; }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : int(m_packet.items.size()); }

    std::pair<PacketClass, PacketClass> classesAt(int row) const override
    {
        return {itemAt(row).first, itemAt(row).second};
    }

    Reply replyAt(int row) const override
    {
        const PacketItem& item = itemAt(row);
        return item.answer ? Reply{GradedAnswer{*item.answer, item.isStrong}, item.rationale, item.tags} : Reply();
    }

    /// Only what is in the file counts as answered, so there is never unsaved work.
    bool record(int row, const Reply& reply) override
    {
        Packet answered = m_packet;
        answered.setAnswer(std::size_t(row), *reply.answer, reply.rationale, reply.tags);
        savePacket(answered, m_path);
        m_packet = std::move(answered);
        announceChange();
        return true;
    }

private:
    const PacketItem& itemAt(int row) const { return m_packet.items[std::size_t(row)]; }

    Packet m_packet;
    QString m_path;
};

} // namespace

PacketPage::PacketPage(const Packet& packet, const QString& path, Jobs& jobs, Banner& banner) : m_path(path)
{
    setObjectName("packetPage");
    const QFileInfo file(path);
    auto* pairs = new PacketPairs(packet, path);
    auto* desk = new AnswerDesk(
        pairs, tr("Every pair has an answer. Send %1 back to whoever runs the study.").arg(file.fileName()));
    desk->emptyState().setContent(icon("info", Tone::Muted), tr("This packet has no pairs"),
                                  tr("Ask whoever runs the study for another."));
    setFocusProxy(desk);

    QLabel* heading = wrappingLabel("packetHeading", Qt::RichText);
    heading->setText("<b>" + textHtml(tr("Packet for %1").arg(packet.annotator)) + "</b> · " +
                     textHtml(titleOf(packet.question)) +
                     (packet.ontologyTitle.isEmpty() ? QString() : " · " + textHtml(packet.ontologyTitle)));
    heading->setAlignment(Qt::AlignVCenter);
    auto* promise = new QLabel(tr("Each answer is saved at once. Quit whenever you like."));
    promise->setForegroundRole(QPalette::PlaceholderText);
    auto* top = new QHBoxLayout;
    top->setContentsMargins(10, 8, 18, 8);
    top->setSpacing(12);
    top->addWidget(heading, 1);
    top->addWidget(promise);
    QPushButton* exporter = addButton(*top, "exportPacket", tr("Export…"));
    exporter->setToolTip(tr("Writes the packet as a table, which can be filled in with a spreadsheet and returned."));
    connect(exporter, &QPushButton::clicked, this, [pairs, file, &jobs, &banner] {
        exportSheet(jobs, banner, file.dir().filePath(file.completeBaseName()),
                    [packet = pairs->packet()] { return packetSheet(packet); });
    });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(desk, 1);
}

} // namespace axiomat

#pragma once

#include "widgets/document/document.h"

#include <memory>

namespace axiomat {

class Banner;
class PacketPage;

/// Owns the open document or annotation packet, and opens, saves and closes it so that no work is lost unasked.
/// A document stays until its successor has been read, so a failed or cancelled opening changes nothing.
class FileFlow : public QObject {
    Q_OBJECT

public:
    /// Dialogs open over the banner's window.
    FileFlow(Jobs& jobs, Banner& banner);
    ~FileFlow() override;

    /// Null if there is none.
    Document* document() const { return m_document.get(); }
    /// Null if there is none. A packet is open instead of a document, and never has unsaved work.
    PacketPage* packet() const { return m_packet.get(); }
    bool isOpening() const { return m_jobs.isRunning(m_openJob); }

    /// Asks for a file and an IRI, writes an empty ontology there and opens it.
    void createNew();
    void chooseAndOpen();
    /// An ontology or a packet.
    void open(const QString& path);
    void openExample();
    void cancelOpening();
    /// Reads the file again, and makes the unsaved edits on what it holds now.
    void reload();
    void save();
    void saveAs();
    void close();

    /// Whether the document may go now, asking the user about unsaved work. If a save has to end first, the answer is
    /// no, and `retry` is called once the save has succeeded.
    bool mayLeave(std::function<void()> retry);

signals:
    /// Whatever refers to the document must go now.
    void documentClosing();
    void documentOpened(axiomat::Document& document, bool isReload);
    /// The document, its path, its modified mark or isOpening() changed.
    void stateChanged();
    void openingStarted(const QString& path);
    void openingProgressed(const QString& stage, double fraction);
    void saved(const QString& path);

private:
    struct Opened {
        OntologyFile file;
        std::optional<EditReplay::Result> unsaved; ///< set for a reload
    };

    void startOpening(const QString& path, const QString& greeting, const Document* reloaded = nullptr);
    void startOpeningPacket(const QString& path);
    template <typename Read, typename Adopt>
    void startReading(const QString& path, Read read, Adopt adopt);
    void adopt(Opened opened, const QString& greeting);
    void dropDocument();
    void afterSave();
    void afterFailedSave(const QString& cause);

    Jobs& m_jobs;
    Banner& m_banner;
    std::unique_ptr<Document> m_document;
    std::unique_ptr<PacketPage> m_packet;
    JobId m_openJob = 0;
    std::function<void()> m_retry;
    bool m_failureShown = false;
};

} // namespace axiomat

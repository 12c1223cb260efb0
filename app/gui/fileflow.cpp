#include "app/gui/fileflow.h"

#include "app/gui/example.h"
#include "app/gui/filedialogs.h"
#include "app/gui/recentfiles.h"
#include "learners/annotation/packet.h"
#include "widgets/annotate/packetpage.h"
#include "widgets/banner/banner.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileInfo>
#include <QMessageBox>

namespace axiomat {
namespace {

QString fileNameOf(const QString& path)
{
    return QFileInfo(path).fileName();
}

int askToSave(QWidget* window, const QString& path)
{
    QMessageBox box(QMessageBox::Warning, FileFlow::tr("Unsaved Changes"),
                    FileFlow::tr("Save the changes to %1?").arg(fileNameOf(path)),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, window);
    box.setTextFormat(Qt::PlainText);
    box.setInformativeText(FileFlow::tr("Decisions made since the last save are lost if you discard them."));
    box.button(QMessageBox::Discard)->setText(FileFlow::tr("&Discard"));
    box.setDefaultButton(QMessageBox::Save);
    return box.exec();
}

} // namespace

FileFlow::FileFlow(Jobs& jobs, Banner& banner) : m_jobs(jobs), m_banner(banner)
{
    connect(&jobs, &Jobs::progressed, this, [this](JobId id, const QString& stage, double fraction) {
        if (id == m_openJob)
            emit openingProgressed(stage, fraction);
    });
}

FileFlow::~FileFlow() = default;

void FileFlow::createNew()
{
    if (!mayLeave([this] { createNew(); }))
        return;
    const QString path = askWhereToCreate(m_banner.window());
    const OntologyPtr ontology = path.isEmpty() ? nullptr : askNewOntology(m_banner.window(), path);
    if (!ontology)
        return;
    try {
        createOntologyFile(*ontology, path);
        startOpening(path, {});
    } catch (const Error& error) {
        m_banner.tell(Tone::Negative, tr("%1 could not be created.").arg(fileNameOf(path)), {error.diagnostic()});
    }
}

void FileFlow::chooseAndOpen()
{
    if (const QString path = askOntologyOrPacketToOpen(m_banner.window()); !path.isEmpty())
        open(path);
}

void FileFlow::open(const QString& path)
{
    if (!mayLeave([this, path] { open(path); }))
        return;
    const QFileInfo file(path);
    if (file.suffix().toLower() == packetExtension)
        startOpeningPacket(file.absoluteFilePath());
    else
        startOpening(file.absoluteFilePath(), {});
}

void FileFlow::openExample()
{
    if (!mayLeave([this] { openExample(); }))
        return;
    try {
        startOpening(copyOfExample(), tr("This copy of the example is yours to change. Browse its classes, or press "
                                         "Ctrl+L and Enter to learn what it lacks."));
    } catch (const Error& error) {
        m_banner.tell(Tone::Negative, tr("The example could not be copied."), {error.diagnostic()});
    }
}

void FileFlow::cancelOpening()
{
    m_jobs.cancel(std::exchange(m_openJob, 0));
    emit stateChanged();
}

void FileFlow::reload()
{
    cancelOpening();
    if (m_document->isSaving())
        m_retry = [this] { reload(); };
    else
        startOpening(m_document->file().path, {}, m_document.get());
}

void FileFlow::save()
{
    m_document->save();
}

void FileFlow::saveAs()
{
    if (const QString path = askWhereToSave(m_banner.window(), m_document->file()); !path.isEmpty())
        m_document->saveAs(path);
}

void FileFlow::close()
{
    if (!mayLeave([this] { close(); }))
        return;
    dropDocument();
    emit stateChanged();
}

bool FileFlow::mayLeave(std::function<void()> retry)
{
    m_retry = {};
    // The question below runs the event loop, in which an opening could replace the document.
    cancelOpening();
    if (!m_document)
        return true;
    if (!m_document->isSaving()) {
        const int answer =
            m_document->isModified() ? askToSave(m_banner.window(), m_document->file().path) : QMessageBox::Discard;
        if (answer != QMessageBox::Save)
            return answer == QMessageBox::Discard;
        save();
    }
    m_retry = std::move(retry);
    return false;
}

template <typename Read, typename Adopt>
void FileFlow::startReading(const QString& path, Read read, Adopt adopt)
{
    m_banner.hide();
    m_openJob = m_jobs.start({}, this, read, adopt, [this, path](const Error& error) {
        m_banner.tell(Tone::Negative, tr("%1 could not be opened.").arg(fileNameOf(path)), {error.diagnostic()});
        emit stateChanged();
    });
    emit openingStarted(path);
    emit stateChanged();
}

void FileFlow::startOpeningPacket(const QString& path)
{
    const auto show = [this, path](const Packet& packet) {
        dropDocument();
        m_packet = std::make_unique<PacketPage>(packet, path, m_jobs, m_banner);
        addRecentFile(path);
        emit stateChanged();
        m_packet->setFocus();
    };
    const auto read = [path](const Progress&) { return readPacket(path); };
    startReading(path, read, show);
}

void FileFlow::startOpening(const QString& path, const QString& greeting, const Document* reloaded)
{
    const auto read = [path, saved = reloaded ? reloaded->file().ontology : nullptr,
                       edited = reloaded ? reloaded->snapshot() : nullptr](const Progress& progress) {
        Opened opened{openOntology(path, progress)};
        if (edited) {
            EditReplay edits(opened.file.ontology->own());
            edits.add(portableEdit(saved->own(), edited->own()));
            opened.unsaved = edits.result();
        }
        return opened;
    };
    startReading(path, read, [this, greeting](Opened opened) { adopt(std::move(opened), greeting); });
}

void FileFlow::adopt(Opened opened, const QString& greeting)
{
    // The old document's journal goes only once the new one has the edits.
    auto document = std::make_unique<Document>(std::move(opened.file), m_jobs);
    if (opened.unsaved)
        document->edit(opened.unsaved->change, tr("Unsaved work"));
    dropDocument();
    m_document = std::move(document);

    const OntologyFile& file = m_document->file();
    addRecentFile(file.path);
    std::vector<Diagnostic> warnings = file.warnings;
    if (opened.unsaved && !opened.unsaved->isWhole)
        warnings.insert(warnings.begin(), {incompleteReplayText()});
    if (const int count = static_cast<int>(warnings.size()); count > 0)
        m_banner.tell(Tone::Caution, tr("%1 was opened with %n warning(s).", nullptr, count).arg(fileNameOf(file.path)),
                      warnings);
    else if (!greeting.isEmpty())
        m_banner.tell(Tone::Accent, greeting);
    else if (file.companion && file.companion->bytes.isEmpty())
        m_banner.tell(Tone::Accent,
                      tr("An OBO file cannot hold decisions. They will be saved in %1 beside it, which opens with it.")
                          .arg(fileNameOf(file.written().path)));

    connect(m_document.get(), &Document::journalFailed, this, [this](const QString& cause) {
        m_banner.tell(Tone::Caution, tr("Your unsaved work would not survive a crash. Save often."), {{cause}});
    });
    connect(m_document.get(), &Document::changed, this, &FileFlow::stateChanged);
    connect(m_document.get(), &Document::saveFailed, this, &FileFlow::afterFailedSave);
    // Queued, since what follows a save may destroy the document.
    connect(m_document.get(), &Document::saved, this, &FileFlow::afterSave, Qt::QueuedConnection);
    emit documentOpened(*m_document, opened.unsaved.has_value());
    emit stateChanged();
}

void FileFlow::dropDocument()
{
    m_banner.hide();
    m_packet.reset();
    if (!m_document)
        return;
    emit documentClosing();
    m_jobs.cancelAll();
    std::pair remains(m_document->file(), m_document->snapshot());
    m_document.reset();
    release(m_jobs, std::move(remains));
}

void FileFlow::afterSave()
{
    if (!m_document)
        return;
    if (std::exchange(m_failureShown, false))
        m_banner.hide();
    addRecentFile(m_document->file().path);
    emit saved(m_document->file().written().path);
    emit stateChanged();
    // A user who opened a dialog meanwhile has gone on working.
    if (const auto retry = std::exchange(m_retry, {}); retry && !QApplication::activeModalWidget())
        retry();
}

void FileFlow::afterFailedSave(const QString& cause)
{
    m_retry = {};
    m_failureShown = true;
    m_banner.tell(Tone::Negative, tr("The ontology was not saved. Your changes are still here."), {{cause}});
    m_banner.offer(tr("Save As…"), [this] { saveAs(); });
}

} // namespace axiomat

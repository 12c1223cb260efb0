#include "learners/corpus/documentfiles.h"

#include "learners/corpus/extraction.h"
#include "model/base/tr.h"

#include <QDir>
#include <QSet>
#include <sys/stat.h>

namespace axiomat {
namespace {

class Walk {
public:
    /// Takes a file whatever its name.
    void add(const QFileInfo& entry)
    {
        const QString target = entry.canonicalFilePath();
        if (!target.isEmpty() && m_seen.contains(target))
            return;
        m_seen.insert(target);
        if (entry.isDir())
            m_folders.append(target);
        else if (!entry.isFile())
            skip(entry, Tr::tr("This is no regular file, nor a link to one."));
        else // A link keeps its own name, which tells the format.
            m_found.paths.append(entry.isSymLink() ? QDir(entry.dir().canonicalPath()).filePath(entry.fileName())
                                                   : target);
    }

    DocumentFiles finish(const Progress& progress)
    {
        const QString stage = Tr::tr("Looking for documents");
        // Links wait, so that a file is known by its own name if it is there under that too.
        while (!m_folders.isEmpty() || !m_links.isEmpty()) {
            progress.report(stage);
            if (m_folders.isEmpty())
                addIfDocument(m_links.takeFirst());
            else
                list(m_folders.takeFirst());
        }
        m_found.paths.sort();
        return m_found;
    }

private:
    void list(const QString& folder)
    {
        if (const QFileInfo info(folder); !info.isReadable() || !info.isExecutable())
            return skip(info, Tr::tr("The folder cannot be read."));
        for (const QFileInfo& entry :
             QDir(folder).entryInfoList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot, QDir::Name)) {
            if (entry.isSymLink())
                m_links.append(entry);
            else
                addIfDocument(entry);
        }
    }

    void addIfDocument(const QFileInfo& entry)
    {
        if (entry.isDir() || hasDocumentName(entry.filePath()))
            add(entry);
        else if (!m_seen.contains(entry.filePath()))
            skip(entry, Tr::tr("By its name, this is no plain text, Markdown, HTML, PDF or JSON Lines."));
    }

    void skip(const QFileInfo& entry, const QString& cause)
    {
        m_found.skipped.push_back({cause, entry.absoluteFilePath()});
    }

    DocumentFiles m_found;
    QSet<QString> m_seen;
    QStringList m_folders;
    QFileInfoList m_links;
};

} // namespace

DocumentFiles documentFilesIn(const QStringList& paths, const Progress& progress)
{
    QStringList sorted = paths;
    sorted.sort();
    Walk walk;
    for (const QString& path : std::as_const(sorted)) {
        if (!QFileInfo::exists(path))
            throw Error(Tr::tr("There is no such file or folder."), path);
        walk.add(QFileInfo(path));
    }
    return walk.finish(progress);
}

std::string stampOf(const QString& path)
{
    struct stat status {};
    if (stat(QFile::encodeName(path).constData(), &status) != 0)
        return {};
    std::string stamp;
    for (const auto number :
         {status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec, status.st_ctim.tv_sec, status.st_ctim.tv_nsec})
        stamp += std::to_string(number) + ' ';
    return stamp;
}

} // namespace axiomat

#include "learners/mapping/paper/retrievers.h"

#include "learners/corpus/documentfiles.h"
#include "learners/text/words.h"
#include "model/base/strings.h"
#include "model/base/tr.h"

#include <QDir>
#include <set>

namespace axiomat {
namespace {

class CorpusRetriever : public Retriever {
public:
    CorpusRetriever(const Ontology& ontology, CorpusPtr corpus, std::size_t count)
        : m_classes(currentClasses(ontology)), m_corpus(std::move(corpus)), m_ranking(m_corpus), m_count(count)
    {
    }

    std::vector<TermId> classes() const override { return m_classes; }

    void retrieve(const ClassQuery& query, const std::function<void(const RetrievedText&)>& take) const override
    {
        for (const std::size_t document : m_ranking.best(query.keywords, m_count))
            take({m_corpus->documents()[document], m_corpus->textOf(document)});
    }

private:
    std::vector<TermId> m_classes;
    CorpusPtr m_corpus;
    DocumentRanking m_ranking;
    std::size_t m_count;
};

QString folderKey(const QString& name)
{
    return wordsOf(name).join(QString());
}

std::vector<std::pair<QString, TermId>> classFoldersIn(const Ontology& ontology, const QStringList& folders)
{
    const Names names(ontology);
    QHash<QString, std::set<TermId>> classesByKey;
    for (const TermId cls : currentClasses(ontology)) {
        classesByKey[folderKey(toQString(localName(ontology.terms().text(cls))))].insert(cls);
        classesByKey[folderKey(names.label(cls))].insert(cls);
    }
    std::vector<std::pair<QString, TermId>> found;
    for (const QString& folder : folders) {
        const QFileInfoList subfolders = QDir(folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name);
        if (subfolders.isEmpty())
            throw Error(Tr::tr("Exemplars must be in a folder with one subfolder for each class."), folder);
        for (const QFileInfo& subfolder : subfolders) {
            const std::set<TermId> alike = classesByKey.value(folderKey(subfolder.fileName()));
            // That settles a tie, knows other languages, and says what is wrong.
            try {
                found.emplace_back(subfolder.filePath(),
                                   alike.size() == 1 ? *alike.begin() : names.findClass(subfolder.fileName()));
            } catch (const Error& error) {
                throw error.in(subfolder.filePath());
            }
        }
    }
    return found;
}

class FolderRetriever : public Retriever {
public:
    FolderRetriever(const Ontology& ontology, const QStringList& folders, const Progress& progress)
        : m_classes(currentClasses(ontology))
    {
        QStringList paths;
        QHash<QString, std::set<TermId>> classesOfFile; // links may put one file in several folders
        for (const auto& [folder, cls] : classFoldersIn(ontology, folders)) {
            paths << folder;
            for (const QString& file : documentFilesIn({folder}, progress).paths)
                classesOfFile[QFileInfo(file).canonicalFilePath()].insert(cls);
        }
        m_corpus = Corpus::open(paths, progress);
        for (std::size_t document = 0; document < m_corpus->documents().size(); ++document) {
            for (const TermId cls : classesOfFile[QFileInfo(m_corpus->documents()[document].path).canonicalFilePath()])
                m_documents[cls].push_back(document);
        }
        std::erase_if(m_classes, [&](TermId cls) { return !m_documents.contains(cls); });
        if (m_classes.empty())
            throw Error(Tr::tr("The folders of exemplars have no document that can be read."), folders.front());
    }

    std::vector<TermId> classes() const override { return m_classes; }
    bool ranks() const override { return false; }
    std::vector<Diagnostic> skipped() const override { return m_corpus->skipped(); }

    void retrieve(const ClassQuery& query, const std::function<void(const RetrievedText&)>& take) const override
    {
        for (const std::size_t document : m_documents.at(query.cls))
            take({m_corpus->documents()[document], m_corpus->textOf(document)});
    }

private:
    std::vector<TermId> m_classes;
    CorpusPtr m_corpus;
    std::map<TermId, std::vector<std::size_t>> m_documents;
};

} // namespace

std::unique_ptr<Retriever> corpusRetriever(const Ontology& ontology, CorpusPtr corpus, std::size_t count)
{
    return std::make_unique<CorpusRetriever>(ontology, std::move(corpus), count);
}

std::unique_ptr<Retriever> folderRetriever(const Ontology& ontology, const QStringList& folders,
                                           const Progress& progress)
{
    return std::make_unique<FolderRetriever>(ontology, folders, progress);
}

} // namespace axiomat

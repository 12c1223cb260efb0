#pragma once

#include "model/storage/missingimports.h"
#include "widgets/banner/banner.h"
#include "widgets/document/document.h"

namespace axiomat {

/// Names the imports that a document lacks, and lets the user locate or download them. It must go before the document.
class ImportsBanner : public Banner {
    Q_OBJECT

public:
    /// Gives the path of an ontology that the user picks, or an empty one.
    using FilePicker = std::function<QString(QWidget* parent)>;

    ImportsBanner(Document& document, FilePicker pickFile, QWidget* parent = nullptr);

signals:
    /// The catalog leads to further imports, which the document gets by being opened again.
    void importsSupplied();

private:
    /// What became of the imports that one job took on.
    struct Outcome {
        std::size_t supplied = 0;
        std::vector<Diagnostic> failures;
    };

    void showMissing(const std::vector<Diagnostic>& failures = {});
    void locate();
    void download();
    void supply(const QString& title, std::function<Outcome(const Progress&)> work);

    Document& m_document;
    FilePicker m_pickFile;
    std::vector<MissingImport> m_missing;
    bool m_needsReload = false;
};

} // namespace axiomat

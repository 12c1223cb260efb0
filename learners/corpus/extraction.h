#pragma once

#include "model/base/error.h"
#include "model/base/progress.h"

#include <QStringList>
#include <vector>

namespace axiomat {

/// The running text of a document, without page furniture, references, hyphenation or ligatures.
struct ExtractedText {
    QString title;    ///< the document's own, else empty
    std::string text; ///< valid UTF-8; one paragraph or heading a line, not wrapped
    qint64 line = 0;  ///< in a JSON Lines file; else 0
    QString url;      ///< these two if a line of JSON states them
    QString date;
};

/// Raised whenever extraction or segmentation changes its results, so that caches are refreshed.
constexpr int extractionVersion = 4;

/// The names of documents as wildcards, such as "*.pdf".
QStringList documentPatterns();
/// Whether a file in a folder is taken for a document, by its name.
bool hasDocumentName(const QString& path);

/// Gives `take` each document of a plain text, Markdown, HTML, PDF or JSON Lines file. Returns why parts were skipped.
/// Throws Error if the whole file must be. Any threads may call it at once.
std::vector<Diagnostic> extractTexts(const QString& path, const std::function<void(ExtractedText)>& take,
                                     const Progress& progress = {});

} // namespace axiomat

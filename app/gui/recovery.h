#pragma once

#include "model/storage/journal.h"
#include "widgets/banner/banner.h"

namespace axiomat {

class Document;
class FileFlow;

/// Offers back the work that an earlier process left unsaved. The journals stay until the user restores or discards it.
class RecoveryBanner : public Banner {
    Q_OBJECT

public:
    explicit RecoveryBanner(FileFlow& files);

private:
    void offerToOpen();
    void lookFor(Document& document);
    void offerToRestore(Document& document, const std::vector<LeftJournal>& journals, const EditReplay::Result& work);
    void offerToDiscard(const std::vector<LeftJournal>& journals);

    FileFlow& m_files;
};

} // namespace axiomat

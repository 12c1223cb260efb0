#pragma once

#include "widgets/banner/banner.h"
#include "widgets/document/jobs.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace axiomat {

class FileFlow;

/// Shows for as long as the open file differs from what is on disk, and offers to reload it.
class DiskChangeBanner : public Banner {
    Q_OBJECT

public:
    explicit DiskChangeBanner(FileFlow& files);

private:
    void watch();
    void check();

    FileFlow& m_files;
    QFileSystemWatcher m_watcher;
    QTimer m_quiet;
    JobId m_check = 0;
};

} // namespace axiomat

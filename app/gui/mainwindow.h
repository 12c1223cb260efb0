#pragma once

#include "app/gui/docks.h"
#include "app/gui/fileflow.h"
#include "app/gui/menus.h"
#include "app/gui/viewoptions.h"
#include "app/gui/workspace.h"

#include <QMainWindow>
#include <memory>

class QStackedWidget;

namespace axiomat {

class CoherenceStatus;
class FaultsBanner;
class ImportsBanner;
class OpeningPage;
class WelcomePage;

/// Wires the parts of the workbench together.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Jobs& jobs() { return m_jobs; }
    FileFlow& files() { return m_files; }
    ViewOptions& viewOptions() { return m_viewOptions; }
    Docks& docks() { return m_docks; }
    /// Null without a document, and while another is being opened.
    Workspace* workspace() const { return m_files.isOpening() ? nullptr : m_workspace.get(); }

    /// Brings page, title, docks and menus in line with the document.
    void showState();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void connectFiles();
    void openWorkspace(Document& document, bool isReload);
    void showCoherence(const Document& document);
    void applyViewOptions();

    // Each member may use those above it.
    Jobs m_jobs;
    ViewOptions m_viewOptions;
    Banner* m_banner;
    QStackedWidget* m_pages;
    WelcomePage* m_welcome;
    OpeningPage* m_opening;
    FileFlow m_files;
    Docks m_docks;
    Menus m_menus;
    std::unique_ptr<Workspace> m_workspace;
    Workspace::Place m_lastPlace;
    std::unique_ptr<ImportsBanner> m_imports;
    std::unique_ptr<FaultsBanner> m_faults;
    std::unique_ptr<CoherenceStatus> m_status;
};

} // namespace axiomat

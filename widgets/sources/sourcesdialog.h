#pragma once

#include "learners/sources/settings.h"
#include "widgets/document/jobs.h"
#include "widgets/run/parametereditor.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QListWidget;
class QProgressBar;

namespace axiomat {

class Notice;

/// The settings page of the remote sources: it adds, tests, fills and removes them. It deletes itself.
class SourcesDialog : public QDialog {
    Q_OBJECT
public:
    explicit SourcesDialog(QWidget* parent);

    /// Closing saves what was typed, and stays open with the cause if that is not valid.
    void accept() override;
    QString currentName() const { return m_savedName; }

private:
    QWidget* makeEditorPage();
    void fillList(const QString& selected);
    void edit(const SourceSettings& source);
    void showFields(const QString& kind, const Arguments& values);
    /// None after showing what is wrong.
    std::optional<SourceSettings> save();
    bool isEdited() const;
    Arguments typedValues() const;
    void select(int row);
    void remove();
    void askToLoad(const SourceSettings& source);
    void start(std::function<QString(const Progress&)> work);
    void report(const QString& success, const QString& failure);

    std::vector<SourceSettings> m_sources;
    QString m_savedName; ///< of the source in the editor; empty for a new one
    Arguments m_shownValues;
    std::map<QString, ParameterEditor> m_editors;
    QListWidget* m_list;
    QLineEdit* m_name;
    QComboBox* m_kind;
    QLabel* m_summary;
    QFormLayout* m_form;
    QPushButton* m_load;
    QPushButton* m_remove;
    QProgressBar* m_progress;
    Notice* m_success;
    Notice* m_failure;
    JobId m_job = 0;
    Jobs m_jobs;
};

} // namespace axiomat

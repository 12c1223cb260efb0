#pragma once

#include "learners/core/learner.h"
#include "widgets/run/parametereditor.h"

#include <QDialog>

class QFormLayout;
class QPushButton;
class QScrollArea;
class QToolButton;

namespace axiomat {

class Notice;

/// The options of a run, derived from what the learner declares. It is accepted only once they are all valid.
class RunForm : public QDialog {
    Q_OBJECT

public:
    /// `branch`, unless it is noTerm, fills the first option that names a class. `presets` replace the defaults, and
    /// are shown even if they are advanced.
    RunForm(Document& document, const LearnerInfo& learner, TermId branch, QWidget* parent,
            const Arguments& presets = {});

    void accept() override;

signals:
    void submitted(const axiomat::Arguments& arguments);

protected:
    /// With fields for `offered` only.
    RunForm(Document& document, const LearnerInfo& learner, const std::vector<Parameter>& offered, QWidget* parent,
            const Arguments& presets);

    /// A last field, whose editor explains itself.
    void appendField(Parameter parameter, const ParameterEditor& editor);
    Arguments arguments() const;
    /// Whether there is anything to start.
    void setReady(bool isReady);
    /// For valid arguments.
    virtual QString commandOf(const Arguments& arguments) const;

private:
    struct Field {
        Parameter parameter;
        ParameterEditor editor;
        Notice* error;
    };

    void addField(const Parameter& parameter, const ParameterEditor& editor, QFormLayout& form);
    QWidget* makeButtons();
    void whenValid(const std::function<void(const Arguments&)>& proceed);
    void showErrors(const QMap<QString, QString>& errors);
    void fitHeight();

    Document& m_document;
    LearnerInfo m_learner;
    std::vector<Field> m_fields;
    QFormLayout* m_basic;
    Notice* m_copied;
    QPushButton* m_copy = nullptr;
    QPushButton* m_start = nullptr;
    QToolButton* m_showAdvanced;
    QScrollArea* m_scroll;
    JobId m_check = 0;
};

} // namespace axiomat

#pragma once

#include "learners/core/learner.h"
#include "widgets/run/parametereditor.h"

#include <QDialog>

class QFormLayout;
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

private:
    struct Field {
        Parameter parameter;
        ParameterEditor editor;
        Notice* error;
    };

    void addField(const Parameter& parameter, QFormLayout& form);
    void showErrors(const QMap<QString, QString>& errors);
    void fitHeight();

    Document& m_document;
    std::vector<Parameter> m_parameters; ///< the learner's own
    std::vector<Field> m_fields;
    QToolButton* m_showAdvanced;
    QScrollArea* m_scroll;
    JobId m_check = 0;
};

} // namespace axiomat

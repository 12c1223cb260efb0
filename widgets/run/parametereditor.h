#pragma once

#include "learners/core/parameter.h"
#include "widgets/document/document.h"

#include <QWidget>

namespace axiomat {

/// The widget for one declared option, and how to read it.
struct ParameterEditor {
    QWidget* widget = nullptr;
    std::function<QVariant()> value;
};

/// An editor that shows the parameter's default. Its input widget has the parameter's id as its object name.
ParameterEditor makeEditor(const Parameter& parameter);
/// The same, which knows the document's classes and the files that were last used with it.
ParameterEditor makeEditor(const Parameter& parameter, Document& document);

} // namespace axiomat

#pragma once

#include <QVariantMap>
#include <vector>

namespace axiomat {

/// One option of a learner, declared once. The run form, the flags and `--help` are derived from it.
struct Parameter {
    enum class Kind {
        Flag,      ///< bool
        Integer,   ///< qlonglong, within the bounds
        Number,    ///< double, within the bounds; or an empty QString if there is an `emptyText`
        Choice,    ///< QString, the id of one of `choices`
        Choices,   ///< QStringList, the ids of any number of `choices`
        ClassName, ///< QString that Names::findClass() resolves; empty for none
        File,      ///< QString, the path of a file to read; empty for none
        Corpus,    ///< QStringList, the absolute paths of one or more folders and documents
        Text,      ///< QString, one line of free text; empty for none
        Lines,     ///< QStringList, any number of lines of free text
        Source,    ///< QString, the name of a remote source; empty for none
    };
    struct Choice {
        QString id;
        QString label;
    };

    QString id; ///< the flag without its dashes, and the key in a run file
    QString label;
    QString help;
    Kind kind = Kind::Flag;
    QVariant defaultValue;
    double minimum = 0;
    double maximum = 0;
    std::vector<Choice> choices;
    QString emptyText;  ///< what an empty name or path, or the least integer, stands for: "Whole ontology", "No limit"
    QString fileFilter; ///< as QFileDialog takes it
    bool advanced = false;   ///< the form shows it on request
    bool optional = false;   ///< a Corpus may then be empty
    bool required = false;   ///< a File must then be named
    bool isOntology = false; ///< a File that OtherOntologies opens
};

QStringList choiceIds(const Parameter& parameter);

/// Values by parameter id.
using Arguments = QVariantMap;

/// A typed value for every parameter: the given one, which may be text, or the default.
/// Throws Error for an unknown id or a value that does not fit.
Arguments resolveArguments(const std::vector<Parameter>& parameters, const Arguments& given);

/// The paths that these arguments give for File parameters, and those of the documents of a Corpus parameter.
QStringList filesAmong(const std::vector<Parameter>& parameters, const Arguments& arguments);

} // namespace axiomat

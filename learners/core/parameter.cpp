#include "learners/core/parameter.h"

#include "learners/concepts/aboxes.h"
#include "learners/corpus/documentfiles.h"
#include "model/base/error.h"
#include "model/base/tr.h"

#include <QFileInfo>

namespace axiomat {

namespace {

QStringList corpusPaths(const QStringList& given, bool optional)
{
    QStringList paths;
    for (const QString& path : given) {
        if (!path.isEmpty())
            paths.append(QFileInfo(path).absoluteFilePath());
    }
    if (paths.isEmpty() && !optional)
        throw Error(Tr::tr("Name at least one folder or document."));
    paths.removeDuplicates();
    return paths;
}

/// Each given text may list several, with commas.
QStringList chosenIds(const Parameter& parameter, const QStringList& given)
{
    const QStringList known = choiceIds(parameter);
    QStringList chosen;
    for (const QString& part : given.join(',').split(',', Qt::SkipEmptyParts)) {
        chosen.append(part.trimmed().toLower());
        if (!known.contains(chosen.last()))
            throw Error(Tr::tr("The option “%1” takes any of %2, not “%3”.").arg(parameter.id, known.join(", "), part));
    }
    chosen.sort();
    chosen.removeDuplicates();
    return chosen;
}

QVariant typedValue(const Parameter& parameter, const QVariant& given)
{
    const QString text = given.toString();
    const auto require = [&](bool holds, const QString& wanted) {
        if (!holds)
            throw Error(Tr::tr("The option “%1” takes %2, not “%3”.").arg(parameter.id, wanted, text));
    };
    const auto inBounds = [&](double value) { return value >= parameter.minimum && value <= parameter.maximum; };
    const QString least = QString::number(parameter.minimum, 'g', 15);
    const QString most = QString::number(parameter.maximum, 'g', 15);
    bool parsed = false;
    switch (parameter.kind) {
    case Parameter::Kind::Flag:
        require(text == "true" || text == "false", Tr::tr("true or false"));
        return text == "true";
    case Parameter::Kind::Integer: {
        const qlonglong value = text.toLongLong(&parsed);
        require(parsed && inBounds(static_cast<double>(value)),
                Tr::tr("a whole number from %1 to %2").arg(least, most));
        return value;
    }
    case Parameter::Kind::Number: {
        if (text.isEmpty() && !parameter.emptyText.isEmpty() && parameter.defaultValue.toString().isEmpty())
            return text;
        const double value = text.toDouble(&parsed);
        require(parsed && inBounds(value), Tr::tr("a number from %1 to %2").arg(least, most));
        return value;
    }
    case Parameter::Kind::Choice:
        require(choiceIds(parameter).contains(text), Tr::tr("one of %1").arg(choiceIds(parameter).join(", ")));
        break;
    case Parameter::Kind::Choices: return chosenIds(parameter, given.toStringList());
    case Parameter::Kind::Corpus: return corpusPaths(given.toStringList(), parameter.optional);
    // A run file is opened from other folders too, and its model is then read again.
    case Parameter::Kind::File:
        if (text.isEmpty() && parameter.required)
            throw Error(Tr::tr("The option “%1” needs a file.").arg(parameter.id));
        return text.isEmpty() ? text : QFileInfo(text).absoluteFilePath();
    case Parameter::Kind::Source:
    case Parameter::Kind::Text: return text.trimmed();
    case Parameter::Kind::Lines: return given.toStringList().join('\n').split('\n', Qt::SkipEmptyParts);
    case Parameter::Kind::ClassName: break;
    }
    return text;
}

} // namespace

QStringList choiceIds(const Parameter& parameter)
{
    QStringList ids;
    for (const Parameter::Choice& choice : parameter.choices)
        ids.append(choice.id);
    return ids;
}

Arguments resolveArguments(const std::vector<Parameter>& parameters, const Arguments& given)
{
    Arguments resolved;
    for (const Parameter& parameter : parameters)
        resolved[parameter.id] = typedValue(parameter, given.value(parameter.id, parameter.defaultValue));
    for (const QString& id : given.keys()) {
        if (!resolved.contains(id))
            throw Error(Tr::tr("There is no option “%1”.").arg(id));
    }
    return resolved;
}

QStringList filesAmong(const std::vector<Parameter>& parameters, const Arguments& arguments)
{
    QStringList paths;
    for (const Parameter& parameter : parameters) {
        if (const QString path = arguments[parameter.id].toString();
            parameter.kind == Parameter::Kind::File && !path.isEmpty())
            paths.append(path);
        if (parameter.id == "abox")
            paths.append(aboxFilesIn(arguments[parameter.id].toStringList()));
        else if (parameter.kind == Parameter::Kind::Corpus)
            paths.append(documentFilesIn(arguments[parameter.id].toStringList(), {}).paths);
    }
    return paths;
}

} // namespace axiomat

#include "learners/core/runcommand.h"

#include "learners/core/commonparameters.h"
#include "learners/core/severalruns.h"
#include "learners/core/sourceinput.h"

#include <QFileInfo>
#include <algorithm>

namespace axiomat {
namespace {

QString shellWord(QString text)
{
    const auto isPlain = [](QChar each) {
        return each.unicode() < 128 && (each.isLetterOrNumber() || QStringView(u"/._-+:,@").contains(each));
    };
    if (!text.isEmpty() && std::ranges::all_of(text, isPlain))
        return text;
    return '\'' + text.replace('\'', R"('\'')") + '\'';
}

} // namespace

QString commandFor(const QString& learnerId, const std::vector<Parameter>& parameters, const QString& ontologyPath,
                   const Arguments& given)
{
    const Arguments arguments = resolveArguments(parameters, given);
    QStringList words{"axiomat-cli", "learn", learnerId, shellWord(QFileInfo(ontologyPath).absoluteFilePath())};
    for (const Parameter& parameter : parameters) {
        const QVariant value = arguments[parameter.id];
        const bool isList = value.typeId() == QMetaType::QStringList;
        if (isList ? value.toStringList() == parameter.defaultValue.toStringList()
                   : value.toString() == parameter.defaultValue.toString())
            continue;
        const QString flag = "--" + parameter.id;
        if (parameter.kind == Parameter::Kind::Flag) {
            words << flag;
            continue;
        }
        for (const QString& each : isList ? value.toStringList() : QStringList{value.toString()})
            words << flag + (each.startsWith('-') ? '=' : ' ') + shellWord(each);
    }
    return words.join(' ');
}

bool isRepeatable(const RunResult& run)
{
    return learnerWithId(run.learner) && run.arguments.contains("limit");
}

QString commandFor(const RunResult& run, const QString& ontologyPath)
{
    Arguments given = run.arguments;
    if (!run.source.isEmpty()) {
        QStringList documents = given[corpusParameter().id].toStringList();
        documents.removeAll(run.source["pages"].toString());
        given[corpusParameter().id] = documents;
        for (const Parameter& parameter : sourceParameters())
            given[parameter.id] = run.source.value(parameter.id, parameter.defaultValue);
    }
    return commandFor(run.learner, withSourceParameters(learnerWithId(run.learner)->describe().parameters),
                      ontologyPath, given);
}

} // namespace axiomat

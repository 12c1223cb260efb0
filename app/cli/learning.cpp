#include "app/cli/learning.h"

#include "app/cli/console.h"
#include "model/base/files.h"
#include "model/base/overwriting.h"
#include "model/base/tr.h"

namespace axiomat::cli {
namespace {

QString valueNameOf(const Parameter& parameter)
{
    switch (parameter.kind) {
    case Parameter::Kind::Flag: return {};
    case Parameter::Kind::Integer: return "N";
    case Parameter::Kind::Number: return "X";
    case Parameter::Kind::ClassName: return "CLASS";
    case Parameter::Kind::File: return "FILE";
    case Parameter::Kind::Corpus: return "PATH";
    case Parameter::Kind::Lines:
    case Parameter::Kind::Text: return "TEXT";
    case Parameter::Kind::Source:
    case Parameter::Kind::Choices: return "NAME";
    case Parameter::Kind::Choice: break;
    }
    return choiceIds(parameter).join('|');
}

bool takesSeveral(const Parameter& parameter)
{
    return parameter.kind == Parameter::Kind::Corpus || parameter.kind == Parameter::Kind::Choices ||
           parameter.kind == Parameter::Kind::Lines;
}

QString helpOf(const Parameter& parameter)
{
    if (parameter.kind == Parameter::Kind::Flag || parameter.required)
        return parameter.help;
    if (parameter.kind == Parameter::Kind::Corpus || parameter.kind == Parameter::Kind::Lines)
        return Tr::tr("%1 May be repeated.").arg(parameter.help);
    if (parameter.kind == Parameter::Kind::Choices)
        return Tr::tr("%1 Any of %2; may be repeated.").arg(parameter.help, choiceIds(parameter).join(", "));
    const QString value = parameter.defaultValue.toString();
    const QString help = Tr::tr("%1 Default: %2.").arg(parameter.help, value.isEmpty() ? parameter.emptyText : value);
    if (parameter.kind != Parameter::Kind::Integer || parameter.emptyText.isEmpty())
        return help;
    return Tr::tr("%1 %2: %3.").arg(help, parameter.emptyText, QString::number(parameter.minimum));
}

} // namespace

std::vector<Option> withParameters(std::vector<Option> options, const std::vector<Parameter>& parameters)
{
    for (const Parameter& parameter : parameters) {
        Option option{"--" + parameter.id, helpOf(parameter), valueNameOf(parameter)};
        if (parameter.kind == Parameter::Kind::Flag)
            option.kind = Option::Kind::Flag;
        if (takesSeveral(parameter))
            option.kind = Option::Kind::Repeated;
        option.required = parameter.required || (parameter.kind == Parameter::Kind::Corpus && !parameter.optional);
        options.push_back(option);
    }
    return options;
}

Arguments argumentsOf(const Invocation& invocation, const std::vector<Parameter>& parameters)
{
    Arguments given;
    for (const Parameter& parameter : parameters) {
        if (const QString key = "--" + parameter.id; invocation.has(key))
            given[parameter.id] =
                takesSeveral(parameter) ? QVariant(invocation.values(key)) : QVariant(invocation.value(key));
    }
    return resolveArguments(parameters, given);
}

Option ontologyArgumentOf(const Learner& learner)
{
    Option ontology = ontologyArgument();
    ontology.required = !learner.describe().ontologyIsOptional;
    return ontology;
}

OntologyFile openArgumentIfAny(const Invocation& invocation)
{
    if (invocation.has("FILE"))
        return openArgument(invocation);
    OntologyFile file;
    file.ontology = std::make_shared<Ontology>(Graph(std::make_shared<Terms>(), {}));
    return file;
}

Option outputOption(const QString& help)
{
    return {.names = "-o,--output", .help = help, .valueName = "FILE"};
}

QStringList filesOf(const OntologyFile& file)
{
    QStringList paths{file.path};
    for (const Import& imported : file.ontology->context().imports)
        paths << imported.path;
    return paths;
}

void writeOutput(const Invocation& invocation, const QByteArray& bytes, const QStringList& inputs)
{
    invocation.progress.checkStop();
    if (!invocation.has("--output"))
        return printBytes(bytes);
    const QString path = invocation.value("--output");
    refuseOverwriting(path, inputs);
    writeFileAtomically(path, bytes);
}

} // namespace axiomat::cli

#include "widgets/run/rememberedinputs.h"

#include "learners/core/commonparameters.h"
#include "learners/core/jointrun.h"
#include "model/base/files.h"
#include "widgets/corpus/rememberedcorpus.h"
#include "widgets/evaluate/chosenmodel.h"
#include "widgets/mapping/remembered.h"

#include <QFileInfo>
#include <QSettings>

namespace axiomat {
namespace {

QString keyOf(const QString& ontologyPath, const Parameter& parameter)
{
    return "inputs/" + digestOf(QFileInfo(ontologyPath).absoluteFilePath().toUtf8()) + '/' + parameter.id;
}

} // namespace

Arguments rememberedInputs(const QString& ontologyPath)
{
    const LearnerInfo joint = jointRunInfo();
    Arguments inputs;
    for (const Parameter& parameter : joint.parameters) {
        if (parameter.id == corpusParameter().id)
            inputs[parameter.id] = rememberedCorpus(ontologyPath);
        else if (parameter.isOntology)
            inputs[parameter.id] = rememberedOntology(ontologyPath, parameter.id);
        else
            inputs[parameter.id] = QSettings().value(keyOf(ontologyPath, parameter));
    }
    return inputsFor(joint, inputs);
}

void rememberInputs(const QString& ontologyPath, const Arguments& joint)
{
    const LearnerInfo info = jointRunInfo();
    const Arguments inputs = inputsFor(info, resolveArguments(info.parameters, joint));
    for (const Parameter& parameter : info.parameters) {
        const QVariant value = inputs.value(parameter.id);
        if (parameter.id == corpusParameter().id)
            rememberCorpus(ontologyPath, value.toStringList());
        else if (parameter.isOntology)
            rememberOntology(ontologyPath, parameter.id, value.toString());
        else if (value.isValid())
            QSettings().setValue(keyOf(ontologyPath, parameter), value);
        else
            QSettings().remove(keyOf(ontologyPath, parameter));
    }
}

Arguments presetsOf(const Learner& learner, const QString& ontologyPath)
{
    const QString path = chosenModel(ontologyPath, learner.describe().id);
    return path.isEmpty() ? Arguments() : Arguments{{modelParameter().id, path}};
}

} // namespace axiomat

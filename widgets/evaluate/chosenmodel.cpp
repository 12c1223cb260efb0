#include "widgets/evaluate/chosenmodel.h"

#include "model/base/files.h"

#include <QFileInfo>
#include <QSettings>

namespace axiomat {
namespace {

QString keyOf(const QString& ontologyPath, const QString& learner)
{
    return "models/" + learner + '/' + digestOf(QFileInfo(ontologyPath).absoluteFilePath().toUtf8());
}

} // namespace

QString chosenModel(const QString& ontologyPath, const QString& learner)
{
    return QSettings().value(keyOf(ontologyPath, learner)).toString();
}

void chooseModel(const QString& ontologyPath, const QString& learner, const QString& modelPath)
{
    QSettings().setValue(keyOf(ontologyPath, learner), modelPath);
}

} // namespace axiomat

#include "widgets/mapping/remembered.h"

#include "model/base/files.h"

#include <QFileInfo>
#include <QSettings>

namespace axiomat {
namespace {

constexpr auto formKey = "mappingForm";

QString keyOf(const QString& ontologyPath, const QString& parameterId)
{
    return "otherOntologies/" + digestOf(QFileInfo(ontologyPath).absoluteFilePath().toUtf8()) + '/' + parameterId;
}

} // namespace

MappingForm rememberedForm()
{
    return QSettings().value(formKey).toString() == "owl" ? MappingForm::Owl : MappingForm::Skos;
}

void rememberForm(MappingForm form)
{
    QSettings().setValue(formKey, form == MappingForm::Owl ? "owl" : "skos");
}

QString rememberedOntology(const QString& ontologyPath, const QString& parameterId)
{
    return QSettings().value(keyOf(ontologyPath, parameterId)).toString();
}

void rememberOntology(const QString& ontologyPath, const QString& parameterId, const QString& otherPath)
{
    QSettings().setValue(keyOf(ontologyPath, parameterId), otherPath);
}

} // namespace axiomat

#include "app/gui/filedialogs.h"

#include "app/gui/recentfiles.h"
#include "learners/annotation/packet.h"
#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/owl/newclasses.h"
#include "widgets/review/labels.h"

#include <QFileDialog>
#include <QInputDialog>
#include <QMap>

namespace axiomat {
namespace {

QString filterFor(const QString& name, const QStringList& extensions)
{
    return name + " (*." + extensions.join(" *.") + ')';
}

QStringList ontologyExtensions()
{
    QStringList extensions;
    for (const SyntaxInfo& syntax : allSyntaxes())
        extensions += syntax.extensions;
    return extensions;
}

QString askToOpen(QWidget* parent, const QString& title, const QString& filter)
{
    return QFileDialog::getOpenFileName(parent, title, QFileInfo(recentFiles().value(0)).path(),
                                        filter + ";;" + Tr::tr("All files") + " (*)");
}

QString askToWrite(QWidget* parent, const QString& title, const DocumentFile& file)
{
    QMap<QString, QString> extensionByFilter;
    for (const SyntaxInfo& syntax : allSyntaxes()) {
        if (syntax.writable)
            extensionByFilter[filterFor(syntax.name, syntax.extensions)] = syntax.extensions.front();
    }
    const bool isWritable = infoOf(file.syntax).writable;
    const SyntaxInfo& present = infoOf(isWritable ? file.syntax : Syntax::RdfXml);
    QFileDialog dialog(parent, title, file.path);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(extensionByFilter.keys());
    dialog.selectNameFilter(filterFor(present.name, present.extensions));
    dialog.selectFile(isWritable ? file.path : QFileInfo(file.path).baseName() + '.' + present.extensions.front());
    const auto followFilter = [&] { dialog.setDefaultSuffix(extensionByFilter.value(dialog.selectedNameFilter())); };
    followFilter();
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, followFilter);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

} // namespace

QString askOntologyToOpen(QWidget* parent)
{
    return askToOpen(parent, Tr::tr("Open Ontology"), filterFor(Tr::tr("Ontologies"), ontologyExtensions()));
}

QString askOntologyOrPacketToOpen(QWidget* parent)
{
    return askToOpen(parent, Tr::tr("Open"),
                     filterFor(Tr::tr("Ontologies and annotation packets"), ontologyExtensions() << packetExtension));
}

QString askRunFileToOpen(QWidget* parent)
{
    return askToOpen(parent, Tr::tr("Open Run File"), filterFor(Tr::tr("Run files"), {"json"}));
}

QString askWhereToSave(QWidget* parent, const OntologyFile& file)
{
    return askToWrite(parent, Tr::tr("Save Ontology As"), file);
}

QString askWhereToCreate(QWidget* parent)
{
    const QDir folder = QFileInfo(recentFiles().value(0)).dir();
    return askToWrite(parent, Tr::tr("New Ontology"),
                      {folder.absoluteFilePath(Tr::tr("untitled") + ".ttl"), Syntax::Turtle});
}

OntologyPtr askNewOntology(QWidget* parent, const QString& path)
{
    const QString question = Tr::tr("The IRI of the ontology. Those of its classes will start with it.");
    QInputDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("New Ontology"));
    dialog.setLabelText(question);
    dialog.setOkButtonText(Tr::tr("Create"));
    dialog.setTextValue("http://example.org/" + QUrl::toPercentEncoding(QFileInfo(path).baseName()));
    while (dialog.exec() == QDialog::Accepted) {
        try {
            return emptyOntology(dialog.textValue().trimmed());
        } catch (const Error& error) {
            dialog.setLabelText(question + "<p>" + tonedHtml(error.text(), Tone::Negative, dialog.palette()));
        }
    }
    return nullptr;
}

} // namespace axiomat

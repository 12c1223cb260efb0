#include "app/gui/interfacelanguage.h"
#include "app/gui/mainwindow.h"
#include "model/base/tr.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QIcon>

int main(int argc, char** argv)
{
    using namespace axiomat;
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("axiomat");
    QApplication::setApplicationName("axiomat");
    QApplication::setApplicationVersion(AXIOMAT_VERSION);
    QApplication::setDesktopFileName("axiomat");
    QApplication::setWindowIcon(QIcon(":/icons/axiomat.svg"));
    applyChosenLanguage();
    installTranslations();

    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Learn and review the axioms that an ontology is missing."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", Tr::tr("The ontology or annotation packet to open."), "[FILE]");
    parser.process(application);
    const QStringList files = parser.positionalArguments();
    if (files.size() > 1)
        parser.showHelp(2);

    MainWindow window;
    window.show();
    if (!files.isEmpty())
        window.files().open(files.front());
    return QApplication::exec();
}

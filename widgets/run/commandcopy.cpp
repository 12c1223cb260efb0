#include "widgets/run/commandcopy.h"

#include "learners/core/runcommand.h"
#include "learners/core/severalruns.h"
#include "model/base/tr.h"
#include "widgets/banner/banner.h"
#include "widgets/text/richtext.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace axiomat {

QString copyCommand(const QString& command, const Document& document)
{
    QGuiApplication::clipboard()->setText(command);
    return document.isModified()
               ? Tr::tr("Copied the command. It reads the saved file, so save your changes before you run it.")
               : Tr::tr("Copied the command.");
}

void fillCommandMenu(QMenu& menu, const std::vector<RunResult>& runs, Document& document, Banner& banner)
{
    menu.clear();
    menu.setToolTipsVisible(true);
    QSet<QString> listed;
    for (auto run = runs.rbegin(); run != runs.rend(); ++run) {
        if (!isRepeatable(*run))
            continue;
        const QString caption = Tr::tr("%1, %Ln proposal(s)", nullptr, int(run->proposals.size()))
                                    .arg(learnerWithId(run->learner)->describe().title);
        try {
            const QString command = commandFor(*run, document.file().path);
            if (listed.contains(command))
                continue;
            listed << command;
            const auto copy = [command, &document, &banner] {
                banner.tell(document.isModified() ? Tone::Caution : Tone::Accent, copyCommand(command, document),
                            {{command}});
            };
            menu.addAction(caption, &document, copy)->setToolTip(plainToolTip(command));
        } catch (const Error& error) {
            QAction* unfit = menu.addAction(caption);
            unfit->setToolTip(plainToolTip(error.text()));
            unfit->setEnabled(false);
        }
    }
    if (menu.isEmpty())
        menu.addAction(Tr::tr("No learner’s run is in the queue"))->setEnabled(false);
}

} // namespace axiomat

#include "widgets/annotate/studyforms.h"

#include "model/base/tr.h"
#include "widgets/annotate/controls.h"
#include "widgets/run/classfield.h"
#include "widgets/run/jobform.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QPushButton>
#include <QRegularExpression>
#include <QSpinBox>

namespace axiomat {
namespace {

QSpinBox* seedField()
{
    return numberField("seed", 0, std::numeric_limits<int>::max(), 1);
}

/// A number, or names.
QStringList annotatorsIn(const QString& text)
{
    bool isNumber = false;
    if (const int count = text.toInt(&isNumber); isNumber)
        return numberedAnnotators(count);
    QStringList names = text.split(QRegularExpression("[,;\n]"));
    for (QString& name : names)
        name = name.simplified();
    names.removeAll(QString());
    return names;
}

} // namespace

void askForSample(QWidget* parent, Document& document, Question question, const Arguments& scorerArguments,
                  const std::function<void(Sample)>& drawn)
{
    auto* form = new JobForm(parent, document, Tr::tr("Draw a Sample"),
                             Tr::tr("The same numbers and seed give the same pairs. They replace the present sample; "
                                    "answers are kept."),
                             Tr::tr("Draw"));
    QSpinBox* siblings = numberField("siblings", 0, maxSampleSize, 100);
    QSpinBox* random = numberField("random", 0, maxSampleSize, 200);
    QSpinBox* uncertain = numberField("uncertain", 0, scorerFor(question) ? maxSampleSize : 0, 0);
    uncertain->setEnabled(scorerFor(question) != nullptr);
    uncertain->setToolTip(uncertain->isEnabled() ? Tr::tr("Pairs that the model rates nearest to 50%")
                                                 : Tr::tr("No model rates pairs for this question."));
    QSpinBox* seed = seedField();
    auto* branch = new ClassField(document);
    branch->setPlaceholderText(Tr::tr("The whole ontology"));
    auto* skip = new QCheckBox(Tr::tr("&Leave out pairs that have an answer"));
    form->fields().addRow(Tr::tr("&Sibling pairs"), siblings);
    form->fields().addRow(Tr::tr("&Random pairs"), random);
    form->fields().addRow(Tr::tr("Most &uncertain pairs"), uncertain);
    form->fields().addRow(Tr::tr("S&eed"), seed);
    form->fields().addRow(Tr::tr("&Branch"), branch);
    form->fields().addRow(QString(), skip);
    form->ask(
        [=] {
            const SampleRequest asked{.question = question,
                                      .siblings = siblings->value(),
                                      .random = random->value(),
                                      .uncertain = uncertain->value(),
                                      .seed = quint64(seed->value()),
                                      .skipAnnotated = skip->isChecked(),
                                      .scorerArguments = scorerArguments};
            return [asked, root = branch->className()](const Names& names, const Progress& progress) {
                SampleRequest request = asked;
                request.branch = root.isEmpty() ? noTerm : names.findClass(root);
                return drawSample(names.ontology(), request, progress);
            };
        },
        drawn);
}

void askForPackets(QWidget* parent, Document& document, Question question, const std::vector<SampledPair>& sample,
                   const QString& folder, const std::function<void(QStringList)>& written)
{
    auto* form = new JobForm(parent, document, Tr::tr("Make Packets"),
                             Tr::tr("Deals out the sample of %Ln pair(s), shuffled, as one file for each annotator. A "
                                    "packet opens without the ontology, and holds no scores or other votes.",
                                    nullptr, int(sample.size())),
                             Tr::tr("Make Packets"));
    auto* annotators = new QLineEdit("6");
    annotators->setObjectName("annotators");
    QSpinBox* votes = numberField("votesPerPair", 1, maxAnnotators, 3);
    QSpinBox* seed = seedField();
    auto* place = new QLineEdit(folder);
    place->setObjectName("packetFolder");
    auto* placeRow = new QHBoxLayout;
    placeRow->addWidget(place, 1);
    QPushButton* browse = addButton(*placeRow, "choosePacketFolder", Tr::tr("Choose…"));
    browse->setAutoDefault(false);
    QObject::connect(browse, &QPushButton::clicked, form, [form, place] {
        if (const QString path = QFileDialog::getExistingDirectory(form, {}, QFileInfo(place->text()).path());
            !path.isEmpty())
            place->setText(path);
    });
    form->fields().addRow(Tr::tr("&Annotators"), annotators);
    form->fields().addRow(QString(), remarkLabel(Tr::tr("How many, or their names with commas between")));
    form->fields().addRow(Tr::tr("&Votes a pair"), votes);
    form->fields().addRow(Tr::tr("S&eed"), seed);
    form->fields().addRow(Tr::tr("Folder"), placeRow);
    form->ask(
        [=] {
            return [=, who = annotators->text(), perPair = votes->value(), shuffle = quint64(seed->value()),
                    path = QFileInfo(folder).dir().absoluteFilePath(place->text().trimmed())](
                       const Names& names, const Progress& progress) {
                const std::vector<Packet> packets =
                    makePackets(names, sample, {question, annotatorsIn(who), perPair, shuffle});
                progress.checkStop();
                return writePackets(packets, path);
            };
        },
        written);
}

} // namespace axiomat

#include "widgets/annotate/pairspane.h"

#include "learners/annotation/studysheets.h"
#include "learners/core/commonparameters.h"
#include "learners/core/learners.h"
#include "learners/core/supervised.h"
#include "model/base/files.h"
#include "widgets/annotate/answerdesk.h"
#include "widgets/annotate/controls.h"
#include "widgets/annotate/documentpairs.h"
#include "widgets/annotate/sheetfiles.h"
#include "widgets/annotate/studyforms.h"
#include "widgets/banner/banner.h"
#include "widgets/evaluate/chosenmodel.h"
#include "widgets/review/emptystate.h"
#include "widgets/run/classfield.h"
#include "widgets/theme/icons.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFileDialog>
#include <QMenu>
#include <QPushButton>
#include <QSettings>
#include <QStandardPaths>

namespace axiomat {
namespace {

constexpr auto blindKey = "annotate/blind";

using Pair = DocumentPairs::Pair;

std::vector<Pair> pairsOf(const std::vector<SampledPair>& sample)
{
    std::vector<Pair> pairs;
    for (const SampledPair& pair : sample)
        pairs.emplace_back(pair.first, pair.second);
    return pairs;
}

/// They name the model that the user has loaded for this ontology, if any.
Arguments scorerArgumentsFor(const Document& document, Question question)
{
    for (const Learner* learner : allLearners()) {
        const QString model = chosenModel(document.file().path, learner->describe().id);
        if (!model.isEmpty() && learner->scorer() == scorerFor(question))
            return {{modelParameter().id, model}};
    }
    return {};
}

} // namespace

PairsPane::PairsPane(Document& document, Question question, Banner& banner)
    : StudyPane(document, question, banner), m_pairs(new DocumentPairs(document, question, DocumentPairs::Role::Voter)),
      m_desk(new AnswerDesk(m_pairs, tr("Every pair has your answer. Pick one in the list to correct it."))),
      m_first(new ClassField(document)), m_second(new ClassField(document)), m_blind(new QCheckBox(tr("Blind")))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(makeBar());
    layout->addWidget(m_desk, 1);
    setFocusProxy(m_desk);
    m_desk->emptyState().setContent(icon("rationale", Tone::Accent), tr("No pairs to annotate yet"),
                                    tr("Name two classes above, or draw a sample to answer yourself or to send out in "
                                       "packets.\nAnswers are saved with the ontology, and assert nothing."),
                                    tr("Draw a Sample…"));
    connect(&m_desk->emptyState(), &EmptyState::actionRequested, this, &PairsPane::drawSample);

    m_blind->setObjectName("blind");
    m_blind->setToolTip(tr("Hides the model's score, so that it cannot sway you."));
    m_blind->setFocusPolicy(Qt::TabFocus);
    m_blind->setChecked(QSettings().value(blindKey).toBool());
    m_blind->setVisible(scorerFor(question) != nullptr);
    m_pairs->setBlind(m_blind->isChecked());
    connect(m_blind, &QCheckBox::toggled, this, [this](bool isBlind) {
        QSettings().setValue(blindKey, isBlind);
        m_pairs->setBlind(isBlind);
        score();
    });
    connect(m_pairs, &PairList::modelReset, this, &PairsPane::score);
    connect(m_pairs, &PairList::rowsInserted, this, &PairsPane::score);
    recallSample();
}

QLayout* PairsPane::makeBar()
{
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(10, 8, 18, 8);
    bar->setSpacing(6);
    const auto addField = [&](ClassField* field, const QString& name, const QString& title) {
        field->setObjectName(name);
        field->setPlaceholderText(title);
        field->setAccessibleName(title);
        bar->addWidget(field, 1);
        connect(field, &QLineEdit::returnPressed, this, &PairsPane::addPair, Qt::QueuedConnection);
    };
    addField(m_first, "firstClass", m_question == Question::IsA ? tr("Subclass") : tr("One class"));
    addField(m_second, "secondClass", m_question == Question::IsA ? tr("Superclass") : tr("Another class"));
    connect(addButton(*bar, "addPair", tr("Add Pair")), &QPushButton::clicked, this, &PairsPane::addPair);
    bar->addSpacing(18);
    auto* menu = new QMenu(this);
    menu->addAction(tr("&Draw…"), this, &PairsPane::drawSample);
    menu->addAction(tr("&Import from a Table…"), this, &PairsPane::importSample)->setObjectName("importSample");
    menu->addAction(tr("&Export as a Table…"), this,
                    [this] {
                        exportAs("sample", [sample = m_sample, question = m_question](const Names& names) {
                            return sampleSheet(names, sample, question);
                        });
                    })
        ->setObjectName("exportSample");
    addButton(*bar, "sampleMenu", tr("Sample"))->setMenu(menu);
    connect(addButton(*bar, "makePacketsButton", tr("Make Packets…")), &QPushButton::clicked, this,
            &PairsPane::makePackets);
    bar->addSpacing(6);
    bar->addWidget(m_blind);
    return bar;
}

void PairsPane::refresh()
{
    count([question = m_question](const Names& names) { return votesByPair(names.ontology(), question); },
          [this](const std::vector<PairVotes>& votes) {
              m_pairs->setVotes(votes);
              if (std::exchange(m_isNewSample, false))
                  m_pairs->ask(pairsOf(m_sample));
          });
}

void PairsPane::showEvent(QShowEvent*)
{
    if (const Arguments arguments = scorerArgumentsFor(m_document, m_question); arguments != m_scorerArguments) {
        m_scorerArguments = arguments;
        m_pairs->forgetScores();
        score();
    }
}

void PairsPane::startPair(TermId first)
{
    if (first != noTerm)
        m_first->setClass(first);
    (first == noTerm ? m_first : m_second)->setFocus(Qt::ShortcutFocusReason);
}

void PairsPane::addPair()
{
    for (ClassField* field : {m_first, m_second}) {
        if (field->className().isEmpty())
            return field->setFocus();
    }
    // Finding a class by name reads every class.
    m_document.jobs().start(
        {}, this,
        [snapshot = m_document.snapshot(), languages = m_document.languages(), first = m_first->className(),
         second = m_second->className(), question = m_question](const Progress&) {
            const Names names(*snapshot, languages);
            const Pair pair = orderedPair(snapshot->terms(), question, names.findClass(first), names.findClass(second));
            if (pair.first == pair.second)
                throw Error(tr("Name two different classes."));
            return pair;
        },
        [this](Pair pair) {
            const auto isSame = [&](const SampledPair& listed) {
                return orderedPair(m_document.ontology().terms(), m_question, listed.first, listed.second) == pair;
            };
            if (std::ranges::none_of(m_sample, isSame))
                m_sample.push_back({pair.first, pair.second});
            m_banner.hide();
            rememberSample();
            m_first->clear();
            m_second->clear();
            m_pairs->reveal(pair);
            m_desk->setFocus();
        },
        failure(tr("The pair could not be added.")));
}

void PairsPane::drawSample()
{
    askForSample(this, m_document, m_question, m_scorerArguments, [this](Sample sample) {
        m_banner.hide();
        if (!sample.diagnostics.empty())
            m_banner.tell(Tone::Caution, tr("The sample is smaller than you asked for."), sample.diagnostics);
        setSample(std::move(sample.pairs));
        rememberSample();
        m_desk->setFocus();
    });
}

void PairsPane::makePackets()
{
    if (m_sample.empty()) {
        m_banner.tell(Tone::Accent, tr("Packets are made from a sample, and there is none yet."));
        m_banner.offer(tr("Draw a Sample…"), [this] { drawSample(); });
        return;
    }
    askForPackets(this, m_document, m_question, m_sample, proposedPath("packets"), [this](const QStringList& paths) {
        m_banner.tell(Tone::Positive,
                      tr("Wrote %Ln packet(s). Send one to each annotator, and merge what comes back under Votes.",
                         nullptr, int(paths.size())),
                      {{QFileInfo(paths.value(0)).path()}});
    });
}

void PairsPane::importSample()
{
    const QString path = QFileDialog::getOpenFileName(this, tr("Import a Sample"),
                                                      QFileInfo(m_document.file().path).path(), tableFilter());
    if (path.isEmpty())
        return;
    m_document.jobs().start(
        tr("Reading %1").arg(QFileInfo(path).fileName()), this,
        [snapshot = m_document.snapshot(), question = m_question, path](const Progress&) {
            return readSample(*snapshot, question, path);
        },
        [this](std::vector<SampledPair> sample) {
            m_banner.hide();
            setSample(std::move(sample));
            rememberSample();
        },
        failure(tr("The sample could not be read.")));
}

void PairsPane::setSample(std::vector<SampledPair> sample)
{
    // The list waits for the answers, so that it opens at the first pair without one.
    m_sample = std::move(sample);
    m_isNewSample = true;
    refresh();
}

QString PairsPane::memoryPath() const
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/samples/" +
           digestOf(m_document.file().path.toUtf8()) + '-' + idOf(m_question) + ".tsv";
}

void PairsPane::recallSample()
{
    connect(&m_document, &Document::saved, this, [this] {
        // Save As gives the sample a new file to belong to.
        if (!m_sample.empty())
            rememberSample();
    });
    if (!QFileInfo::exists(memoryPath()))
        return;
    try {
        setSample(readSample(m_document.ontology(), m_question, memoryPath()));
    } catch (const Error& error) {
        m_banner.tell(Tone::Caution, tr("The last sample no longer fits the ontology. Draw a new one."),
                      {{error.diagnostic().cause}});
    }
}

void PairsPane::rememberSample()
{
    try {
        QDir().mkpath(QFileInfo(memoryPath()).path());
        writeFileAtomically(memoryPath(), sampleSheet(m_document.names(), m_sample).text());
    } catch (const Error& error) {
        m_banner.tell(Tone::Caution, tr("The sample will not be here next time. Export it."), {error.diagnostic()});
    }
}

void PairsPane::score()
{
    m_document.jobs().cancel(m_scoring);
    const PairScorer* scorer = scorerFor(m_question);
    const std::vector<Pair> pairs = m_pairs->unscored();
    if (!scorer || m_blind->isChecked() || pairs.empty())
        return;
    m_scoring = m_document.jobs().start(
        tr("Rating the pairs"), this,
        [scorer, pairs, arguments = m_scorerArguments, snapshot = m_document.snapshot()](const Progress& progress) {
            PairTable table;
            for (const Pair& pair : pairs)
                table.rows.push_back({snapshot->terms().string(pair.first), snapshot->terms().string(pair.second)});
            return scorer->score(*snapshot, table, resolveArguments(scorer->scoreParameters(), arguments), progress);
        },
        [this, pairs](const std::vector<double>& scores) { m_pairs->addScores(pairs, scores); },
        failure(tr("The model could not rate the pairs.")));
}

} // namespace axiomat

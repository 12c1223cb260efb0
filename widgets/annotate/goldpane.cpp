#include "widgets/annotate/goldpane.h"

#include "learners/annotation/sample.h"
#include "learners/annotation/studysheets.h"
#include "model/annotation/goldaxioms.h"
#include "widgets/annotate/controls.h"
#include "widgets/annotate/sheettable.h"
#include "widgets/banner/banner.h"
#include "widgets/review/emptystate.h"
#include "widgets/review/reviewer.h"
#include "widgets/theme/icons.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QStackedWidget>

namespace axiomat {
namespace {

struct Sets {
    bool hasVotes;
    bool hasYes;
    Sheet sizes;
    Sheet pairs;
};

/// In the question's words, where the exported table has + and -.
Sheet readableSheet(const Names& names, Question question, const std::vector<GoldPair>& gold)
{
    Sheet sheet{{{"name1", GoldPane::tr("First class")},
                 {"name2", GoldPane::tr("Second class")},
                 {"answer", GoldPane::tr("Answer")}}};
    for (const GoldPair& pair : gold) {
        sheet.rows.push_back({names.label(pair.first), names.label(pair.second),
                              titleOf(question, pair.yes ? Answer::Yes : Answer::No)});
    }
    return sheet;
}

} // namespace

GoldPane::GoldPane(Document& document, Question question, Banner& banner)
    : StudyPane(document, question, banner), m_minVotes(numberField("minVotes", 1, maxAnnotators, 1)),
      m_majority(new QComboBox), m_sizes(new SheetTable("majoritySizes", tr("Majority sets"), 6)),
      m_pairs(new SheetTable("goldPairs", tr("Gold set"))), m_setsOrEmpty(new QStackedWidget)
{
    auto* empty = new EmptyState;
    empty->setContent(icon("accept", Tone::Muted), tr("No gold set yet"),
                      tr("A gold set holds the pairs that most annotators, or all of them, agree on.\n"
                         "Answer some pairs, or merge returned packets under Votes."));
    m_setsOrEmpty->addWidget(empty);
    m_setsOrEmpty->addWidget(makeSets());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 8, 18, 12);
    layout->addWidget(m_setsOrEmpty);
    connect(m_minVotes, &QSpinBox::valueChanged, this, &GoldPane::refresh);
    connect(m_majority, &QComboBox::currentIndexChanged, this, &GoldPane::refresh);
}

QWidget* GoldPane::makeSets()
{
    auto* sizesBar = new QHBoxLayout;
    sizesBar->addWidget(headingLabel(tr("Majority sets")), 1);
    auto* least = new QLabel(tr("Fewest votes a pair:"));
    least->setBuddy(m_minVotes);
    sizesBar->addWidget(least);
    sizesBar->addWidget(m_minVotes);
    connect(addButton(*sizesBar, "exportSizes", tr("Export Counts…")), &QPushButton::clicked, this, [this] {
        exportAs("majority", [question = m_question, minVotes = m_minVotes->value()](const Names& names) {
            return majoritySheet(names.ontology(), question, minVotes);
        });
    });

    m_majority->setObjectName("majority");
    m_majority->setAccessibleName(tr("Majority"));
    m_majority->addItems({tr("50%: the majority agrees"), tr("100%: all agree")});
    auto* setBar = new QHBoxLayout;
    setBar->addWidget(headingLabel(tr("Gold set")));
    setBar->addSpacing(8);
    setBar->addWidget(m_majority);
    setBar->addStretch();
    connect(addButton(*setBar, "exportGold", tr("Export Set…")), &QPushButton::clicked, this, [this] {
        exportAs(m_majority->currentIndex() == 0 ? "gold-50" : "gold-100",
                 [set = chosenSet()](const Names& names) { return goldSheet(names, set(names.ontology())); });
    });
    if (scorerFor(m_question)) {
        connect(addButton(*setBar, "evaluateGold", tr("Evaluate on It…")), &QPushButton::clicked, this,
                [this] { emit evaluationRequested(m_question, chosenMajority(), m_minVotes->value()); });
    }
    m_apply = addButton(*setBar, "applyGold", tr("Apply to the Ontology"));
    m_apply->setIcon(icon("accept", Tone::Positive));
    connect(m_apply, &QPushButton::clicked, this, &GoldPane::apply);

    auto* sets = new QWidget;
    auto* layout = new QVBoxLayout(sets);
    layout->setContentsMargins({});
    layout->addLayout(sizesBar);
    layout->addWidget(m_sizes, 1);
    layout->addSpacing(8);
    layout->addLayout(setBar);
    layout->addWidget(m_pairs, 1);
    layout->addWidget(remarkLabel(
        m_question == Question::Related
            ? tr("A ruling overrides the votes. Relatedness names no property, so it gives no axiom to apply.")
            : tr("A ruling overrides the votes. Nothing is asserted until you apply the set; one Undo takes that "
                 "back.")));
    return sets;
}

Majority GoldPane::chosenMajority() const
{
    return m_majority->currentIndex() == 0 ? Majority::Half : Majority::All;
}

std::function<std::vector<GoldPair>(const Ontology&)> GoldPane::chosenSet() const
{
    return [question = m_question, majority = chosenMajority(), minVotes = m_minVotes->value()](
               const Ontology& ontology) { return goldSet(ontology, question, majority, minVotes); };
}

void GoldPane::refresh()
{
    count(
        [question = m_question, minVotes = m_minVotes->value(), set = chosenSet()](const Names& names) {
            const std::vector<GoldPair> gold = set(names.ontology());
            return Sets{!gold.empty() || !readAnnotations(names.ontology(), question).empty(),
                        std::ranges::any_of(gold, &GoldPair::yes), majoritySheet(names.ontology(), question, minVotes),
                        readableSheet(names, question, gold)};
        },
        [this](Sets sets) {
            m_setsOrEmpty->setCurrentIndex(sets.hasVotes ? 1 : 0);
            m_apply->setEnabled(sets.hasYes && m_question != Question::Related);
            m_sizes->setSheet(std::move(sets.sizes));
            m_pairs->setSheet(std::move(sets.pairs));
        });
}

void GoldPane::apply()
{
    if (currentReviewer().isEmpty() && !editReviewer(this))
        return;
    prepareEdit(
        tr("Checking the gold set"), tr("The gold set was not applied."),
        [question = m_question, set = chosenSet(), reviewer = currentReviewer(),
         earlier = m_document.reasoner().latest()](const OntologyPtr& snapshot, const Progress& progress) {
            const ReasonerPtr reasoner =
                earlier ? earlier->updated(snapshot, progress) : Reasoner::of(snapshot, progress);
            return goldAxioms(*reasoner, question, set(*snapshot), reviewer, progress);
        },
        [this](const GoldAxioms& axioms) { adopt(axioms); });
}

void GoldPane::adopt(const GoldAxioms& axioms)
{
    m_document.edit(axioms.change, tr("Apply the gold set"));
    int leftOut = 0;
    std::vector<Diagnostic> details;
    for (const GoldConflict& conflict : axioms.conflicts) {
        QStringList pairs;
        for (const Proposal& proposal : conflict.proposals)
            pairs << proposal.subjectLabel + " · " + proposal.objectLabel;
        leftOut += int(pairs.size());
        details.push_back({pairs.join("; ") + ": " + conflict.reason});
    }
    if (!axioms.caveat.isEmpty())
        details.push_back({axioms.caveat});
    m_banner.tell(details.empty() ? Tone::Positive : Tone::Caution,
                  tr("Axioms asserted: %L1. Already entailed: %L2. Left out for a conflict: %L3.")
                      .arg(axioms.accepted.size())
                      .arg(axioms.entailed)
                      .arg(leftOut),
                  details);
}

} // namespace axiomat

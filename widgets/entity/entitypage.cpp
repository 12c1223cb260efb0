#include "widgets/entity/entitypage.h"

#include "model/owl/hierarchy.h"
#include "widgets/entity/annotations.h"
#include "widgets/entity/description.h"
#include "widgets/entity/ontocleanbar.h"
#include "widgets/review/notice.h"
#include "widgets/text/richtext.h"
#include "widgets/theme/icons.h"

#include <QBoxLayout>
#include <QEvent>
#include <QFileInfo>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QScrollBar>
#include <QSplitter>
#include <QTextBrowser>
#include <QToolButton>

namespace axiomat {
namespace {

constexpr std::size_t rowsAtFirst = 50;
constexpr std::size_t furtherRows = 250;

struct Sheets {
    EntitySheet annotations;
    EntitySheet description;
};

Sheets compose(const EntitySheet& blank, TermId entity, const InferredRows& inferred, const Progress& progress)
{
    Sheets sheets{blank, blank};
    if (entity == "owl:Thing"_term) {
        writeAnnotations(sheets.annotations, blank.ontology().header());
        writeOverview(sheets.description);
    } else {
        writeAnnotations(sheets.annotations, entity);
        writeDescription(sheets.description, entity, inferred, progress);
    }
    return sheets;
}

void fill(QTextBrowser& browser, const QString& html, bool keepPlace)
{
    const int place = browser.verticalScrollBar()->value();
    for (const char* name : EntitySheet::images)
        browser.document()->addResource(QTextDocument::ImageResource, QUrl(name),
                                        icon(name, Tone::Muted).pixmap(QSize(14, 14), browser.devicePixelRatio()));
    browser.setHtml(html);
    browser.verticalScrollBar()->setValue(keepPlace ? place : 0);
}

} // namespace

EntityPage::EntityPage(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_mostRows(rowsAtFirst), m_symbol(new QLabel), m_title(new QLabel),
      m_iri(new QLabel), m_fault(new Notice(Tone::Negative, "unsatisfiable")), m_descriptionHeading(new QLabel),
      m_annotations(new QTextBrowser), m_description(new QTextBrowser), m_tags(new OntoCleanBar(document)),
      m_annotate(new QToolButton), m_commandBar(new QHBoxLayout), m_panes(new QSplitter(Qt::Vertical))
{
    m_annotate->setObjectName("annotate");
    m_annotate->setIcon(icon("add"));
    m_annotate->setText(tr("Add Annotation"));
    m_annotate->setToolTip(m_annotate->text());
    m_annotate->setAutoRaise(true);
    m_annotate->hide();
    connect(m_annotate, &QToolButton::clicked, this, [this] {
        const TermId subject = m_entity == "owl:Thing"_term ? m_document.ontology().header() : m_entity;
        emit editRequested({RowCommand::Verb::Add, RowCommand::Object::Annotation, {subject}});
    });
    m_annotations->setObjectName("annotations");
    m_description->setObjectName("description");
    m_panes->addWidget(makePane(new QLabel(tr("Annotations")), m_annotations, m_annotate));
    m_panes->addWidget(makePane(m_descriptionHeading, m_description));
    m_panes->setSizes({1000, 2000});
    connect(m_panes, &QSplitter::splitterMoved, this, [this] { m_isSplitByHand = true; });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 10, 12, 10);
    layout->addLayout(makeHeader());
    layout->addWidget(m_fault);
    layout->addWidget(m_panes, 1);
    layout->addWidget(m_tags);

    connect(&document, &Document::changed, this, &EntityPage::refresh);
    connect(&document, &Document::languagesChanged, this, &EntityPage::refresh);
}

void EntityPage::setEntity(TermId entity)
{
    m_entity = entity;
    m_mostRows = rowsAtFirst;
    refresh();
}

void EntityPage::setInferred(InferredHierarchyPtr hierarchy)
{
    if (hierarchy == m_inferred)
        return;
    m_inferred = std::move(hierarchy);
    refresh();
}

void EntityPage::enableEditing(const QList<QAction*>& actions)
{
    auto* first = new QToolButton;
    first->setDefaultAction(actions.front());
    first->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    first->setAutoRaise(true);
    auto* all = new QPushButton(icon("edit"), tr("Edit"));
    all->setObjectName("editMenu");
    all->setFlat(true);
    all->setMenu(new QMenu(all));
    all->menu()->addActions(actions);
    m_commandBar->addWidget(first);
    m_commandBar->addWidget(all);
    m_annotate->show();
    refresh();
}

void EntityPage::showEvent(QShowEvent*)
{
    refresh();
}

void EntityPage::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        refresh();
    QWidget::changeEvent(event);
}

QLayout* EntityPage::makeHeader()
{
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 1.5);
    large.setWeight(QFont::DemiBold);
    m_title->setFont(large);
    m_title->setTextFormat(Qt::PlainText);
    m_title->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_iri->setTextFormat(Qt::PlainText);
    m_iri->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_iri->setSizePolicy(m_title->sizePolicy());
    m_iri->setForegroundRole(QPalette::PlaceholderText);

    auto* header = new QGridLayout;
    header->setVerticalSpacing(0);
    header->addWidget(m_symbol, 0, 0);
    header->addWidget(m_title, 0, 1);
    header->addLayout(m_commandBar, 0, 2);
    header->addWidget(m_iri, 1, 1, 1, 2);
    header->setColumnStretch(1, 1);
    return header;
}

QWidget* EntityPage::makePane(QLabel* heading, QTextBrowser* browser, QWidget* button)
{
    QFont bold = font();
    bold.setBold(true);
    heading->setFont(bold);
    heading->setBuddy(browser);
    browser->setOpenLinks(false);
    browser->document()->setDocumentMargin(8);
    connect(browser, &QTextBrowser::anchorClicked, this, [this, browser](const QUrl& link) {
        follow(link.toString(), browser == m_annotations ? m_annotationCommands : m_descriptionCommands);
    });

    auto* pane = new QWidget;
    auto* layout = new QVBoxLayout(pane);
    layout->setContentsMargins(0, 6, 0, 0);
    auto* top = new QHBoxLayout;
    top->addWidget(heading);
    if (button)
        top->addWidget(button);
    top->addStretch();
    layout->addLayout(top);
    layout->addWidget(browser);
    return pane;
}

void EntityPage::refresh()
{
    m_document.jobs().cancel(m_job);
    if (!isVisible())
        return;
    showHeader();
    m_tags->showEntity(m_entity);
    EntitySheet sheet(m_document.names(), palette(), m_mostRows);
    if (!m_annotate->isHidden())
        sheet.enableEditing();
    m_job = m_document.jobs().start(
        {}, this,
        // The snapshot keeps alive what the sheet points at.
        [snapshot = m_document.snapshot(), sheet, inferred = InferredRows(m_inferred, palette()),
         entity = m_entity](const Progress& progress) { return compose(sheet, entity, inferred, progress); },
        [this](const Sheets& sheets) {
            const bool same = std::exchange(m_shownEntity, m_entity) == m_entity;
            fill(*m_annotations, sheets.annotations.html(), same);
            fill(*m_description, sheets.description.html(), same);
            if (!m_isSplitByHand)
                shareRoom();
            m_annotationCommands = sheets.annotations.commands();
            m_descriptionCommands = sheets.description.commands();
        },
        [this](const Error& error) {
            m_annotations->clear();
            m_description->setPlainText(error.text());
        });
}

/// Long annotations take the room that the description leaves, and at least half.
void EntityPage::shareRoom()
{
    const auto needOf = [](const QTextBrowser* browser) {
        return int(browser->document()->size().height()) + browser->parentWidget()->height() -
               browser->viewport()->height() + 2;
    };
    const int room = m_panes->height() - m_panes->handleWidth();
    const int top =
        std::max(room / 4, std::min(needOf(m_annotations), std::max(room - needOf(m_description), room / 2)));
    m_panes->setSizes({top, room - top});
}

void EntityPage::showHeader()
{
    const Ontology& ontology = m_document.ontology();
    const bool whole = m_entity == "owl:Thing"_term;
    const TermId subject = whole ? ontology.header() : m_entity;
    const QIcon symbol = entityIcon(whole ? Construct::Iri : ontology.kindOf(m_entity), isDefined(ontology, m_entity));
    m_symbol->setPixmap(symbol.pixmap(QSize(24, 24), devicePixelRatio()));
    m_title->setText(whole ? QFileInfo(m_document.file().path).fileName()
                           : m_document.names().label(m_entity).simplified());
    QFont struck = m_title->font();
    struck.setStrikeOut(ontology.isDeprecated(m_entity));
    m_title->setFont(struck);
    m_iri->setText(ontology.terms().isIri(subject) ? ontology.terms().string(subject) : tr("An ontology without IRI"));
    const bool isFaulty = m_inferred && m_entity != "owl:Nothing"_term && m_inferred->isUnsatisfiable(m_entity);
    m_fault->setMessage(
        isFaulty ? tr("This class is unsatisfiable: it can have no members. The ? beside owl:Nothing explains why.")
                 : QString());
    m_descriptionHeading->setText(whole ? tr("Contents") : tr("Description"));
}

void EntityPage::follow(const QString& href, const std::vector<RowCommand>& commands)
{
    if (href == EntitySheet::moreLink) {
        m_mostRows += furtherRows;
        refresh();
    } else if (const auto position = EntitySheet::commandIn(href)) {
        emit editRequested(RowCommand(commands.at(*position)));
    } else if (const auto conclusion = InferredRows::questionIn(href, m_shownEntity)) {
        emit explanationRequested(*conclusion);
    } else if (const TermId entity = linkedEntity(href); entity != noTerm) {
        emit entityActivated(entity);
    }
}

} // namespace axiomat

#include "widgets/editing/editform.h"

#include "model/base/tr.h"
#include "model/editing/editsummary.h"
#include "widgets/text/richtext.h"

#include <QTextBrowser>

namespace axiomat {
namespace {

constexpr std::size_t mostPreviewed = 200;

QString listHtml(const QString& heading, Tone tone, const Names& names, const std::vector<Axiom>& axioms,
                 const QPalette& palette)
{
    if (axioms.empty())
        return {};
    QString html = "<p style='margin:6px 0 2px 0'><b>" + coloredHtml(heading, colorOf(tone, palette)) + "</b></p>";
    for (std::size_t position = 0; position < std::min(axioms.size(), mostPreviewed); ++position)
        html += "<p style='margin:2px 0 0 14px'>" + manchesterHtml(names, axioms[position], palette) + "</p>";
    if (axioms.size() > mostPreviewed)
        html += "<p>" + Tr::tr("and %Ln more…", nullptr, static_cast<int>(axioms.size() - mostPreviewed)) + "</p>";
    return html;
}

QString previewHtml(const Ontology& before, const QStringList& languages, const ChangeSet& change,
                    const QPalette& palette)
{
    const EditSummary summary = summaryOf(before, change);
    const OntologyPtr after = before.applied(change);
    const QString reopened = Tr::tr("This takes back %n decision(s).", nullptr, summary.reopened);
    return (summary.reopened > 0 ? coloredHtml(reopened, colorOf(Tone::Caution, palette)) : QString()) +
           listHtml(Tr::tr("Removes %Ln statement(s)", nullptr, static_cast<int>(summary.removed.size())),
                    Tone::Negative, Names(before, languages), summary.removed, palette) +
           listHtml(Tr::tr("Adds %Ln statement(s)", nullptr, static_cast<int>(summary.added.size())), Tone::Positive,
                    Names(*after, languages), summary.added, palette);
}

} // namespace

EditForm::EditForm(QWidget* parent, Document& document, const QString& title, const QString& summary,
                   const QString& verb)
    : JobForm(parent, document, title, summary, verb), m_document(document)
{
    connect(this, &QDialog::finished, this, [this] { m_document.jobs().cancel(m_previewJob); });
}

void EditForm::addPreview()
{
    m_preview = add({}, "preview", new QTextBrowser);
    m_preview->setAccessibleName(tr("What would change"));
    m_preview->setOpenLinks(false);
    m_preview->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_preview->setFocusPolicy(Qt::StrongFocus);
    m_preview->setFixedHeight(fontMetrics().lineSpacing() * 14);
}

void EditForm::start(const QString& description, std::function<EditWork()> read)
{
    m_read = [this, read = std::move(read)]() -> EditWork {
        return [work = read(), file = m_document.file()](const Names& names) {
            ChangeSet change = work(names);
            checkCanBeSaved(file, change);
            return change;
        };
    };
    updatePreview();
    ask([this] { return [work = m_read()](const Names& names, const Progress&) { return work(names); }; },
        [this, description](const ChangeSet& change) { emit finishedWith(change, description); });
}

void EditForm::updatePreview()
{
    if (!m_preview)
        return;
    m_document.jobs().cancel(m_previewJob);
    m_previewJob = m_document.jobs().start(
        {}, this,
        [work = m_read(), snapshot = m_document.snapshot(), languages = m_document.languages(), colors = palette()](
            const Progress&) { return previewHtml(*snapshot, languages, work(Names(*snapshot, languages)), colors); },
        [this](const QString& html) { m_preview->setHtml(html); },
        [this](const Error& error) { m_preview->setHtml(coloredHtml(error.text(), colorOf(Tone::Muted, palette()))); });
}

} // namespace axiomat

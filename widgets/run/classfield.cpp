#include "widgets/run/classfield.h"

#include "widgets/text/richtext.h"
#include "widgets/theme/icons.h"

#include <QCompleter>
#include <QStandardItemModel>

namespace axiomat {
namespace {

constexpr std::size_t maxCompletions = 30;

/// Earlier matches come first, then shorter names.
std::vector<TermId> classesMatching(const Names& names, const QString& typed, const Progress& progress)
{
    std::vector<std::tuple<qsizetype, qsizetype, TermId>> matches;
    for (const TermId cls : names.ontology().classes()) {
        progress.checkStop();
        const QString label = names.label(cls);
        if (const qsizetype at = label.indexOf(typed, 0, Qt::CaseInsensitive); at >= 0)
            matches.emplace_back(at, label.size(), cls);
    }
    std::ranges::sort(matches);
    matches.resize(std::min(matches.size(), maxCompletions));
    std::vector<TermId> classes;
    for (const auto& match : matches)
        classes.push_back(std::get<2>(match));
    return classes;
}

} // namespace

ClassField::ClassField(Document& document, QWidget* parent)
    : QLineEdit(parent), m_document(document), m_completions(new QStandardItemModel(this))
{
    setClearButtonEnabled(true);
    setCompleter(new QCompleter(m_completions, this));
    completer()->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    connect(this, &QLineEdit::textEdited, this, &ClassField::complete);
    connect(completer(), qOverload<const QModelIndex&>(&QCompleter::activated), this,
            [this](const QModelIndex& index) { m_chosen = index.data(Qt::UserRole).value<TermId>(); });
}

void ClassField::setClass(TermId cls)
{
    m_chosen = cls;
    setText(m_document.names().label(cls));
}

QString ClassField::className() const
{
    if (m_chosen != noTerm && text() == m_document.names().label(m_chosen))
        return m_document.ontology().terms().string(m_chosen);
    return text().trimmed();
}

void ClassField::complete(const QString& typed)
{
    m_document.jobs().cancel(m_search);
    if (typed.trimmed().isEmpty()) {
        m_completions->clear();
        return;
    }
    m_search = m_document.jobs().start(
        {}, this,
        [snapshot = m_document.snapshot(), languages = m_document.languages(), typed](const Progress& progress) {
            return classesMatching(Names(*snapshot, languages), typed.trimmed(), progress);
        },
        [this](const std::vector<TermId>& classes) { offer(classes); });
}

void ClassField::offer(const std::vector<TermId>& classes)
{
    m_completions->clear();
    for (const TermId cls : classes) {
        auto* item = new QStandardItem(entityIcon(Construct::Class, false), m_document.names().label(cls));
        item->setData(cls, Qt::UserRole);
        item->setToolTip(plainToolTip(m_document.ontology().terms().string(cls)));
        m_completions->appendRow(item);
    }
    if (hasFocus())
        completer()->complete();
}

} // namespace axiomat

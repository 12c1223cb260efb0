#include "widgets/entity/sheet.h"

#include "model/base/strings.h"
#include "model/base/tr.h"
#include "model/review/decision.h"
#include "model/review/reviewterms.h"
#include "widgets/text/richtext.h"
#include "widgets/theme/theme.h"

#include <QLocale>
#include <algorithm>

namespace axiomat {
namespace {

/// Qt lays rich text out on the GUI thread, and some literals hold whole documents.
constexpr qsizetype longestLiteral = 20'000;

constexpr QLatin1StringView commandScheme("command:");

QString imageHtml(const char* name, const QString& title)
{
    return QString("<img src='%1' title='%2' alt='%2' width='14' height='14' style='vertical-align:middle'>")
        .arg(QString(name), title.toHtmlEscaped());
}

QString annotationText(const Terms& terms, const Axiom& axiom, std::initializer_list<TermId> properties)
{
    for (const Expression& note : axiom.annotations) {
        if (std::ranges::count(properties, note[0].term) > 0)
            return terms.string(note[1].term);
    }
    return {};
}

std::pair<QString, Tone> verdictWording(const QString& status)
{
    if (status == idOf(Verdict::Accepted))
        return {Tr::tr("Accepted"), Tone::Positive};
    if (status == idOf(Verdict::Rejected))
        return {Tr::tr("Rejected"), Tone::Negative};
    return {Tr::tr("Unsure"), Tone::Caution};
}

} // namespace

EntitySheet::EntitySheet(Names names, const QPalette& palette, std::size_t mostRows)
    : m_names(std::move(names)), m_palette(palette), m_mostRows(mostRows)
{
}

void EntitySheet::addField(const QString& nameHtml, const QString& valueHtml)
{
    // Without an alignment, right-to-left text would stand at the far edge, away from its name.
    m_rows += "<tr><td style='white-space:pre; padding-right:18px'>" + nameHtml +
              "</td><td width='100%' align='left'>" + valueHtml + "</td></tr>";
}

QString EntitySheet::html() const
{
    return "<table width='100%' cellspacing='0' cellpadding='3'>" + m_rows + "</table>";
}

QString EntitySheet::expression(const Expression& shown) const
{
    return manchesterHtml(m_names, shown, m_palette);
}

QString EntitySheet::expressions(const std::vector<Expression>& shown, const QString& separator) const
{
    QStringList parts;
    for (std::size_t position = 0; position < std::min(shown.size(), m_mostRows); ++position)
        parts.append(expression(shown[position]));
    if (shown.size() > m_mostRows)
        parts.append(linkToMore(shown.size()));
    return parts.join(separator);
}

QString EntitySheet::value(TermId term) const
{
    const Terms& terms = ontology().terms();
    if (terms.isBlank(term))
        return muted(Tr::tr("an anonymous individual"));
    if (terms.isIri(term) && isEntity(ontology().kindOf(term)))
        return entityLink(m_names, term, m_palette);
    QString text = terms.string(term).trimmed();
    if (text.size() > longestLiteral)
        text = text.left(longestLiteral) + "…";
    const bool tagged = terms.isLiteral(term) && !terms.language(term).empty();
    // After right-to-left text, the tag would read "ar@" without the mark.
    const QString gap = text.isRightToLeft() ? "&nbsp; &lrm;" : "&nbsp; ";
    return textHtml(text) + (tagged ? gap + muted('@' + toQString(terms.language(term))) : QString());
}

QString EntitySheet::muted(const QString& text) const
{
    return coloredHtml(text, colorOf(Tone::Muted, m_palette));
}

QString EntitySheet::notes(const Axiom& axiom) const
{
    const QString review = reviewNote(axiom);
    QStringList lines;
    for (const Expression& note : axiom.annotations) {
        const TermId property = note[0].term;
        if (review.isEmpty() || !isPartOfRecord(ontology().terms(), property))
            lines.append(muted(m_names.label(property) + ": ") + value(note[1].term));
    }
    if (!review.isEmpty())
        lines.prepend(review);
    return lines.isEmpty() ? QString() : "<div style='margin-left:16px'>" + lines.join("<br>") + "</div>";
}

QString EntitySheet::button(RowCommand command)
{
    if (!m_isEditable)
        return {};
    const auto verb = static_cast<std::size_t>(command.verb);
    const std::array titles{Tr::tr("Add"), Tr::tr("Edit"), Tr::tr("Remove")};
    m_commands.push_back(std::move(command));
    return QString("&nbsp; <a href='%1%2' title='%3'>%4</a>")
        .arg(commandScheme, QString::number(m_commands.size() - 1), titles[verb],
             imageHtml(images[verb], titles[verb]));
}

QString EntitySheet::buttons(RowCommand command)
{
    command.verb = RowCommand::Verb::Edit;
    const QString edit = button(command);
    command.verb = RowCommand::Verb::Remove;
    return edit + button(std::move(command));
}

QString EntitySheet::readOnlyMark() const
{
    return m_isEditable ? "&nbsp; " + imageHtml(images.back(), Tr::tr("Stated in an import, so read-only here"))
                        : QString();
}

std::optional<std::size_t> EntitySheet::commandIn(const QString& href)
{
    return href.startsWith(commandScheme) ? std::optional<std::size_t>(href.mid(commandScheme.size()).toUInt())
                                          : std::nullopt;
}

void EntitySheet::addHeading(const QString& title, const QString& buttons)
{
    m_rows += QString("<tr><td style='padding-top:%1px'>%2</td></tr>")
                  .arg(QString::number(m_rows.isEmpty() ? 3 : 10), muted(title) + buttons);
}

void EntitySheet::addRow(const QString& rowHtml)
{
    m_rows += "<tr><td style='padding-left:20px' align='left'>" + rowHtml + "</td></tr>";
}

QString EntitySheet::linkToMore(std::size_t total) const
{
    return QString("<a href='%1'>%2</a>")
        .arg(moreLink, Tr::tr("and %Ln more…", nullptr, static_cast<int>(total - m_mostRows)));
}

QString EntitySheet::reviewNote(const Axiom& axiom) const
{
    const auto text = [&](auto... properties) { return annotationText(ontology().terms(), axiom, {properties...}); };
    const QString status = text("axm:status"_term);
    if (status.isEmpty())
        return {};
    const auto [verdict, tone] = verdictWording(status);
    const QDate date =
        QDateTime::fromString(text("dcterms:date"_term, "axm:date"_term), Qt::ISODate).toLocalTime().date();
    QStringList byline{text("dcterms:contributor"_term, "axm:reviewer"_term),
                       QLocale().toString(date, QLocale::ShortFormat)};
    byline.removeAll(QString());
    byline.prepend({});
    const QString rationale = text("axm:rationale"_term);
    return "<b>" + coloredHtml(verdict, colorOf(tone, m_palette)) + "</b>" + muted(byline.join(" · ")) +
           (rationale.isEmpty() ? QString() : "<br><i>" + textHtml(rationale) + "</i>");
}

} // namespace axiomat

#include "widgets/entity/inferredrows.h"

#include "model/base/tr.h"
#include "widgets/text/richtext.h"
#include "widgets/theme/theme.h"

namespace axiomat {
namespace {

constexpr QLatin1StringView whySubclass("why-subclass:");
constexpr QLatin1StringView whyEquivalent("why-equivalent:");

} // namespace

InferredRows::InferredRows(InferredHierarchyPtr hierarchy, const QPalette& palette)
    : m_hierarchy(std::move(hierarchy)), m_palette(palette)
{
}

std::vector<TermId> InferredRows::classesFor(Construct relation, TermId cls) const
{
    if (!m_hierarchy || cls == "owl:Nothing"_term)
        return {};
    if (relation == Construct::EquivalentClasses)
        return m_hierarchy->isUnsatisfiable(cls) ? std::vector{"owl:Nothing"_term} : m_hierarchy->equivalentsOf(cls);
    return relation == Construct::SubClassOf ? m_hierarchy->parentsOf(cls) : std::vector<TermId>();
}

QString InferredRows::html(const EntitySheet& sheet, Construct relation, TermId other) const
{
    const bool isNothing = other == "owl:Nothing"_term;
    const QString name = isNothing ? coloredHtml("owl:Nothing", colorOf(Tone::Negative, m_palette))
                                   : sheet.expression(namedClass(other));
    const QString href =
        (isNothing || relation == Construct::SubClassOf ? whySubclass : whyEquivalent) + QString::number(other);
    return QString("<table width='100%' cellspacing='0' cellpadding='1' bgcolor='%1'><tr><td>%2</td>"
                   "<td align='right'><small>%3</small> <a href='%4' title='%5' style='text-decoration:none'>"
                   "<b>&nbsp;&nbsp;?&nbsp;&nbsp;</b></a></td></tr></table>")
        .arg(QString(isDark(m_palette) ? "#3a3821" : "#ffffd7"), name, sheet.muted(Tr::tr("inferred")), href,
             Tr::tr("Explain"));
}

std::optional<Axiom> InferredRows::questionIn(const QString& href, TermId cls)
{
    if (!href.startsWith(whySubclass) && !href.startsWith(whyEquivalent))
        return std::nullopt;
    return make(href.startsWith(whySubclass) ? Construct::SubClassOf : Construct::EquivalentClasses, namedClass(cls),
                namedClass(href.section(':', 1).toUInt()));
}

} // namespace axiomat

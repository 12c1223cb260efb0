#include "learners/corpus/formats/htmlnesting.h"

#include "model/base/error.h"
#include "model/base/strings.h"
#include "model/base/tr.h"

#include <gumbo.h>
#include <set>
#include <vector>

namespace axiomat {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

/// Elements that have no content, or that cannot hold another of their kind directly.
bool neverPilesUp(GumboTag tag)
{
    static const std::set tags{GUMBO_TAG_AREA,   GUMBO_TAG_BASE,  GUMBO_TAG_BR,    GUMBO_TAG_COL,   GUMBO_TAG_EMBED,
                               GUMBO_TAG_HR,     GUMBO_TAG_IMG,   GUMBO_TAG_INPUT, GUMBO_TAG_LINK,  GUMBO_TAG_META,
                               GUMBO_TAG_SOURCE, GUMBO_TAG_PARAM, GUMBO_TAG_WBR,   GUMBO_TAG_OPTION};
    return tags.contains(tag);
}

bool isInline(GumboTag tag)
{
    static const std::set tags{GUMBO_TAG_A,      GUMBO_TAG_B,    GUMBO_TAG_I,      GUMBO_TAG_U,     GUMBO_TAG_EM,
                               GUMBO_TAG_STRONG, GUMBO_TAG_FONT, GUMBO_TAG_SPAN,   GUMBO_TAG_SMALL, GUMBO_TAG_CODE,
                               GUMBO_TAG_SUP,    GUMBO_TAG_SUB,  GUMBO_TAG_UNKNOWN};
    return tags.contains(tag);
}

/// Whether a start tag closes an open element whose end tag may be left out.
bool replaces(GumboTag tag, GumboTag open)
{
    const auto isCell = [](GumboTag some) { return some == GUMBO_TAG_TD || some == GUMBO_TAG_TH; };
    const auto isEntry = [](GumboTag some) { return some == GUMBO_TAG_DT || some == GUMBO_TAG_DD; };
    if (open == GUMBO_TAG_P)
        return !isInline(tag);
    if (isCell(open))
        return isCell(tag) || tag == GUMBO_TAG_TR;
    return (isEntry(open) && isEntry(tag)) ||
           (tag == open && (tag == GUMBO_TAG_LI || tag == GUMBO_TAG_TR || tag == GUMBO_TAG_A));
}

void openElement(GumboTag tag, std::vector<GumboTag>& open)
{
    for (std::size_t i = open.size(); i > 0; --i) {
        if (replaces(tag, open[i - 1]))
            open.resize(i - 1);
        else if (!isInline(open[i - 1]))
            break;
    }
    open.push_back(tag);
}

void closeElement(GumboTag tag, std::vector<GumboTag>& open)
{
    const auto start = std::find(open.rbegin(), open.rend(), tag);
    if (start != open.rend())
        open.erase(start.base() - 1, isInline(tag) ? start.base() : open.end());
}

/// In SVG and MathML, an element may close itself.
bool closesItself(GumboTag tag, std::string_view fromName)
{
    const std::size_t end = fromName.find_first_of("<>");
    return (tag == GUMBO_TAG_UNKNOWN || tag == GUMBO_TAG_IMAGE) && end != nowhere &&
           fromName.substr(end - 1, 2) == "/>";
}

} // namespace

void checkHtmlDepth(std::string_view html)
{
    std::vector<GumboTag> open;
    for (std::size_t at = html.find('<'); at != nowhere; at = html.find('<', at + 1)) {
        const bool closes = html.substr(at).starts_with("</");
        const std::string_view fromName = html.substr(at + (closes ? 2 : 1));
        const std::string_view name =
            fromName.substr(0, std::min<std::size_t>(32, fromName.substr(0, 32).find_first_of(" \t\r\n/>")));
        if (name.empty() || (name.front() | 0x20) < 'a' || (name.front() | 0x20) > 'z')
            continue;
        const GumboTag tag = gumbo_tagn_enum(name.data(), static_cast<unsigned>(name.size()));
        // In a script, "<" only compares.
        const bool inScript = !open.empty() && open.back() == GUMBO_TAG_SCRIPT;
        if (closes && (!inScript || tag == GUMBO_TAG_SCRIPT))
            closeElement(tag, open);
        else if (!inScript && !neverPilesUp(tag) && !closesItself(tag, fromName))
            openElement(tag, open);
        if (open.size() > maxHtmlDepth)
            throw Error(Tr::tr("Elements are nested more than %L1 deep.").arg(maxHtmlDepth), {}, lineAt(html, at));
    }
}

} // namespace axiomat

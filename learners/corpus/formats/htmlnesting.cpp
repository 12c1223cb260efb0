#include "learners/corpus/formats/htmlnesting.h"

#include "model/base/error.h"
#include "model/base/strings.h"
#include "model/base/tr.h"

#include <gumbo.h>
#include <set>
#include <vector>

namespace axiomat {
namespace {

/// Elements that have no content, or that the next of their kind closes.
bool neverPilesUp(GumboTag tag)
{
    static const std::set tags{GUMBO_TAG_AREA,   GUMBO_TAG_BASE,  GUMBO_TAG_BR,    GUMBO_TAG_COL,  GUMBO_TAG_EMBED,
                               GUMBO_TAG_HR,     GUMBO_TAG_IMG,   GUMBO_TAG_INPUT, GUMBO_TAG_LINK, GUMBO_TAG_META,
                               GUMBO_TAG_SOURCE, GUMBO_TAG_PARAM, GUMBO_TAG_WBR,   GUMBO_TAG_P,    GUMBO_TAG_A};
    return tags.contains(tag);
}

bool mayLackEndTag(GumboTag tag)
{
    return tag == GUMBO_TAG_LI || tag == GUMBO_TAG_DD || tag == GUMBO_TAG_DT || tag == GUMBO_TAG_TD ||
           tag == GUMBO_TAG_TH || tag == GUMBO_TAG_TR || tag == GUMBO_TAG_OPTION;
}

} // namespace

void checkHtmlDepth(std::string_view html)
{
    std::vector<GumboTag> open;
    for (std::size_t at = html.find('<'); at != std::string_view::npos; at = html.find('<', at + 1)) {
        const bool closes = html.substr(at).starts_with("</");
        std::string_view name = html.substr(at + (closes ? 2 : 1), 32);
        name = name.substr(0, name.find_first_of(" \t\r\n/>"));
        if (name.empty() || (name.front() | 0x20) < 'a' || (name.front() | 0x20) > 'z')
            continue;
        const GumboTag tag = gumbo_tagn_enum(name.data(), static_cast<unsigned>(name.size()));
        if (closes) {
            if (const auto start = std::find(open.rbegin(), open.rend(), tag); start != open.rend())
                open.erase(start.base() - 1, open.end());
        } else if (!neverPilesUp(tag) && !mayLackEndTag(tag)) {
            // In SVG and MathML, an element may close itself.
            const std::size_t end = html.find_first_of("<>", at + 1);
            if (tag != GUMBO_TAG_UNKNOWN || html.substr(std::min(end, html.size()) - 1, 2) != "/>")
                open.push_back(tag);
        }
        if (open.size() > maxHtmlDepth)
            throw Error(Tr::tr("Elements are nested more than %L1 deep.").arg(maxHtmlDepth), {}, lineAt(html, at));
    }
}

} // namespace axiomat

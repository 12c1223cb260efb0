#include "learners/corpus/formats/htmlfurniture.h"

#include "model/base/strings.h"

#include <QRegularExpression>
#include <set>

namespace axiomat {

std::span<GumboNode* const> childrenOf(const GumboNode& element)
{
    const GumboVector& children = element.v.element.children;
    return {reinterpret_cast<GumboNode* const*>(children.data), children.length};
}

std::string_view attributeOf(const GumboNode& element, const char* name)
{
    const GumboAttribute* attribute = gumbo_get_attribute(&element.v.element.attributes, name);
    return attribute ? attribute->value : "";
}

bool isNeverText(const GumboNode& element)
{
    static const std::set tags{GUMBO_TAG_HEAD,   GUMBO_TAG_SCRIPT,   GUMBO_TAG_STYLE,  GUMBO_TAG_NOSCRIPT,
                               GUMBO_TAG_NAV,    GUMBO_TAG_FOOTER,   GUMBO_TAG_ASIDE,  GUMBO_TAG_MENU,
                               GUMBO_TAG_BUTTON, GUMBO_TAG_SELECT,   GUMBO_TAG_LABEL,  GUMBO_TAG_IFRAME,
                               GUMBO_TAG_OBJECT, GUMBO_TAG_TEXTAREA, GUMBO_TAG_SVG,    GUMBO_TAG_MATH,
                               GUMBO_TAG_VIDEO,  GUMBO_TAG_AUDIO,    GUMBO_TAG_CANVAS, GUMBO_TAG_RT};
    static const std::set<std::string_view> roles{"navigation",   "banner",          "contentinfo", "complementary",
                                                  "search",       "dialog",          "note",        "doc-noteref",
                                                  "doc-endnotes", "doc-bibliography"};
    const std::string_view style = attributeOf(element, "style");
    return tags.contains(element.v.element.tag) || roles.contains(attributeOf(element, "role")) ||
           gumbo_get_attribute(&element.v.element.attributes, "hidden") ||
           attributeOf(element, "aria-hidden") == "true" || style.find("display:none") != std::string_view::npos ||
           style.find("display: none") != std::string_view::npos;
}

bool isNamedAsFurniture(const GumboNode& element)
{
    static const QRegularExpression names(
        R"((^|[ _-])(nav|navbar|navbox|navigation|menu|breadcrumbs?|sidebar|footer|printfooter|toc|comments?|share|)"
        R"(social|related|newsletter|cookies?|advert|ads|pagination|skip|jump|noprint|editsection|headerlink|)"
        R"(reflist|references|footnotes?|catlinks|infobox|metadata|meta|byline|sitesub|tools|sr-only)($|[ _-]))",
        QRegularExpression::CaseInsensitiveOption);
    // The ids of headings and sections are made of their words, such as "Social_media".
    const bool hasOwnId = element.v.element.tag == GUMBO_TAG_DIV || element.v.element.tag == GUMBO_TAG_UL;
    const std::string_view id = attributeOf(element, "id");
    const std::string_view classes = attributeOf(element, "class");
    return (!classes.empty() && names.match(toQString(classes)).hasMatch()) ||
           ((hasOwnId || id == "comments") && names.match(toQString(id)).hasMatch());
}

} // namespace axiomat

#include "learners/corpus/formats/html.h"

#include "learners/corpus/formats/backmatter.h"
#include "learners/corpus/formats/htmlfurniture.h"
#include "learners/corpus/formats/htmlnesting.h"
#include "learners/corpus/formats/paragraphs.h"
#include "model/base/strings.h"
#include "model/base/tr.h"

#include <QRegularExpression>
#include <memory>
#include <set>
#include <unordered_map>

namespace axiomat {
namespace {

bool isElement(const GumboNode& node)
{
    return node.type == GUMBO_NODE_ELEMENT;
}

bool isText(const GumboNode& node)
{
    return node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE || node.type == GUMBO_NODE_CDATA;
}

/// From 1 to 6; 0 for what is no heading.
int headingLevel(GumboTag tag)
{
    return tag >= GUMBO_TAG_H1 && tag <= GUMBO_TAG_H6 ? tag - GUMBO_TAG_H1 + 1 : 0;
}

bool isBlock(GumboTag tag)
{
    static const std::set tags{GUMBO_TAG_P,       GUMBO_TAG_DIV,     GUMBO_TAG_LI,         GUMBO_TAG_UL,
                               GUMBO_TAG_OL,      GUMBO_TAG_DT,      GUMBO_TAG_DD,         GUMBO_TAG_TD,
                               GUMBO_TAG_TH,      GUMBO_TAG_TABLE,   GUMBO_TAG_CAPTION,    GUMBO_TAG_BLOCKQUOTE,
                               GUMBO_TAG_SECTION, GUMBO_TAG_ARTICLE, GUMBO_TAG_FIGCAPTION, GUMBO_TAG_HEADER,
                               GUMBO_TAG_ADDRESS, GUMBO_TAG_SUMMARY, GUMBO_TAG_CENTER,     GUMBO_TAG_HR,
                               GUMBO_TAG_PRE};
    return tags.contains(tag) || headingLevel(tag) > 0;
}

/// Turns a parsed page into text.
class PageReader {
public:
    explicit PageReader(const GumboNode& root) : m_root(root) { measure(root, 0); }

    ExtractedText read();

private:
    struct Size {
        std::size_t text = 0; ///< bytes
        std::size_t linked = 0;
    };

    Size measure(const GumboNode& node, int depth);
    const GumboNode& contentWithin(const GumboNode& outer, const std::vector<const GumboNode*>& candidates) const;
    bool isLeftOut(const GumboNode& element) const;
    std::string lineOf(const GumboNode& element);
    void writeChildren(const GumboNode& element, Paragraphs& out);
    void write(const GumboNode& element, Paragraphs& out);
    void writeHeading(const GumboNode& heading, Paragraphs& out);

    const GumboNode& m_root;
    std::unordered_map<const GumboNode*, Size> m_sizes; ///< of the elements that may be text
    std::vector<const GumboNode*> m_mains;
    std::vector<const GumboNode*> m_articles;
    std::size_t m_contentSize = 0;
    std::string m_title;
    int m_referencesLevel = 0; ///< of the heading whose section is being left out
    bool m_inLine = false;
};

PageReader::Size PageReader::measure(const GumboNode& node, int depth)
{
    if (node.type == GUMBO_NODE_TEXT)
        return {cleanLine(node.v.text.text).size(), 0};
    if (!isElement(node) || isNeverText(node))
        return {};
    if (depth > 4 * maxHtmlDepth)
        throw Error(Tr::tr("Elements are nested more than %L1 deep.").arg(maxHtmlDepth));
    Size size;
    for (const GumboNode* child : childrenOf(node)) {
        const Size part = measure(*child, depth + 1);
        size = {size.text + part.text, size.linked + part.linked};
    }
    const GumboTag tag = node.v.element.tag;
    if (tag == GUMBO_TAG_A && !attributeOf(node, "href").empty())
        size.linked = size.text;
    if (tag == GUMBO_TAG_MAIN || attributeOf(node, "role") == "main")
        m_mains.push_back(&node);
    if (tag == GUMBO_TAG_ARTICLE)
        m_articles.push_back(&node);
    return m_sizes[&node] = size;
}

/// The innermost candidate that has most of the text of `outer` outside links; else `outer`.
const GumboNode& PageReader::contentWithin(const GumboNode& outer,
                                           const std::vector<const GumboNode*>& candidates) const
{
    const auto prose = [this](const GumboNode* node) { return m_sizes.at(node).text - m_sizes.at(node).linked; };
    const auto found =
        std::ranges::find_if(candidates, [&](const GumboNode* node) { return prose(node) * 3 > prose(&outer) * 2; });
    return found == candidates.end() || prose(*found) > prose(&outer) ? outer : **found;
}

bool PageReader::isLeftOut(const GumboNode& element) const
{
    const auto found = m_sizes.find(&element);
    if (found == m_sizes.end())
        return true;
    const Size size = found->second;
    // What holds most of the page is its content, whatever it is called.
    if (size.text * 2 > m_contentSize)
        return false;
    const bool isAllLinks = size.text > 0 && size.linked * 10 >= size.text * 9;
    switch (element.v.element.tag) {
    case GUMBO_TAG_PRE:
    case GUMBO_TAG_FORM: return true;
    case GUMBO_TAG_HEADER: return element.parent->v.element.tag == GUMBO_TAG_BODY && isAllLinks;
    case GUMBO_TAG_SUP:
        return size.linked > 0 || attributeOf(element, "class").starts_with("reference") || isNamedAsFurniture(element);
    case GUMBO_TAG_A:
        return (size.text <= 2 && attributeOf(element, "href").starts_with('#')) || isNamedAsFurniture(element);
    case GUMBO_TAG_UL:
    case GUMBO_TAG_TABLE: return isAllLinks || isNamedAsFurniture(element);
    default: return isNamedAsFurniture(element);
    }
}

std::string PageReader::lineOf(const GumboNode& element)
{
    Paragraphs line;
    const bool wasInLine = std::exchange(m_inLine, true);
    writeChildren(element, line);
    m_inLine = wasInLine;
    return cleanLine(line.take());
}

void PageReader::writeChildren(const GumboNode& element, Paragraphs& out)
{
    bool afterBreak = false;
    for (const GumboNode* child : childrenOf(element)) {
        const bool isBreak = isElement(*child) && child->v.element.tag == GUMBO_TAG_BR;
        if (isBreak && afterBreak)
            out.endParagraph();
        else if (isBreak)
            out.add(" ");
        else if (isElement(*child))
            write(*child, out);
        else if (isText(*child) && (m_referencesLevel == 0 || m_inLine))
            out.add(child->v.text.text);
        afterBreak = isBreak || (afterBreak && child->type == GUMBO_NODE_WHITESPACE);
    }
}

void PageReader::write(const GumboNode& element, Paragraphs& out)
{
    const GumboTag tag = element.v.element.tag;
    if (isBlock(tag))
        out.endParagraph();
    if (isLeftOut(element))
        return;
    if (headingLevel(tag) > 0 && !m_inLine)
        writeHeading(element, out);
    else
        writeChildren(element, out);
    if (isBlock(tag))
        out.endParagraph();
}

void PageReader::writeHeading(const GumboNode& heading, Paragraphs& out)
{
    const int level = headingLevel(heading.v.element.tag);
    if (m_referencesLevel > 0 && level > m_referencesLevel)
        return;
    const std::string text = lineOf(heading);
    m_referencesLevel = level > 1 && headsReferences(text) ? level : 0;
    if (m_referencesLevel == 0)
        out.add(text);
    if (level == 1 && m_title.empty())
        m_title = text;
}

std::string titleElementOf(const GumboNode& root)
{
    for (const GumboNode* part : childrenOf(root)) {
        if (!isElement(*part))
            continue;
        for (const GumboNode* child : childrenOf(*part)) {
            if (isElement(*child) && child->v.element.tag == GUMBO_TAG_TITLE && !childrenOf(*child).empty())
                return cleanLine(childrenOf(*child).front()->v.text.text);
        }
    }
    return {};
}

ExtractedText PageReader::read()
{
    if (!m_sizes.contains(&m_root))
        return {};
    const auto largestMain =
        std::ranges::max_element(m_mains, {}, [this](const GumboNode* node) { return m_sizes.at(node).text; });
    const bool hasMain = largestMain != m_mains.end() && m_sizes.at(*largestMain).text > 0;
    const GumboNode& content = hasMain ? **largestMain : contentWithin(m_root, m_articles);
    m_contentSize = m_sizes.at(&content).text;
    Paragraphs out;
    writeChildren(content, out);
    return {toQString(m_title.empty() ? titleElementOf(m_root) : m_title), out.take()};
}

} // namespace

QByteArray declaredCharset(const QByteArray& html)
{
    static const QRegularExpression declaration(R"(<(?:meta[^>]*charset|\?xml[^>]*encoding)\s*=\s*["']?([\w.:-]+))",
                                                QRegularExpression::CaseInsensitiveOption);
    const QByteArray charset = declaration.match(QString::fromLatin1(html.left(4096))).captured(1).toLatin1().toLower();
    // As browsers do: these mean Windows-1252, and a declaration that is legible as ASCII is not in UTF-16.
    if (charset == "iso-8859-1" || charset == "latin1" || charset == "us-ascii")
        return "windows-1252";
    return charset.startsWith("utf-16") ? QByteArray() : charset;
}

ExtractedText readHtml(std::string_view utf8)
{
    checkHtmlDepth(utf8);
    GumboOptions options = kGumboDefaultOptions;
    options.max_errors = 0;
    const auto destroy = [&options](GumboOutput* output) { gumbo_destroy_output(&options, output); };
    const std::unique_ptr<GumboOutput, decltype(destroy)> page(
        gumbo_parse_with_options(&options, utf8.data(), utf8.size()), destroy);
    return PageReader(*page->root).read();
}

} // namespace axiomat

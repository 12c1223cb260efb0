#include "model/syntax/xml/tags.h"

#include "model/base/strings.h"

namespace axiomat {

constexpr std::size_t npos = std::string_view::npos;

bool Tags::next()
{
    span.begin = m_text.find('<', span.end);
    if (span.begin == npos || span.begin + 1 == m_text.size())
        return false;
    const std::string_view rest = m_text.substr(span.begin);
    if (rest[1] == '/')
        return endAt(Markup::End, ">", 2);
    if (rest[1] == '?')
        return endAt(Markup::Other, "?>", 2);
    if (rest.starts_with("<!--"))
        return endAt(Markup::Comment, "-->", 4);
    if (rest.starts_with("<![CDATA["))
        return endAt(Markup::Other, "]]>", 9);
    // A DOCTYPE ends, for this walk, where its own declarations start.
    for (std::size_t at = 1; at < rest.size(); ++at) {
        if (rest[at] == '"' || rest[at] == '\'') {
            if ((at = rest.find(rest[at], at + 1)) == npos)
                return false;
        } else if (rest[at] == '>' || (rest[at] == '[' && rest[1] == '!')) {
            kind = rest[1] == '!' ? Markup::Declaration : rest[at - 1] == '/' ? Markup::Empty : Markup::Start;
            span.end = span.begin + at + 1;
            return true;
        }
    }
    return false;
}

bool Tags::endAt(Markup found, std::string_view delimiter, std::size_t skip)
{
    const std::size_t at = m_text.find(delimiter, span.begin + skip);
    kind = found;
    span.end = at + delimiter.size();
    return at != npos;
}

void appendAttributes(std::string_view startTag, std::vector<XmlAttribute>& attributes)
{
    for (std::size_t equals = startTag.find('='); equals != npos;) {
        std::size_t nameEnd = equals;
        while (isSpace(startTag[nameEnd - 1]))
            --nameEnd;
        std::size_t nameBegin = nameEnd;
        while (nameBegin > 0 && !isSpace(startTag[nameBegin - 1]))
            --nameBegin;
        const std::size_t open = startTag.find_first_of("\"'", equals);
        const std::size_t close = open == npos ? npos : startTag.find(startTag[open], open + 1);
        if (close == npos)
            break;
        attributes.push_back({Span{nameBegin, nameEnd}.in(startTag), Span{open + 1, close}.in(startTag)});
        equals = startTag.find('=', close);
    }
}

} // namespace axiomat

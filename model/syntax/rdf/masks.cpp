#include "model/syntax/rdf/masks.h"

#include "model/base/error.h"
#include "model/base/strings.h"
#include "model/base/tr.h"

namespace axiomat {
namespace {

constexpr std::size_t npos = std::string_view::npos;
constexpr std::string_view controlMark = "\uFDD0"; ///< before a control character written as a letter from '@' on
constexpr std::string_view padding = "\uFDD1";
constexpr std::string_view languageMark = "\uFDD2";
constexpr std::string_view emptyPath = "/\uFDD1\uFDD1";

bool isDotSegmentAt(std::string_view text, std::size_t slash)
{
    const std::size_t end = slash + (text.substr(slash).starts_with("/..") ? 3 : 2);
    return end >= text.size() || std::string_view("/?#>\"'").find(text[end]) != npos;
}

} // namespace

bool Masks::hasDotSegment(std::string_view text)
{
    for (std::size_t at = text.find("/."); at != npos; at = text.find("/.", at + 1)) {
        if (isDotSegmentAt(text, at))
            return true;
    }
    return false;
}

void Masks::control(std::string_view spelling, char character)
{
    m_marks.push_back({spelling, std::string(controlMark) + static_cast<char>('@' + character)});
}

void Masks::iri(std::string_view iri)
{
    const bool isAbsolute = iri.find(':') < iri.find_first_of("/?#");
    for (std::size_t at = iri.find("/."); isAbsolute && at != npos; at = iri.find("/.", at + 1)) {
        if (isDotSegmentAt(iri, at))
            m_marks.push_back({iri.substr(at + 1, 0), std::string(padding)});
    }
}

void Masks::base(std::string_view iri)
{
    const std::size_t authority = iri.find("://");
    for (std::size_t at = authority == npos ? npos : iri.find("//", authority + 3); at != npos;
         at = iri.find("//", at + 1))
        m_marks.push_back({iri.substr(at + 1, 0), std::string(padding)});
}

void Masks::xmlBase(std::string_view iri)
{
    const std::size_t authority = iri.find("://");
    if (authority == npos)
        return;
    const std::size_t end = std::min(iri.find_first_of("/?#", authority + 3), iri.size());
    if (!iri.substr(end).starts_with('/'))
        m_marks.push_back({iri.substr(end, 0), std::string(emptyPath)});
}

void Masks::attributeLiteral(std::string_view value, std::string_view language)
{
    m_marks.push_back({value.substr(0, 0), std::string(language).append(languageMark)});
    for (std::size_t at = 0; at < value.size(); ++at) {
        if (isSpace(value[at]) && !value.substr(at).starts_with("\r\n")) {
            m_marks.push_back({value.substr(at + 1, 0), std::string(padding)});
        } else if (value.substr(at).starts_with("&#")) {
            const std::string_view reference = value.substr(at, value.find(';', at) + 1 - at);
            const QByteArray number = QByteArrayView(reference).toByteArray().mid(2, qsizetype(reference.size()) - 3);
            if (const int code = number.startsWith('x') ? number.mid(1).toInt(nullptr, 16) : number.toInt();
                code > 0 && code <= ' ')
                control(reference, static_cast<char>(code));
        }
    }
}

std::string Masks::applied() const
{
    for (const std::string_view mark : {controlMark, padding, languageMark}) {
        if (const std::size_t at = m_text.find(mark); at != npos)
            throw Error(Tr::tr("The noncharacters U+FDD0 to U+FDD2 cannot be read in this file."), {},
                        lineAt(m_text, at));
    }
    std::string text;
    const char* copied = m_text.data();
    for (const Mark& mark : m_marks) {
        text.append(copied, mark.replaced.data()).append(mark.by);
        copied = mark.replaced.data() + mark.replaced.size();
    }
    return std::move(text.append(copied, m_text.data() + m_text.size()));
}

Unmasked unmasked(std::string_view term)
{
    Unmasked result;
    for (std::size_t at = 0; at < term.size(); ++at) {
        if (term.substr(at).starts_with(emptyPath)) {
            at += emptyPath.size() - 1;
            continue;
        }
        const std::string_view next = term.substr(at, padding.size());
        if (next != controlMark && next != padding && next != languageMark) {
            result.text += term[at];
            continue;
        }
        at += next.size() - 1;
        if (next == languageMark)
            result.language = std::exchange(result.text, {});
        else if (next == controlMark && ++at < term.size())
            result.text += static_cast<char>(term[at] - '@');
    }
    return result;
}

} // namespace axiomat

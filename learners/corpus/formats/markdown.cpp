#include "learners/corpus/formats/markdown.h"

#include "learners/corpus/formats/html.h"
#include "model/base/strings.h"
#include "model/base/tr.h"

#include <QRegularExpression>
#include <md4c.h>

namespace axiomat {
namespace {

/// Removes the YAML or TOML block at the start, and gives the title in it.
QString takeFrontMatter(std::string_view& text)
{
    static const QRegularExpression block(R"(\A(---|\+\+\+)\r?\n(?=[\w#])(.*?)\n(\1|\.\.\.)\r?(\n|\z))",
                                          QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression title(R"(^title\s*[:=] *["']?(.*?)["']?\s*$)", QRegularExpression::MultilineOption);
    const QRegularExpressionMatch match = block.match(toQString(text.substr(0, 1 << 16)));
    text.remove_prefix(static_cast<std::size_t>(match.captured().toUtf8().size()));
    return title.match(match.captured(2)).captured(1);
}

/// Writes the structure that matters as HTML, since a Markdown document may hold any HTML and its entities.
struct Converter {
    std::string html;
    int imageDepth = 0;
    bool inCode = false;

    static Converter& of(void* self) { return *static_cast<Converter*>(self); }

    int addBlockTag(std::string_view start, MD_BLOCKTYPE type, const void* detail)
    {
        if (type == MD_BLOCK_H)
            append(html, start, 'h', std::to_string(static_cast<const MD_BLOCK_H_DETAIL*>(detail)->level), '>');
        else if (type != MD_BLOCK_HTML)
            html += "<hr>";
        return 0;
    }

    int addText(MD_TEXTTYPE type, std::string_view text)
    {
        if (imageDepth > 0 || inCode || type == MD_TEXT_NULLCHAR)
            return 0;
        if (type == MD_TEXT_HTML || type == MD_TEXT_ENTITY)
            html += text;
        else
            html += viewOf(toQString(text).toHtmlEscaped().toUtf8());
        return 0;
    }
};

std::string asHtml(std::string_view markdown)
{
    const MD_PARSER parser{.flags = MD_FLAG_TABLES | MD_FLAG_STRIKETHROUGH | MD_FLAG_TASKLISTS,
                           .enter_block =
                               [](MD_BLOCKTYPE type, void* detail, void* self) {
                                   Converter::of(self).inCode = type == MD_BLOCK_CODE;
                                   return Converter::of(self).addBlockTag("<", type, detail);
                               },
                           .leave_block =
                               [](MD_BLOCKTYPE type, void* detail, void* self) {
                                   Converter::of(self).inCode = false;
                                   return Converter::of(self).addBlockTag("</", type, detail);
                               },
                           .enter_span =
                               [](MD_SPANTYPE type, void*, void* self) {
                                   Converter::of(self).imageDepth += type == MD_SPAN_IMG ? 1 : 0;
                                   return 0;
                               },
                           .leave_span =
                               [](MD_SPANTYPE type, void*, void* self) {
                                   Converter::of(self).imageDepth -= type == MD_SPAN_IMG ? 1 : 0;
                                   return 0;
                               },
                           .text =
                               [](MD_TEXTTYPE type, const MD_CHAR* text, MD_SIZE size, void* self) {
                                   return Converter::of(self).addText(type, {text, size});
                               }};
    Converter converter;
    if (md_parse(markdown.data(), static_cast<MD_SIZE>(markdown.size()), &parser, &converter) != 0)
        throw Error(Tr::tr("The Markdown could not be parsed."));
    return std::move(converter.html);
}

} // namespace

ExtractedText readMarkdown(std::string_view utf8)
{
    const QString title = takeFrontMatter(utf8);
    ExtractedText document = readHtml(asHtml(utf8));
    if (!title.isEmpty())
        document.title = title;
    return document;
}

} // namespace axiomat

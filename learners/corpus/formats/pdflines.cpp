#include "learners/corpus/formats/pdflines.h"

#include "learners/corpus/formats/paragraphs.h"
#include "model/base/error.h"
#include "model/base/strings.h"
#include "model/base/tr.h"

#include <cmath>
#include <map>
#include <memory>
#include <mutex>
#include <poppler-document.h>
#include <poppler-page.h>
#include <span>

namespace axiomat {
namespace {

struct Word {
    QString text;
    QRectF box;
    double size;
    std::string font;
    bool spaceAfter;
};

/// Those that run in the page's main direction.
std::vector<Word> wordsOn(const poppler::page& page)
{
    const std::vector<poppler::text_box> boxes = page.text_list(poppler::page::text_list_include_font);
    std::map<int, int> rotations;
    for (const poppler::text_box& box : boxes)
        ++rotations[box.rotation()];
    const auto usual = std::ranges::max_element(rotations, {}, [](const auto& entry) { return entry.second; });
    std::vector<Word> words;
    for (const poppler::text_box& box : boxes) {
        if (box.rotation() != usual->first)
            continue;
        const poppler::byte_array utf8 = box.text().to_utf8();
        const poppler::rectf place = box.bbox();
        const std::string font = box.get_font_name();
        // Subsets of one font differ in the prefix before the plus.
        words.push_back({QString::fromUtf8(utf8.data(), std::ssize(utf8)),
                         {place.x(), place.y(), place.width(), place.height()},
                         std::round(box.get_font_size() * 10) / 10,
                         font.substr(font.find('+') == 6 ? 7 : 0),
                         box.has_space_after()});
    }
    return words;
}

bool continuesLine(const Word& before, const Word& word)
{
    const double gap = word.box.left() - before.box.right();
    const double size = std::max(before.size, word.size);
    const bool level = std::abs(word.box.center().y() - before.box.center().y()) < 0.6 * size;
    return before.spaceAfter || (level && gap > -size && gap < 2 * size);
}

bool isNoteMark(const Word& word, const Word& usual)
{
    return word.size < 0.85 * usual.size && word.box.center().y() < usual.box.center().y() &&
           std::ranges::none_of(word.text, [](QChar c) { return c.isLetter(); });
}

PrintedLine lineOf(std::span<const Word> words)
{
    std::map<std::pair<double, std::string_view>, qsizetype> letters;
    for (const Word& word : words)
        letters[{word.size, word.font}] += word.text.size();
    const Word& usual = *std::ranges::max_element(words, {}, [&](const Word& word) {
        return letters[{word.size, word.font}];
    });
    PrintedLine line{.size = usual.size, .font = usual.font};
    QString text;
    double right = 0;
    bool spaceDue = false;
    for (const Word& word : words) {
        const bool isApart = spaceDue || word.box.left() - right > 0.15 * usual.size;
        const bool isMark = isNoteMark(word, usual);
        right = word.box.right();
        spaceDue = word.spaceAfter && !isMark;
        if (isMark)
            continue;
        if (isApart)
            text += ' ';
        text += word.text;
        line.box |= word.box;
        line.isOneFont = line.isOneFont && word.font == usual.font;
    }
    // Symbol fonts often give their bullets no meaningful code.
    if (words.size() > 1 && words.front().text.size() == 1 && cleanLine(viewOf(words.front().text.toUtf8())).empty())
        text.prepend("• ");
    if (text.endsWith(QChar::SoftHyphen))
        text.back() = '-';
    line.text = cleanLine(viewOf(text.toUtf8()));
    return line;
}

void addLines(const poppler::page& page, int number, std::vector<PrintedLine>& lines)
{
    const std::vector<Word> words = wordsOn(page);
    for (auto first = words.begin(); first != words.end();) {
        auto end = std::adjacent_find(first, words.end(), std::not_fn(continuesLine));
        end += end == words.end() ? 0 : 1;
        PrintedLine line = lineOf({first, end});
        line.page = number;
        line.pageHeight = page.page_rect().height();
        if (!line.text.empty())
            lines.push_back(std::move(line));
        first = end;
    }
}

} // namespace

std::vector<PrintedLine> printedLinesOf(const QByteArray& pdf, const Progress& progress)
{
    static std::once_flag silenced;
    std::call_once(silenced, [] { poppler::set_debug_error_function([](const std::string&, void*) {}, nullptr); });
    const std::unique_ptr<poppler::document> document(
        poppler::document::load_from_raw_data(pdf.constData(), static_cast<int>(pdf.size())));
    if (!document)
        throw Error(Tr::tr("The file is damaged, or not a PDF."));
    if (document->is_locked())
        throw Error(Tr::tr("The PDF is encrypted. Save a copy without the password."));
    if (document->pages() > maxPdfPages)
        throw Error(Tr::tr("The PDF has more than %L1 pages.").arg(maxPdfPages));
    std::vector<PrintedLine> lines;
    for (int number = 0; number < document->pages(); ++number) {
        progress.checkStop();
        const std::unique_ptr<poppler::page> page(document->create_page(number));
        if (!page)
            throw Error(Tr::tr("Page %1 of the PDF is damaged.").arg(number + 1));
        addLines(*page, number, lines);
    }
    return lines;
}

} // namespace axiomat

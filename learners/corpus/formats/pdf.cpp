#include "learners/corpus/formats/pdf.h"

#include "learners/corpus/formats/paragraphs.h"
#include "learners/corpus/formats/pdfcolumns.h"
#include "learners/corpus/formats/pdffurniture.h"
#include "model/base/strings.h"
#include "model/base/tr.h"

#include <QRegularExpression>
#include <cmath>
#include <optional>
#include <span>

namespace axiomat {
namespace {

/// Lines that follow each other in one column and one size.
using Block = std::span<const PrintedLine>;

struct Paragraph {
    std::vector<std::string_view> lines;
    double size = 0;
    bool endsInFullLine = false;
};

bool isSameSize(double left, double right)
{
    return std::abs(left - right) < 0.04 * left;
}

bool startsInLowerCase(std::string_view line)
{
    return toQString(line.substr(0, 4)).front().isLower();
}

bool endsSentence(std::string_view line)
{
    static const QRegularExpression end(R"([.!?:]['"’”)\]]*$)");
    return end.match(toQString(line)).hasMatch();
}

bool startsCaption(std::string_view line)
{
    static const QRegularExpression start(R"(^(Table|Figure|Fig\.) \d+([.:]| \p{Lu}|$))");
    return start.match(toQString(line)).hasMatch();
}

bool startsListItem(std::string_view line)
{
    static const QRegularExpression start(R"(^(\d\d?\.|\(\w{1,3}\)) )");
    return start.match(toQString(line)).hasMatch();
}

bool isCopyrightNotice(std::string_view line)
{
    return line.starts_with("©") || line.starts_with("Copyright ");
}

bool leavesBlock(const PrintedLine& line, const PrintedLine& next)
{
    const double step = next.box.bottom() - line.box.bottom();
    return next.page != line.page || !isSameSize(line.size, next.size) || step < 0.5 * line.size ||
           step > 2.5 * line.size || next.box.left() > line.box.right() ||
           next.box.right() < line.box.left() - 3 * line.size;
}

void addParagraphs(Block block, std::vector<Paragraph>& paragraphs)
{
    QRectF area;
    double leading = block.front().pageHeight;
    for (std::size_t i = 0; i < block.size(); ++i) {
        area |= block[i].box;
        if (i > 0)
            leading = std::min(leading, block[i].box.bottom() - block[i - 1].box.bottom());
    }
    const auto leavesRoom = [&](const PrintedLine& line, std::size_t letters) {
        return area.right() - line.box.right() > 0.6 * line.size * double(letters + 1);
    };
    const auto startsParagraph = [&](const PrintedLine& before, const PrintedLine& line) {
        if (line.text.starts_with("•"))
            return true;
        if (before.text.ends_with('-') || (startsInLowerCase(line.text) && !endsSentence(before.text)))
            return false;
        const bool isIndented = line.box.left() - before.box.left() > 0.5 * line.size;
        const bool isSpaced = line.box.bottom() - before.box.bottom() > 1.4 * leading;
        const bool changesFont = before.isOneFont && line.isOneFont && before.font != line.font;
        const bool isCentred = isIndented && std::abs(line.box.center().x() - before.box.center().x()) < 1;
        // A quotation is narrower than its column, and its lines still run on.
        const bool mayEnd =
            endsSentence(before.text) || startsListItem(line.text) || before.box.width() < 0.75 * area.width();
        return isSpaced || changesFont || (isIndented && endsSentence(before.text)) ||
               (mayEnd && !isCentred && leavesRoom(before, std::min(line.text.find(' '), line.text.size())));
    };
    for (std::size_t i = 0; i < block.size(); ++i) {
        if (i == 0 || startsParagraph(block[i - 1], block[i]))
            paragraphs.push_back({.size = block[i].size});
        paragraphs.back().lines.emplace_back(block[i].text);
        paragraphs.back().endsInFullLine = paragraphs.back().lines.size() > 1 && !leavesRoom(block[i], 1);
    }
}

std::vector<Paragraph> paragraphsOf(const std::vector<PrintedLine>& lines)
{
    std::vector<Paragraph> paragraphs;
    for (auto first = lines.begin(); first != lines.end();) {
        auto end = std::adjacent_find(first, lines.end(), leavesBlock);
        end += end == lines.end() ? 0 : 1;
        addParagraphs({first, end}, paragraphs);
        first = end;
    }
    return paragraphs;
}

/// Not so are formulas, the cells of tables and the labels in figures. Small print counts only in whole sentences.
bool isProse(const Paragraph& paragraph, bool beforeBody, double bodySize)
{
    qsizetype letters = 0;
    qsizetype all = 0;
    for (const std::string_view line : paragraph.lines) {
        const QString text = toQString(line);
        letters += std::ranges::count_if(text, [](QChar c) { return c.isLetter(); });
        all += text.size();
    }
    const bool isHeading = beforeBody && paragraph.lines.size() <= 2 && paragraph.size >= 0.9 * bodySize;
    if (paragraph.size < 0.95 * bodySize && !isHeading)
        return !isCopyrightNotice(paragraph.lines.front()) && letters >= 150 && letters * 4 >= all * 3 &&
               endsSentence(paragraph.lines.back());
    return letters >= 3 && letters * 5 >= all * 2;
}

/// Joins the paragraphs that the end of a column, a figure or a footnote has cut in two.
std::vector<Paragraph> rejoined(std::vector<Paragraph> pieces, double bodySize)
{
    std::vector<Paragraph> whole;
    std::optional<std::size_t> unfinished;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        Paragraph& piece = pieces[i];
        const bool beforeBody = i + 1 < pieces.size() && isSameSize(bodySize, pieces[i + 1].size);
        const bool isBody = isSameSize(bodySize, piece.size) && !startsCaption(piece.lines.front());
        const bool goesOn =
            isBody && unfinished && (whole[*unfinished].endsInFullLine || startsInLowerCase(piece.lines.front()));
        const std::size_t place = goesOn ? *unfinished : whole.size();
        if (goesOn) {
            whole[place].lines.insert(whole[place].lines.end(), piece.lines.begin(), piece.lines.end());
            whole[place].endsInFullLine = piece.endsInFullLine;
        } else if (isProse(piece, beforeBody, bodySize)) {
            whole.push_back(std::move(piece));
        } else {
            continue;
        }
        if (isBody)
            unfinished = endsSentence(whole[place].lines.back()) ? std::nullopt : std::optional(place);
    }
    return whole;
}

/// Makes one line of those in the largest type of the first page, and gives its text.
QString joinTitle(std::vector<PrintedLine>& lines, double bodySize)
{
    const auto prominence = [&](const PrintedLine& line) {
        return std::pair(line.page == lines.front().page && line.text.size() > 3 ? line.size : 0, line.text.size());
    };
    const auto runsOn = [](const PrintedLine& line, const PrintedLine& next) {
        return !leavesBlock(line, next) && line.font == next.font;
    };
    auto first = std::ranges::max_element(lines, {}, prominence);
    if (first == lines.end() || prominence(*first).first < 1.15 * bodySize)
        return {};
    while (first != lines.begin() && runsOn(*(first - 1), *first))
        --first;
    auto end = first + 1;
    for (; end != lines.end() && runsOn(*(end - 1), *end); ++end)
        append(first->text, first->text.ends_with('-') ? "" : " ", end->text);
    QString title = toQString(first->text);
    lines.erase(first + 1, end);
    return title;
}

} // namespace

ExtractedText readPdf(const QByteArray& bytes, const Progress& progress)
{
    std::vector<PrintedLine> lines = printedLinesOf(bytes, progress);
    if (lines.empty())
        throw Error(Tr::tr("The PDF has no text. If it is a scan, run text recognition (OCR) on it first."));
    orderColumns(lines);
    const double bodySize = bodySizeOf(lines);
    removeFurniture(lines, bodySize);
    const QString title = joinTitle(lines, bodySize);
    Paragraphs text;
    for (const Paragraph& paragraph : rejoined(paragraphsOf(lines), bodySize)) {
        for (const std::string_view line : paragraph.lines)
            text.addWrapped(line);
        text.endParagraph();
    }
    return {title, text.take(WordBreaks::Usual)};
}

} // namespace axiomat

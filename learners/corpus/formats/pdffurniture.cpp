#include "learners/corpus/formats/pdffurniture.h"

#include "learners/corpus/formats/backmatter.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <span>

namespace axiomat {
namespace {

/// The share of a page's height, at its top and at its bottom, where running lines stand.
constexpr double edgeShare = 0.12;
constexpr std::size_t fullLineBytes = 40;

bool isAtEdge(const PrintedLine& line)
{
    return line.box.bottom() < edgeShare * line.pageHeight || line.box.top() > (1 - edgeShare) * line.pageHeight;
}

std::string withoutNumbers(std::string text)
{
    std::erase_if(text, [](char c) { return (c >= '0' && c <= '9') || c == ' ' || c == '-' || c == '/'; });
    return text;
}

void removeRunningLines(std::vector<PrintedLine>& lines, double bodySize)
{
    const auto keyOf = [](const PrintedLine& line) {
        return std::pair(withoutNumbers(line.text), std::lround(line.size));
    };
    std::map<std::pair<std::string, long>, std::set<int>> pagesWith;
    for (const PrintedLine& line : lines) {
        if (isAtEdge(line))
            pagesWith[keyOf(line)].insert(line.page);
    }
    // The last words of two paragraphs may be alike by chance.
    const std::size_t repeatsInBodyType = lines.back().page < 4 ? 2 : 3;
    std::erase_if(lines, [&](const PrintedLine& line) {
        if (!isAtEdge(line))
            return false;
        const auto key = keyOf(line);
        return key.first.empty() || key.first == "Pageof" || key.first == "Page" ||
               pagesWith[key].size() >= (line.size == bodySize ? repeatsInBodyType : 2);
    });
}

void removeMarginBlocks(std::vector<PrintedLine>& lines, double bodySize)
{
    std::map<int, QRectF> typeAreas;
    for (const PrintedLine& line : lines) {
        if (line.size >= 0.97 * bodySize && line.text.size() >= fullLineBytes)
            typeAreas[line.page % 2] |= line.box;
    }
    std::erase_if(lines, [&](const PrintedLine& line) {
        const QRectF area = typeAreas[line.page % 2];
        return !area.isNull() && line.size < 0.97 * bodySize &&
               (line.box.right() < area.left() || line.box.left() > area.right());
    });
}

void removeReferences(std::vector<PrintedLine>& lines, double bodySize)
{
    std::vector<PrintedLine> kept;
    PrintedLine heading;
    double entrySize = 0;
    for (PrintedLine& line : lines) {
        if (headsReferences(line.text) && !(line.text.front() >= 'a' && line.text.front() <= 'z')) {
            heading = line;
            entrySize = 0;
            continue;
        }
        if (entrySize == 0)
            entrySize = line.size;
        const bool isLikeHeading = line.font == heading.font && line.size == heading.size && line.size > entrySize;
        const bool isBodyAgain =
            entrySize < 0.95 * bodySize && line.size >= 0.99 * bodySize && line.text.size() >= fullLineBytes;
        if (isLikeHeading || isBodyAgain || line.text.starts_with("Appendix") || line.text.starts_with("APPENDIX"))
            heading = {};
        if (heading.text.empty())
            kept.push_back(std::move(line));
    }
    lines = std::move(kept);
}

} // namespace

double bodySizeOf(const std::vector<PrintedLine>& lines)
{
    std::map<double, std::size_t> bytes;
    const auto heading =
        std::find_if(lines.rbegin(), lines.rend(), [](const PrintedLine& line) { return headsReferences(line.text); });
    for (const PrintedLine& line : std::span(lines.begin(), heading == lines.rend() ? lines.end() : heading.base()))
        bytes[line.size] += line.text.size();
    return std::ranges::max_element(bytes, {}, [](const auto& entry) { return entry.second; })->first;
}

void removeFurniture(std::vector<PrintedLine>& lines, double bodySize)
{
    removeRunningLines(lines, bodySize);
    removeMarginBlocks(lines, bodySize);
    removeReferences(lines, bodySize);
}

} // namespace axiomat

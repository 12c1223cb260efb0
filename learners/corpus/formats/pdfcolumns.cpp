#include "learners/corpus/formats/pdfcolumns.h"

#include <algorithm>
#include <optional>
#include <span>

namespace axiomat {
namespace {

constexpr std::size_t shortestColumnLine = 25;
constexpr std::ptrdiff_t fewestColumnLines = 3;

/// Where the right column starts: the place with the most lines wholly on each side of it.
std::optional<double> gutterOf(std::span<const PrintedLine> page)
{
    std::vector<double> lefts;
    std::vector<double> rights;
    for (const PrintedLine& line : page) {
        if (line.text.size() >= shortestColumnLine) {
            lefts.push_back(line.box.left());
            rights.push_back(line.box.right());
        }
    }
    std::ranges::sort(lefts);
    std::ranges::sort(rights);
    std::optional<double> gutter;
    std::ptrdiff_t best = 0;
    for (auto left = lefts.begin(); left != lefts.end(); ++left) {
        const std::ptrdiff_t before = std::ranges::lower_bound(rights, *left) - rights.begin();
        const std::ptrdiff_t after = lefts.end() - left;
        if (std::min(before, after) >= fewestColumnLines && before * after > best) {
            best = before * after;
            gutter = (rights[static_cast<std::size_t>(before - 1)] + *left) / 2;
        }
    }
    return gutter;
}

void orderPage(std::span<PrintedLine> page, double gutter)
{
    enum Side { Both, Left, Right };
    const auto sideOf = [gutter](const PrintedLine& line) {
        if (line.box.right() <= gutter)
            return Left;
        return line.box.left() >= gutter ? Right : Both;
    };
    std::vector<double> dividers;
    for (const PrintedLine& line : page) {
        if (sideOf(line) == Both)
            dividers.push_back(line.box.center().y());
    }
    std::ranges::sort(dividers);
    std::ranges::stable_sort(page, {}, [&](const PrintedLine& line) {
        return std::pair(std::ranges::upper_bound(dividers, line.box.center().y()), sideOf(line));
    });
}

} // namespace

void orderColumns(std::vector<PrintedLine>& lines)
{
    for (auto first = lines.begin(); first != lines.end();) {
        const auto end =
            std::find_if(first, lines.end(), [&](const PrintedLine& line) { return line.page != first->page; });
        if (const std::optional<double> gutter = gutterOf({first, end}))
            orderPage({first, end}, *gutter);
        first = end;
    }
}

} // namespace axiomat

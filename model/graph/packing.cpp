#include "model/graph/packing.h"

#include <span>

namespace axiomat {
namespace {

constexpr double padding = 5;
constexpr double spacing = 4;
constexpr double wantedAspect = 1.45;
constexpr double maxStretch = 2;
constexpr double minWidth = 440;
constexpr double screenWidth = 920;
constexpr double widthStep = 1.05;

/// The rectangles of a pack's members, down one column after the other, and last that of the pack.
std::vector<QRectF> gridOf(const GraphLayout& layout, const GraphLayout::Pack& pack, std::size_t rows)
{
    std::vector<QRectF> cells;
    QSizeF size(padding, 0);
    for (std::size_t first = 0; first < pack.members.size(); first += rows) {
        const auto column = std::span(pack.members).subspan(first, std::min(rows, pack.members.size() - first));
        double width = 0;
        for (const int box : column)
            width = std::max(width, layout.boxes[box].rect.width());
        double top = padding;
        for (const int box : column)
            top += cells.emplace_back(size.width(), top, width, layout.boxes[box].rect.height()).height() + spacing;
        size = {size.width() + width + spacing, std::max(size.height(), top)};
    }
    cells.emplace_back(QPointF(), size + QSizeF(padding - spacing, padding - spacing));
    return cells;
}

std::vector<QRectF> gridWithin(const GraphLayout& layout, const GraphLayout::Pack& pack, double width)
{
    const std::size_t count = pack.members.size();
    std::vector<QRectF> grid = gridOf(layout, pack, count);
    // Wider than a screen only if it would otherwise be a tower.
    const double area = grid.back().width() * grid.back().height();
    width = std::min(width, std::max(screenWidth, std::sqrt(area * wantedAspect)));
    for (std::size_t columns = 2; columns <= count; ++columns) {
        std::vector<QRectF> wider = gridOf(layout, pack, (count + columns - 1) / columns);
        if (wider.back().width() > width)
            break;
        grid = std::move(wider);
    }
    return grid;
}

} // namespace

void arrangePacks(GraphLayout& layout, QSizeF tree)
{
    const auto heightAt = [&](double width) {
        double height = 0;
        for (const GraphLayout::Pack& pack : layout.packs)
            height += gridWithin(layout, pack, width).back().height() + 2 * padding;
        return std::max(height, tree.height());
    };
    double width = minWidth;
    while (tree.width() + width < wantedAspect * heightAt(width))
        width *= widthStep;
    double widest = 0;
    for (const GraphLayout::Pack& pack : layout.packs)
        widest = std::max(widest, gridWithin(layout, pack, width).back().width());
    // Packs of about the same width are stretched to end in one line.
    for (GraphLayout::Pack& pack : layout.packs) {
        const std::vector<QRectF> grid = gridWithin(layout, pack, width);
        const double inset = 2 * padding - spacing;
        const double full = (widest - inset) / (grid.back().width() - inset);
        const double stretch = full <= maxStretch ? full : 1;
        for (std::size_t member = 0; member < pack.members.size(); ++member) {
            const QRectF& cell = grid[member];
            layout.boxes[pack.members[member]].rect = {padding + (cell.left() - padding) * stretch, cell.top(),
                                                       (cell.width() + spacing) * stretch - spacing, cell.height()};
        }
        pack.rect = {0, 0, inset + (grid.back().width() - inset) * stretch, grid.back().height()};
    }
}

void drawPacksNear(GraphLayout& layout)
{
    for (GraphLayout::Route& route : layout.routes) {
        if (route.link >= 0)
            continue;
        GraphLayout::Pack& pack = layout.packs[route.from];
        // Packs lie one above the other, so only boxes and routes can be in the way.
        const QRectF band = pack.rect.adjusted(-pack.rect.left(), -spacing, 0, spacing);
        std::vector<QRectF> obstacles;
        const auto avoid = [&](const QRectF& rect) {
            if (rect.intersects(band))
                obstacles.push_back(rect.adjusted(0, 0, -1, 0));
        };
        for (const GraphLayout::Box& box : layout.boxes) {
            if (box.pack < 0)
                avoid(box.rect);
        }
        for (const GraphLayout::Route& other : layout.routes) {
            for (qsizetype start = 0; &other != &route && start + 3 < other.points.size(); start += 3)
                avoid(boundsOf(other.points.sliced(start, 4)));
        }
        // The route reaches the left side of a column after every second curve.
        constexpr qsizetype pointsPerColumn = 6;
        for (qsizetype cut = route.points.size() - 4; cut >= 3 * pointsPerColumn; cut -= pointsPerColumn) {
            const QPointF entry = route.points[cut];
            const QRectF moved(entry.x(), band.top(), pack.rect.width(), band.height());
            if (entry.y() < pack.rect.top() + padding || entry.y() > pack.rect.bottom() - padding ||
                std::ranges::any_of(obstacles, [&](const QRectF& rect) { return rect.intersects(moved); }))
                continue;
            for (const int box : pack.members)
                layout.boxes[box].rect.translate(entry.x() - pack.rect.left(), 0);
            pack.rect.moveLeft(entry.x());
            route.points.remove(0, cut);
            break;
        }
    }
}

} // namespace axiomat

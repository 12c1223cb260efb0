#include "model/graph/lettering.h"

#include <QTextBoundaryFinder>
#include <array>

namespace axiomat {
namespace {

constexpr double maxLineWidth = 180;
constexpr int maxLines = 5;
constexpr int maxLetters = 400;

/// In thousandths of the font size.
int advanceOf(QChar letter)
{
    static constexpr std::array<short, 95> ascii{
        278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333,  278, 278, 556, 556, 556,
        556, 556, 556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556, 1015, 667, 667, 722, 722, 667,
        611, 778, 722, 278, 500, 667, 556, 833, 722, 778, 667, 778, 722, 667,  611, 722, 667, 944, 667,
        667, 611, 278, 278, 278, 469, 556, 333, 556, 556, 500, 556, 556, 278,  556, 556, 222, 222, 500,
        222, 833, 556, 556, 556, 556, 333, 500, 278, 556, 500, 722, 500, 500,  500, 334, 260, 334, 584};
    constexpr char16_t firstWide = 0x1100;
    if (letter >= u' ' && letter <= u'~')
        return ascii[letter.unicode() - ' '];
    if (letter.isMark())
        return 0;
    if (letter.decompositionTag() == QChar::Canonical)
        return advanceOf(letter.decomposition().front());
    if (letter.unicode() >= firstWide && !letter.isSurrogate())
        return 1000;
    return letter.isUpper() ? 780 : 620;
}

QStringList wrapped(const QString& text, double width)
{
    QStringList lines;
    QTextBoundaryFinder breaks(QTextBoundaryFinder::Line, text);
    for (qsizetype start = 0, end = 0; start < text.size(); start = end) {
        for (double used = 0; end < text.size() && (used <= width || text[end].isLowSurrogate()); ++end)
            used += advanceOf(text[end]) * figureFontSize / 1000.0;
        breaks.setPosition(end);
        if (end < text.size() && breaks.toPreviousBoundary() > start)
            end = breaks.position();
        lines << text.mid(start, end - start).trimmed();
    }
    return lines;
}

} // namespace

double widthOfText(const QString& text)
{
    double width = 0;
    for (const QChar letter : text)
        width += advanceOf(letter);
    return width * figureFontSize / 1000;
}

QStringList linesOfLabel(const QString& label)
{
    std::u32string letters = label.left(maxLetters).toStdU32String();
    std::ranges::replace_if(
        letters,
        [](char32_t each) { return QChar::category(each) == QChar::Other_Control || QChar::isNonCharacter(each); },
        U' ');
    const QString text = QString::fromStdU32String(letters).simplified();
    QStringList lines = wrapped(text, maxLineWidth);
    if (lines.size() > maxLines) {
        lines.resize(maxLines);
        lines.back() += u'…';
        return lines;
    }
    constexpr double step = 10;
    for (double width = maxLineWidth - step; lines.size() > 1 && width > maxLineWidth / 2; width -= step) {
        const QStringList narrower = wrapped(text, width);
        if (narrower.size() > lines.size() || narrower.join(' ') != text)
            break;
        lines = narrower;
    }
    return lines;
}

} // namespace axiomat

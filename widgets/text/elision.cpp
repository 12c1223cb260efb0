#include "widgets/text/elision.h"

#include <QStringList>

namespace axiomat {
namespace {

/// How many words two names share from one end, short of all of either.
template <typename Iterator>
qsizetype sharedWords(Iterator first, Iterator firstEnd, Iterator second, Iterator secondEnd)
{
    return std::mismatch(first, firstEnd - 1, second, secondEnd - 1).first - first;
}

} // namespace

std::pair<QString, QString> elidedPair(const QFontMetrics& metrics, QString first, QString second, int width)
{
    const auto fits = [&] { return metrics.horizontalAdvance(first) + metrics.horizontalAdvance(second) < width; };
    QStringList left = first.split(' ');
    QStringList right = second.split(' ');
    if (const qsizetype count = sharedWords(left.cbegin(), left.cend(), right.cbegin(), right.cend());
        count > 0 && !fits()) {
        for (QStringList* words : {&left, &right}) {
            words->remove(0, count);
            words->front().prepend(u'…');
        }
        first = left.join(' ');
        second = right.join(' ');
    }
    if (const qsizetype count = sharedWords(left.crbegin(), left.crend(), right.crbegin(), right.crend());
        count > 0 && !fits()) {
        first = left.first(left.size() - count).join(' ') + u'…';
        second = right.first(right.size() - count).join(' ') + u'…';
    }
    first =
        metrics.elidedText(first, Qt::ElideMiddle, std::max(width / 2, width - metrics.horizontalAdvance(second) - 1));
    return {first, metrics.elidedText(second, Qt::ElideMiddle, width - metrics.horizontalAdvance(first))};
}

} // namespace axiomat

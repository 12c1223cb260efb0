#include "model/exchange/mappingset.h"

#include "model/base/tr.h"

namespace axiomat {

constexpr qsizetype maxExamples = 5;

void Omissions::add(const QString& reason, const QString& example)
{
    Tally& tally = m_byReason[reason];
    ++tally.count;
    if (!example.isEmpty() && tally.examples.size() <= maxExamples && !tally.examples.contains(example))
        tally.examples << (tally.examples.size() < maxExamples ? example : "…");
}

std::vector<Diagnostic> Omissions::diagnostics() const
{
    std::vector<Diagnostic> lines;
    for (const auto& [reason, tally] : m_byReason) {
        const QString summary = Tr::tr("Left out %Ln row(s) %1", nullptr, tally.count).arg(reason);
        lines.push_back({summary + (tally.examples.isEmpty() ? QString(".") : ": " + tally.examples.join(", "))});
    }
    return lines;
}

std::optional<double> confidenceIn(QString text, qint64 line)
{
    if (text.isEmpty())
        return std::nullopt;
    bool isNumber = false;
    const double confidence = text.replace(',', '.').toDouble(&isNumber);
    if (isNumber && confidence >= 0 && confidence <= 1)
        return confidence;
    throw Error(Tr::tr("The confidence “%1” is no number from 0 to 1.").arg(text), {}, line);
}

QString confidenceText(double confidence)
{
    return QString::number(std::round(std::clamp(confidence, 0.0, 1.0) * 1000) / 1000);
}

QString unknownRelationReason()
{
    return Tr::tr("whose relation is not equivalent, narrower, broader or close");
}

} // namespace axiomat

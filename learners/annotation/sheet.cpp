#include "learners/annotation/sheet.h"

#include "model/base/table.h"
#include "model/base/tr.h"

#include <QJsonObject>

namespace axiomat {

QString Sheet::cellText(const QVariant& cell)
{
    if (!cell.isValid())
        return Tr::tr("undefined");
    if (cell.typeId() != QMetaType::Double)
        return cell.toString();
    const QString text = QString::number(cell.toDouble(), 'f', 3);
    return text == "-0.000" ? text.sliced(1) : text;
}

QByteArray Sheet::text() const
{
    QStringList header;
    std::ranges::transform(columns, std::back_inserter(header), &Column::id);
    std::vector<QStringList> lines(rows.size());
    for (std::size_t index = 0; index < rows.size(); ++index)
        std::ranges::transform(rows[index], std::back_inserter(lines[index]), cellText);
    return tableText(header, lines);
}

QJsonArray Sheet::json() const
{
    QJsonArray array;
    for (const QVariantList& row : rows) {
        QJsonObject object;
        for (qsizetype column = 0; column < row.size(); ++column)
            object.insert(columns[column].id, QJsonValue::fromVariant(row[column]));
        array << object;
    }
    return array;
}

} // namespace axiomat

#include "widgets/theme/icons.h"

#include "model/base/files.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>
#include <functional>

namespace axiomat {
namespace {

/// Draws an SVG at the exact size in device pixels, with "currentColor" chosen at that moment.
class TintedIcon : public QIconEngine {
public:
    using Tint = std::function<QColor(const QPalette&, QIcon::Mode)>;

    TintedIcon(QString name, Tint tint) : m_name(std::move(name)), m_tint(std::move(tint)) {}

    QIconEngine* clone() const override { return new TintedIcon(m_name, m_tint); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        const int side = std::min(rect.width(), rect.height());
        QRect square(0, 0, side, side);
        square.moveCenter(rect.center());
        painter->drawPixmap(square, pixmap(square.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State) override
    {
        const QPalette palette = QGuiApplication::palette();
        const QColor color =
            mode == QIcon::Disabled ? palette.color(QPalette::Disabled, QPalette::Text) : m_tint(palette, mode);
        const int side = std::min(size.width(), size.height());
        const QString key = QString("icon %1 %2 %3").arg(m_name, color.name(), QString::number(side));
        QPixmap drawn;
        if (side > 0 && !QPixmapCache::find(key, &drawn)) {
            drawn = QPixmap(side, side);
            drawn.fill(Qt::transparent);
            QPainter painter(&drawn);
            QSvgRenderer(readFile(":/icons/" + m_name + ".svg").replace("currentColor", color.name().toLatin1()))
                .render(&painter);
            painter.end();
            QPixmapCache::insert(key, drawn);
        }
        return drawn;
    }

private:
    QString m_name;
    Tint m_tint;
};

QIcon solidIcon(const QString& name, QRgb color)
{
    return QIcon(new TintedIcon(name, [color](const QPalette& palette, QIcon::Mode mode) {
        // Protégé's colours are made for white; its blue and purple would vanish on a dark or selected row.
        return blend(QColor(color), Qt::white, mode == QIcon::Selected ? 0.5F : isDark(palette) ? 0.2F : 0);
    }));
}

} // namespace

QIcon icon(const QString& name)
{
    return QIcon(new TintedIcon(name, [](const QPalette& palette, QIcon::Mode mode) {
        return palette.color(mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::Text);
    }));
}

QIcon icon(const QString& name, Tone tone)
{
    return QIcon(new TintedIcon(name, [tone](const QPalette& palette, QIcon::Mode mode) {
        return mode == QIcon::Selected ? palette.color(QPalette::HighlightedText) : colorOf(tone, palette);
    }));
}

QIcon entityIcon(Construct kind, bool defined)
{
    switch (kind) {
    case Construct::Class: return solidIcon(defined ? "defined-class" : "class", 0xcfa500);
    case Construct::Datatype: return solidIcon("class", 0xad3b45);
    case Construct::ObjectProperty: return solidIcon("property", 0x0079ba);
    case Construct::DataProperty: return solidIcon("property", 0x38a14a);
    case Construct::AnnotationProperty: return solidIcon("property", 0xd17a00);
    case Construct::NamedIndividual:
    case Construct::AnonymousIndividual: return solidIcon("individual", 0x874b82);
    default: return solidIcon("ontology", 0x6b47a2);
    }
}

} // namespace axiomat

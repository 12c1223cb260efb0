#include "widgets/theme/flatstyle.h"

#include "widgets/theme/flatshapes.h"
#include "widgets/theme/icons.h"

#include <QDialogButtonBox>
#include <QPainter>
#include <algorithm>

namespace axiomat {
namespace {

using namespace flat;

constexpr int scrollBarWidth = 12;
constexpr int shortestThumb = 32;

/// A scroll bar without arrow buttons.
QRect scrollBarPart(const QStyleOptionSlider& bar, QStyle::SubControl part)
{
    const bool isHorizontal = bar.orientation == Qt::Horizontal;
    const int length = isHorizontal ? bar.rect.width() : bar.rect.height();
    const qint64 whole = qint64{bar.maximum} - bar.minimum + bar.pageStep;
    const int thumb =
        std::min(length, std::max(shortestThumb, whole > 0 ? int(qint64{length} * bar.pageStep / whole) : length));
    const int start =
        QStyle::sliderPositionFromValue(bar.minimum, bar.maximum, bar.sliderPosition, length - thumb, bar.upsideDown);
    const auto span = [&](int from, int size) {
        return isHorizontal ? QStyle::visualRect(bar.direction, bar.rect, {from, 0, size, bar.rect.height()})
                            : QRect(0, from, bar.rect.width(), size);
    };
    switch (part) {
    case QStyle::SC_ScrollBarGroove: return span(0, length);
    case QStyle::SC_ScrollBarSubPage: return span(0, start);
    case QStyle::SC_ScrollBarSlider: return span(start, thumb);
    case QStyle::SC_ScrollBarAddPage: return span(start + thumb, length - start - thumb);
    default: return {};
    }
}

/// Fusion would squeeze its arrow into the corner.
const QStyleOptionToolButton* asMenuButton(const QStyleOption* option)
{
    const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option);
    return button && button->features.testFlag(QStyleOptionToolButton::HasMenu) &&
                   !button->features.testFlag(QStyleOptionToolButton::MenuButtonPopup)
               ? button
               : nullptr;
}

QRectF centered(const QSizeF& size, const QRectF& around)
{
    QRectF place({}, size);
    place.moveCenter(around.center());
    return place;
}

QColor arrowColor(const QStyleOption& option, bool isOffered = true)
{
    if (option.state.testFlag(QStyle::State_Selected) && option.type != QStyleOption::SO_ComboBox)
        return option.palette.color(QPalette::HighlightedText);
    return ink(option, isOffered && option.state.testFlag(QStyle::State_Enabled) ? 0.7F : 0.25F);
}

void drawHeaderSection(QPainter& painter, const QStyleOption& option)
{
    const QRect& box = option.rect;
    painter.fillRect(box, option.palette.alternateBase());
    drawRule(painter, option, Qt::BottomEdge);
    const auto* header = qstyleoption_cast<const QStyleOptionHeader*>(&option);
    if (header && header->position != QStyleOptionHeader::End && header->position != QStyleOptionHeader::OnlyOneSection)
        painter.fillRect(box.right(), box.top() + 5, 1, box.height() - 10, ink(option, 0.14F));
}

void drawSlider(QPainter& painter, const QStyleOption& option, const QRectF& handle)
{
    const bool isEnabled = option.state.testFlag(QStyle::State_Enabled);
    const QColor color = isEnabled ? colorOf(Tone::Accent, option.palette) : ink(option, 0.3F);
    QRectF groove(option.rect.left() + 1, handle.center().y() - 2, option.rect.width() - 2, 4);
    drawPill(painter, groove, ink(option, 0.18F));
    groove.setRight(handle.center().x());
    drawPill(painter, groove, color);
    if (option.state.testFlag(QStyle::State_HasFocus))
        drawPill(painter, centered({15, 15}, handle), ink(option, 0.8F));
    drawPill(painter, centered({12, 12}, handle), color);
}

} // namespace

void FlatStyle::polish(QWidget* widget)
{
    QProxyStyle::polish(widget);
    // The box hands the focus to its first button, and Tab then misses those that were added before that one.
    if (qobject_cast<QDialogButtonBox*>(widget)) {
        widget->setFocusProxy(nullptr);
        widget->setFocusPolicy(Qt::NoFocus);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                                  const QWidget* widget) const
{
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    switch (type) {
    case CT_ItemViewItem:
    case CT_HeaderSection:
    case CT_LineEdit:
    case CT_SpinBox:
    case CT_ComboBox: return size + QSize(0, 4);
    case CT_MenuItem: return size + QSize(0, 2);
    case CT_PushButton:
    case CT_TabBarTab: return size + QSize(8, 4);
    case CT_ToolButton: return size + QSize(asMenuButton(option) ? 14 : 0, 0);
    default: return size;
    }
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    case PM_ScrollBarExtent: return scrollBarWidth;
    case PM_TabBarTabShiftVertical: return 0;
    case PM_MenuVMargin: return 4;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* data) const
{
    const bool isOff = hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText;
    return isOff ? 0 : QProxyStyle::styleHint(hint, option, widget, data);
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                const QWidget* widget) const
{
    const auto* bar = control == CC_ScrollBar ? qstyleoption_cast<const QStyleOptionSlider*>(option) : nullptr;
    return bar ? scrollBarPart(*bar, part) : QProxyStyle::subControlRect(control, option, part, widget);
}

/// Fusion's own are bitmaps, which blur at 200% and stay dark in the dark theme.
QIcon FlatStyle::standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const
{
    switch (which) {
    case SP_TitleBarCloseButton:
    case SP_DockWidgetCloseButton:
    case SP_LineEditClearButton: return icon("close", Tone::Muted);
    case SP_TitleBarNormalButton: return icon("copy", Tone::Muted);
    case SP_MessageBoxInformation: return icon("info", Tone::Accent);
    case SP_MessageBoxQuestion: return icon("unsure", Tone::Accent);
    case SP_MessageBoxWarning: return icon("warning", Tone::Caution);
    case SP_MessageBoxCritical: return icon("warning", Tone::Negative);
    default: return QProxyStyle::standardIcon(which, option, widget);
    }
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const
{
    switch (element) {
    case PE_PanelButtonCommand: return drawButton(*painter, *option);
    case PE_IndicatorCheckBox: return drawChoice(*painter, *option, false);
    case PE_IndicatorRadioButton: return drawChoice(*painter, *option, true);
    case PE_IndicatorArrowDown: return drawChevron(*painter, option->rect, Qt::DownArrow, arrowColor(*option));
    case PE_IndicatorArrowRight: return drawChevron(*painter, option->rect, Qt::RightArrow, arrowColor(*option));
    case PE_IndicatorBranch:
        if (option->state.testFlag(State_Children))
            drawChevron(*painter, option->rect, option->state.testFlag(State_Open) ? Qt::DownArrow : Qt::RightArrow,
                        arrowColor(*option));
        return;
    case PE_Frame: return drawFrame(*painter, *option);
    case PE_FrameTabWidget: return drawRule(*painter, *option, Qt::TopEdge);
    case PE_FrameTabBarBase:
        if (const auto* base = qstyleoption_cast<const QStyleOptionTabBarBase*>(option))
            drawRule(*painter, *option, base->shape == QTabBar::RoundedSouth ? Qt::TopEdge : Qt::BottomEdge);
        return;
    case PE_PanelMenu: painter->fillRect(option->rect, option->palette.button()); return drawFrame(*painter, *option);
    case PE_IndicatorToolBarSeparator:
        return painter->fillRect(centered({1, 16}, option->rect).toRect(), ink(*option, 0.14F));
    case PE_PanelLineEdit:
        if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option); frame && frame->lineWidth > 0)
            return drawField(*painter, *option);
        break;
    default: break;
    }
    QProxyStyle::drawPrimitive(element, option, painter, widget);
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const
{
    const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option);
    const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
    if (element == CE_TabBarTabShape && tab) {
        drawTab(*painter, *tab);
    } else if (element == CE_TabBarTabLabel && tab && !tab->state.testFlag(State_Selected)) {
        QStyleOptionTab muted = *tab;
        muted.palette.setColor(QPalette::WindowText, colorOf(Tone::Muted, tab->palette));
        QProxyStyle::drawControl(element, &muted, painter, widget);
    } else if (element == CE_MenuItem && item && item->menuItemType == QStyleOptionMenuItem::Separator &&
               item->text.isEmpty()) {
        painter->fillRect(centered(QSizeF(item->rect.width() - 2, 1), item->rect).toRect(), ink(*option, 0.14F));
    } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        drawHeaderSection(*painter, *option);
    } else if (element == CE_ProgressBarGroove) {
        painter->fillRect(option->rect, ink(*option, 0.14F));
    } else if (element == CE_ToolBar) {
        drawRule(*painter, *option, Qt::BottomEdge);
    } else if (element == CE_Splitter) {
        const bool isUpright = option->rect.height() > option->rect.width();
        drawPill(*painter, centered(isUpright ? QSizeF(2, 24) : QSizeF(24, 2), option->rect), ink(*option, 0.2F));
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const
{
    const auto placeOf = [&](SubControl part) { return QRectF(subControlRect(control, option, part, widget)); };
    const auto* slider = qstyleoption_cast<const QStyleOptionSlider*>(option);
    if (const auto* combo = qstyleoption_cast<const QStyleOptionComboBox*>(option)) {
        (combo->editable ? drawField : drawButton)(*painter, *option);
        drawChevron(*painter, placeOf(SC_ComboBoxArrow), Qt::DownArrow, arrowColor(*option));
    } else if (const auto* spin = qstyleoption_cast<const QStyleOptionSpinBox*>(option)) {
        drawField(*painter, *option);
        drawChevron(*painter, placeOf(SC_SpinBoxUp).translated(0, 1), Qt::UpArrow,
                    arrowColor(*option, spin->stepEnabled.testFlag(QAbstractSpinBox::StepUpEnabled)));
        drawChevron(*painter, placeOf(SC_SpinBoxDown).translated(0, -1), Qt::DownArrow,
                    arrowColor(*option, spin->stepEnabled.testFlag(QAbstractSpinBox::StepDownEnabled)));
    } else if (const QStyleOptionToolButton* button = asMenuButton(option)) {
        QStyleOptionToolButton plain = *button;
        plain.features.setFlag(QStyleOptionToolButton::HasMenu, false);
        QProxyStyle::drawComplexControl(control, &plain, painter, widget);
        drawChevron(*painter, plain.rect.adjusted(plain.rect.width() - 20, 0, 0, 0), Qt::DownArrow, arrowColor(plain));
    } else if (slider && control == CC_ScrollBar) {
        painter->fillRect(option->rect, option->palette.base());
        if (slider->maximum > slider->minimum)
            drawPill(*painter, placeOf(SC_ScrollBarSlider).adjusted(3, 3, -3, -3),
                     ink(*option, option->state & (State_MouseOver | State_Sunken) ? 0.55F : 0.3F));
    } else if (slider && control == CC_Slider && slider->orientation == Qt::Horizontal) {
        drawSlider(*painter, *option, placeOf(SC_SliderHandle));
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

} // namespace axiomat

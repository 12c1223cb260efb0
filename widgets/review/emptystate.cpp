#include "widgets/review/emptystate.h"

#include "widgets/review/labels.h"

#include <QPainter>
#include <QPushButton>
#include <QVBoxLayout>

namespace axiomat {
namespace {

constexpr int pictureSize = 48;

} // namespace

EmptyState::EmptyState(QWidget* parent)
    : QWidget(parent), m_title(wrappingLabel("emptyTitle", Qt::PlainText)),
      m_text(wrappingLabel("emptyText", Qt::PlainText)), m_action(new QPushButton)
{
    emphasise(*m_title, 1.4);
    m_title->setAlignment(Qt::AlignHCenter);
    m_text->setAlignment(Qt::AlignHCenter);
    m_text->setForegroundRole(QPalette::PlaceholderText);
    m_action->setObjectName("emptyAction");
    m_action->setMinimumSize(140, 32);
    connect(m_action, &QPushButton::clicked, this, &EmptyState::actionRequested);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(24, pictureSize + 24, 24, 24);
    layout->setSpacing(10);
    layout->addStretch(2);
    layout->addWidget(m_title);
    layout->addWidget(m_text);
    layout->addSpacing(6);
    layout->addWidget(m_action, 0, Qt::AlignHCenter);
    layout->addStretch(3);
}

void EmptyState::setContent(const QIcon& picture, const QString& title, const QString& text, const QString& action)
{
    m_picture = picture;
    m_title->setText(title);
    m_text->setText(text);
    m_action->setText(action);
    m_action->setVisible(!action.isEmpty());
    update();
}

void EmptyState::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    m_picture.paint(&painter, (width() - pictureSize) / 2, m_title->y() - pictureSize - 14, pictureSize, pictureSize);
}

} // namespace axiomat

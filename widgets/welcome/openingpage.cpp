#include "widgets/welcome/openingpage.h"

#include "widgets/text/richtext.h"
#include "widgets/welcome/centeredcolumn.h"

#include <QFileInfo>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace axiomat {
namespace {

constexpr int steps = 1000;

} // namespace

OpeningPage::OpeningPage(QWidget* parent)
    : QWidget(parent), m_title(new QLabel), m_stage(new QLabel), m_bar(new QProgressBar)
{
    m_stage->setTextFormat(Qt::PlainText);
    m_bar->setTextVisible(false);
    m_bar->setFixedHeight(10);
    auto* cancel = new QPushButton(tr("Cancel"));
    cancel->setShortcut(Qt::Key_Escape);
    connect(cancel, &QPushButton::clicked, this, &OpeningPage::cancelRequested);

    QVBoxLayout* column = centeredColumn(this);
    column->addWidget(m_title);
    column->addWidget(m_bar);
    column->addWidget(m_stage);
    column->addWidget(cancel, 0, Qt::AlignRight);
}

void OpeningPage::start(const QString& path)
{
    m_title->setText("<h3>" + textHtml(tr("Opening %1").arg(QFileInfo(path).fileName())) + "</h3>");
    setProgress({}, -1);
}

void OpeningPage::setProgress(const QString& stage, double fraction)
{
    m_stage->setText(stage);
    m_bar->setMaximum(fraction < 0 ? 0 : steps);
    m_bar->setValue(qRound(fraction * steps));
}

} // namespace axiomat

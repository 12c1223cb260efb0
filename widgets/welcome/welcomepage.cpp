#include "widgets/welcome/welcomepage.h"

#include "widgets/text/richtext.h"
#include "widgets/theme/icons.h"
#include "widgets/welcome/centeredcolumn.h"

#include <QCommandLinkButton>
#include <QDir>
#include <QFileInfo>
#include <QLabel>
#include <QTreeWidget>

namespace axiomat {
namespace {

QLayout* makeMasthead()
{
    auto* logo = new QLabel;
    logo->setPixmap(icon("axiomat").pixmap(QSize(72, 72), logo->devicePixelRatio()));
    auto* title = new QLabel("<span style='font-size:26pt; font-weight:600'>Axiomat</span><br>" +
                             WelcomePage::tr("Learns what your ontology is missing. You decide what goes in."));
    title->setWordWrap(true);
    auto* masthead = new QHBoxLayout;
    masthead->setSpacing(18);
    masthead->addWidget(logo);
    masthead->addWidget(title, 1);
    return masthead;
}

} // namespace

WelcomePage::WelcomePage(QWidget* parent)
    : QWidget(parent), m_recentHeading(new QLabel("<b>" + tr("Recent") + "</b>")), m_recent(new QTreeWidget)
{
    QVBoxLayout* column = centeredColumn(this);
    column->addLayout(makeMasthead());
    column->addSpacing(28);
    column->addLayout(makeButtons());
    column->addSpacing(20);
    column->addWidget(m_recentHeading);
    column->addWidget(m_recent);
    setUpRecentList();
}

void WelcomePage::setRecentFiles(const QStringList& paths)
{
    m_recent->clear();
    for (const QString& path : paths) {
        const QFileInfo file(path);
        auto* row = new QTreeWidgetItem(m_recent, {file.fileName(), QDir::toNativeSeparators(file.path())});
        row->setIcon(0, entityIcon(Construct::Iri));
        row->setData(0, Qt::UserRole, path);
        row->setToolTip(1, plainToolTip(path));
    }
    m_recentHeading->setVisible(!paths.isEmpty());
    m_recent->setVisible(!paths.isEmpty());
    m_recent->setMaximumHeight(static_cast<int>(paths.size()) * m_recent->sizeHintForRow(0) + 4);
}

QLayout* WelcomePage::makeButtons()
{
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(12);
    const auto add = [&](const QString& name, const QString& caption, const QString& explanation, auto signal) {
        auto* button = new QCommandLinkButton(caption, explanation);
        button->setObjectName(name + "Button");
        button->setIcon(icon(name, Tone::Accent));
        button->setMinimumHeight(5 * fontMetrics().height());
        button->setCursor(Qt::PointingHandCursor);
        connect(button, &QPushButton::clicked, this, signal);
        buttons->addWidget(button);
    };
    add("open", tr("Open an ontology…"), tr("Or a packet that you were sent."), &WelcomePage::openRequested);
    add("new", tr("Start a new one…"), tr("Pick its classes from your documents."), &WelcomePage::newRequested);
    add("learn", tr("Try the example"), tr("A small ontology with gaps to find."), &WelcomePage::exampleRequested);
    return buttons;
}

void WelcomePage::setUpRecentList()
{
    m_recent->setObjectName("recentFiles");
    m_recent->setAccessibleName(tr("Recent files"));
    m_recent->setColumnCount(2);
    m_recent->setHeaderHidden(true);
    m_recent->setRootIsDecorated(false);
    m_recent->setFrameShape(QFrame::NoFrame);
    m_recent->setTextElideMode(Qt::ElideMiddle);
    m_recent->setColumnWidth(0, 14 * fontMetrics().height());
    m_recent->viewport()->setCursor(Qt::PointingHandCursor);
    const auto choose = [this](const QModelIndex& row) {
        if (isVisible())
            emit fileChosen(row.siblingAtColumn(0).data(Qt::UserRole).toString());
    };
    connect(m_recent, &QTreeWidget::clicked, this, choose);
    connect(m_recent, &QTreeWidget::activated, this, choose);
}

} // namespace axiomat

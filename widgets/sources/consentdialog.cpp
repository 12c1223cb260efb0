#include "widgets/sources/consentdialog.h"

#include "model/base/error.h"
#include "model/base/tr.h"
#include "widgets/document/threadcrossing.h"
#include "widgets/review/labels.h"

#include <QApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListView>
#include <QPointer>
#include <QPushButton>
#include <QScopeGuard>
#include <QStringListModel>
#include <future>

namespace axiomat {
namespace {

class ConsentDialog : public QDialog {
public:
    /// Unless it is answered, the promise is broken when the dialog goes.
    ConsentDialog(const RequestPlan& plan, std::promise<Consent> answer, QWidget* parent)
        : QDialog(parent), m_answer(std::move(answer))
    {
        setObjectName("consentDialog");
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(Tr::tr("Send to %1?").arg(plan.source));
        auto* form = new QFormLayout(this);
        form->setContentsMargins(20, 16, 20, 16);
        form->setSpacing(10);
        QLabel* title = textLabel("title", windowTitle());
        emphasise(*title, 1.35);
        form->addRow(title);
        form->addRow(textLabel("purpose", plan.purpose));
        form->addRow(Tr::tr("To"), textLabel("address", plan.address));
        form->addRow(Tr::tr("Effort"), textLabel("effort", plan.effort()));
        if (!plan.labels.isEmpty())
            form->addRow(Tr::tr("Sends (%L1)").arg(plan.labels.size()), labelList(plan.labels));
        m_password->setObjectName("password");
        m_password->setEchoMode(QLineEdit::Password);
        m_password->setPlaceholderText(Tr::tr("Of %1; it is not stored").arg(plan.passwordOf));
        form->addRow(Tr::tr("&Password"), m_password);
        form->setRowVisible(m_password, !plan.passwordOf.isEmpty());

        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        form->addRow(buttons);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        QPushButton* send = addAnswer(*buttons, "send", Tr::tr("&Send"), Consent::Answer::Send);
        if (plan.canStayOffline)
            addAnswer(*buttons, "stayOffline", Tr::tr("Use Saved &Replies Only"), Consent::Answer::StayOffline);
        // It appears by itself, so a key that was meant for something else must not agree.
        QPushButton* cancel = buttons->button(QDialogButtonBox::Cancel);
        cancel->setDefault(true);
        cancel->setFocus();
        if (!plan.passwordOf.isEmpty()) {
            m_password->setFocus();
            connect(m_password, &QLineEdit::textEdited, send, [send] { send->setDefault(true); });
        }
        setMinimumWidth(fontMetrics().averageCharWidth() * 84);
    }

private:
    static QLabel* textLabel(const QString& name, const QString& text)
    {
        QLabel* label = wrappingLabel(name, Qt::PlainText);
        label->setText(text);
        return label;
    }

    static QListView* labelList(const QStringList& labels)
    {
        auto* list = new QListView;
        list->setObjectName("labels");
        list->setAccessibleName(Tr::tr("What leaves this computer"));
        list->setModel(new QStringListModel(labels, list));
        list->setEditTriggers(QAbstractItemView::NoEditTriggers);
        list->setUniformItemSizes(true);
        return list;
    }

    QPushButton* addAnswer(QDialogButtonBox& buttons, const QString& name, const QString& caption,
                           Consent::Answer answer)
    {
        QPushButton* button = buttons.addButton(caption, QDialogButtonBox::AcceptRole);
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, this, [this, answer] {
            if (result() != Accepted)
                m_answer.set_value({answer, m_password->text()});
            accept();
        });
        return button;
    }

    std::promise<Consent> m_answer;
    QLineEdit* m_password = new QLineEdit;
};

} // namespace

AskConsent consentByDialog(QWidget* window)
{
    return [parent = QPointer(window)](const RequestPlan& plan, const Progress& progress) {
        const auto promise = std::make_shared<std::promise<Consent>>();
        std::future<Consent> answer = promise->get_future();
        const auto dialog = std::make_shared<QPointer<QDialog>>();
        post(qApp, [parent, plan, promise, dialog] {
            std::promise<Consent> owed = std::move(*promise);
            if (parent) {
                *dialog = new ConsentDialog(plan, std::move(owed), parent);
                (*dialog)->open();
            }
        });
        const auto closing = qScopeGuard([dialog] { post(qApp, [dialog] { delete *dialog; }); });
        while (answer.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready)
            progress.checkStop();
        try {
            return answer.get();
        } catch (const std::future_error&) {
            throw Cancelled();
        }
    };
}

} // namespace axiomat

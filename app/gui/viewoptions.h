#pragma once

#include <QObject>
#include <QStringList>

class QAction;
class QMenu;

namespace axiomat {

/// The user's lasting choices of how things are shown, as entries of a menu. It applies the theme itself.
class ViewOptions : public QObject {
    Q_OBJECT

public:
    explicit ViewOptions(QObject* parent = nullptr);

    void addTo(QMenu& menu);
    /// The tags that the language menu lists.
    void offerLanguages(const QStringList& tags);

    /// The chosen language of labels or Names::shortIris, then the system's.
    QStringList languages() const;
    bool withDeprecated() const;
    bool showsInferred() const;
    void setShowsInferred(bool showsInferred);

signals:
    void changed();

private:
    void fillLanguageMenu(QMenu& menu);

    QStringList m_offered;
    QString m_language;
    QAction* m_inferred;
    QAction* m_deprecated;
    QAction* m_dark;
};

} // namespace axiomat

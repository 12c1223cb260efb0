#pragma once

#include <QPlainTextEdit>

class QCompleter;
class QStringListModel;
class QSyntaxHighlighter;

namespace axiomat {

/// A field for a class expression in Manchester syntax, as tall as its text. Tab and Ctrl+Space complete a name.
/// Its owner parses the text, since on a large ontology that takes a job.
class ManchesterEdit : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit ManchesterEdit(QWidget* parent = nullptr);

    /// What to complete to, spelled as it is typed: in single quotes where need be.
    void setNames(QStringList names) { m_names = std::move(names); }
    /// Underlines the word at an index into the text; a negative one underlines nothing.
    void markError(qsizetype position);

signals:
    /// On Enter or Escape.
    void left();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void changeEvent(QEvent* event) override;

private:
    QTextCursor begunName() const;
    bool complete();
    void insertName(const QString& name);
    void fitHeight();

    QStringList m_names;
    QSyntaxHighlighter* m_highlighter;
    QStringListModel* m_matches;
    QCompleter* m_completer;
};

} // namespace axiomat

#pragma once

#include "model/owl/names.h"
#include "widgets/entity/rowcommand.h"

#include <QPalette>

namespace axiomat {

/// Sections of rows about an entity, laid out as rich text. It touches no widget, so a job may fill it.
class EntitySheet {
public:
    /// The link after a section that was cut short.
    static constexpr QLatin1StringView moreLink{"show:more"};

    /// A section shows at most `mostRows` rows, and a row at most as many operands.
    EntitySheet(Names names, const QPalette& palette, std::size_t mostRows);

    const Names& names() const { return m_names; }
    const Ontology& ontology() const { return m_names.ontology(); }

    /// Adds a heading and `row(item)` for the first items.
    template <typename Items, typename Row>
    void addSection(const QString& title, const Items& items, Row row, const QString& buttons = {})
    {
        addHeading(title, buttons);
        for (std::size_t position = 0; position < std::min(items.size(), m_mostRows); ++position)
            addRow(row(items[position]));
        if (items.size() > m_mostRows)
            addRow(linkToMore(items.size()));
    }
    /// A row with its name in a column of its own.
    void addField(const QString& nameHtml, const QString& valueHtml);
    QString html() const;

    // Pieces for rows.
    QString expression(const Expression& shown) const;
    QString expressions(const std::vector<Expression>& shown, const QString& separator) const;
    /// A literal with its language, a link to an entity, or a plain IRI.
    QString value(TermId term) const;
    QString muted(const QString& text) const;
    /// Lines to go under a row: the annotations of its axiom, with a review in words.
    QString notes(const Axiom& axiom) const;

    /// Without this, the three below give nothing.
    void enableEditing() { m_isEditable = true; }
    /// A small link that asks for the command.
    QString button(RowCommand command);
    /// Those to edit and to remove a row.
    QString buttons(RowCommand command);
    /// In their place, on a row that an import states.
    QString readOnlyMark() const;
    const std::vector<RowCommand>& commands() const { return m_commands; }
    /// The position among commands() that a button's link stands for; none for any other link.
    static std::optional<std::size_t> commandIn(const QString& href);
    /// The images that these show, by their name in the text and among the icons.
    static constexpr std::array images{"add", "edit", "close", "lock"};

private:
    void addHeading(const QString& title, const QString& buttons);
    void addRow(const QString& rowHtml);
    QString linkToMore(std::size_t total) const;
    QString reviewNote(const Axiom& axiom) const;

    Names m_names;
    QPalette m_palette;
    std::size_t m_mostRows;
    QString m_rows;
    bool m_isEditable = false;
    std::vector<RowCommand> m_commands;
};

} // namespace axiomat

#pragma once

#include "model/syntax/format.h"

namespace axiomat {

enum class Markup { Start, End, Empty, Comment, Declaration, Other };

/// Walks from one piece of XML markup to the next, without checking any.
class Tags {
public:
    Tags(std::string_view text, std::size_t from) : span{from, from}, m_text(text) {}

    Span span;
    Markup kind = Markup::Other;

    /// False at the end of the text, or if it ends inside markup.
    bool next();

private:
    bool endAt(Markup found, std::string_view delimiter, std::size_t skip);

    std::string_view m_text;
};

struct XmlAttribute {
    std::string_view name;
    std::string_view value; ///< as written, with its references
};

void appendAttributes(std::string_view startTag, std::vector<XmlAttribute>& attributes);

} // namespace axiomat

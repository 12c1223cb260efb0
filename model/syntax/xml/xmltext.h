#pragma once

#include <string>

namespace axiomat {

/// Appends text as element content or as an attribute value in double quotes. Throws Error for a character that
/// XML 1.0 cannot hold.
void appendXmlText(std::string& out, std::string_view text, bool inAttribute = false);

/// Appends ` name="value"`.
void appendXmlAttribute(std::string& out, std::string_view name, std::string_view value);

} // namespace axiomat

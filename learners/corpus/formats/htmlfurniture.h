#pragma once

#include <gumbo.h>
#include <span>
#include <string_view>

namespace axiomat {

std::span<GumboNode* const> childrenOf(const GumboNode& element);
/// Empty if the element has no such attribute.
std::string_view attributeOf(const GumboNode& element, const char* name);

/// Whether an element is by its tag, role or style no running text: a script, a menu, something hidden.
bool isNeverText(const GumboNode& element);
/// Whether its class or id is one that sites give to sidebars, comments, edit links and the like.
bool isNamedAsFurniture(const GumboNode& element);

} // namespace axiomat

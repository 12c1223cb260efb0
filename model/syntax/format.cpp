#include "model/syntax/format.h"

#include "model/base/strings.h"

namespace axiomat {

std::string Outline::prologueAt(std::string_view text, std::size_t offset) const
{
    std::string prologue;
    for (const Span& directive : directives) {
        if (directive.end > offset)
            break;
        append(prologue, directive.in(text), '\n');
    }
    return prologue;
}

} // namespace axiomat

#include "model/syntax/xml/xmltext.h"

#include "model/base/error.h"
#include "model/base/strings.h"
#include "model/base/tr.h"

namespace axiomat {

void appendXmlText(std::string& out, std::string_view text, bool inAttribute)
{
    for (const char c : text) {
        switch (c) {
        case '&': out += "&amp;"; break;
        case '<': out += "&lt;"; break;
        case '>': out += "&gt;"; break;
        case '\r': out += "&#13;"; break;
        case '"': out += inAttribute ? "&quot;" : "\""; break;
        case '\n': out += inAttribute ? "&#10;" : "\n"; break;
        case '\t': out += inAttribute ? "&#9;" : "\t"; break;
        default:
            if (static_cast<unsigned char>(c) < ' ') {
                throw Error(Tr::tr("XML cannot hold the control character U+%1 in “%2”.")
                                .arg(QString::asprintf("%04X", c), toQString(text).left(60).simplified()));
            }
            out += c;
        }
    }
}

void appendXmlAttribute(std::string& out, std::string_view name, std::string_view value)
{
    append(out, ' ', name, "=\"");
    appendXmlText(out, value, true);
    out += '"';
}

} // namespace axiomat

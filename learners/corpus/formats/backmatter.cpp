#include "learners/corpus/formats/backmatter.h"

#include "model/base/strings.h"

#include <QRegularExpression>

namespace axiomat {

bool headsReferences(std::string_view heading)
{
    static const QRegularExpression pattern(
        R"(^([\dIVX]+\.? )?(references( and notes| cited)?|notes and references|bibliography|(works|literature) cited|)"
        R"(footnotes|further reading|external links|see also|literatur(verzeichnis)?|einzelnachweise|weblinks|)"
        R"(références|bibliographie|referencias|bibliografía):?$)",
        QRegularExpression::CaseInsensitiveOption);
    return heading.size() < 40 && pattern.match(toQString(heading)).hasMatch();
}

} // namespace axiomat

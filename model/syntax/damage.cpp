#include "model/syntax/damage.h"

#include "model/base/strings.h"
#include "model/base/tr.h"
#include "model/syntax/xml/xmlscanner.h"

namespace axiomat {
namespace {

constexpr std::size_t npos = std::string_view::npos;

std::size_t findLineStarting(std::string_view text, std::string_view marker, std::size_t from)
{
    std::size_t at = text.find(marker, from);
    while (at != npos && at > 0 && text[at - 1] != '\n')
        at = text.find(marker, at + 1);
    return at;
}

/// Frames and stanzas have none, so there a whole last line is all that can be asked for.
bool hasClosingMark(Syntax syntax)
{
    return syntax != Syntax::Manchester && syntax != Syntax::Obo;
}

bool stopsInsideLine(std::string_view text)
{
    return !isSpace(text[text.find_last_not_of(" \t")]);
}

bool isCutOff(const Diagnostic& fault, std::string_view text, Syntax syntax)
{
    if (fault.line == 0)
        return false;
    const std::size_t last = text.find_last_not_of(std::string_view(" \t\r\n\0", 5));
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    const XmlRoot root = text[first] == '<' ? findXmlRoot(text) : XmlRoot();
    if (root.localName() == "RDF" || root.localName() == "Ontology")
        return !root.isEmpty && text.rfind("</" + std::string(root.name)) == npos;
    const bool endsAStatement = hasClosingMark(syntax)
                                    ? text[last] == '.' || (text[last] == ')' && last > 0 && text[last - 1] == '\n')
                                    : !stopsInsideLine(text);
    return fault.line > lineAt(text, last) || (fault.line == lineAt(text, last) && !endsAStatement);
}

} // namespace

void refuseOtherKindsOfFile(std::string_view bytes)
{
    using namespace std::literals;
    for (const std::string_view archive : {"PK\3\4"sv, "BZh9"sv, "\3757zXZ"sv, "7z\274\257"sv, "\50\265\57\375"sv}) {
        if (bytes.starts_with(archive))
            throw Error(Tr::tr("This is an archive. Unpack it first; only gzip is read directly."));
    }
    if (bytes.starts_with("%PDF-"))
        throw Error(Tr::tr("This is a PDF document, not an ontology."));
    if (bytes.starts_with("version https://git-lfs."))
        throw Error(Tr::tr("This is a Git LFS pointer, not the ontology itself. Run “git lfs pull”."));
}

Error explained(const Error& error, std::string_view text, Syntax syntax)
{
    const std::size_t conflict = findLineStarting(text, "<<<<<<< ", 0);
    if (conflict != npos && findLineStarting(text, ">>>>>>> ", conflict) != npos)
        return Error(Tr::tr("The file has merge conflict markers. Resolve the conflict first."), {},
                     lineAt(text, conflict));
    const Diagnostic& fault = error.diagnostic();
    if (isCutOff(fault, text, syntax))
        return Error(
            Tr::tr("The file seems to be cut off: it ends in the middle of the ontology. (%1)").arg(fault.cause), {},
            fault.line);
    return error;
}

std::optional<Diagnostic> doubtAboutEnd(std::string_view text, Syntax syntax)
{
    if (hasClosingMark(syntax) || !stopsInsideLine(text))
        return std::nullopt;
    return Diagnostic{Tr::tr("The file may be cut off: its last line has no line end."), {}, lineAt(text, text.size())};
}

} // namespace axiomat

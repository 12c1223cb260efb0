#include "model/syntax/obo/stanza.h"

#include "model/base/error.h"
#include "model/base/strings.h"
#include "model/base/tr.h"

namespace axiomat::obo {
namespace {

/// Visits the lines that are neither empty nor comments, without their indentation.
template <typename Visit>
void forEachLine(std::string_view text, qint64 number, Visit visit)
{
    // Only a piece's last line end may differ from the others.
    const std::string_view inner = text.substr(0, text.size() - 1);
    const bool hasLoneCr = inner.find('\n') == std::string_view::npos && inner.find('\r') != std::string_view::npos;
    for (; !text.empty(); ++number) {
        std::string_view line = text.substr(0, text.find(hasLoneCr ? '\r' : '\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        while (!line.empty() && isSpace(line.front()))
            line.remove_prefix(1);
        if (line.ends_with('\r'))
            line.remove_suffix(1);
        if (!line.empty() && line.front() != '!')
            visit(line, number);
    }
}

StanzaKind kindOf(std::string_view line, qint64 number)
{
    line = line.substr(0, line.find('!'));
    line = line.substr(0, line.find_last_not_of(" \t") + 1);
    if (line == "[Term]")
        return StanzaKind::Term;
    if (line == "[Typedef]")
        return StanzaKind::Typedef;
    if (line == "[Instance]")
        return StanzaKind::Instance;
    throw Error(Tr::tr("Expected [Term], [Typedef] or [Instance], but found “%1”.").arg(toQString(line).left(60)), {},
                number);
}

} // namespace

std::vector<Clause> Stanza::clauses() const
{
    std::vector<Clause> all;
    forEachLine(text, line, [&](std::string_view content, qint64 number) {
        if (content.front() != '[')
            all.emplace_back(content, number);
    });
    return all;
}

std::vector<Stanza> splitIntoStanzas(std::string_view text)
{
    std::vector<Stanza> stanzas{{.text = text}};
    forEachLine(text, 1, [&](std::string_view line, qint64 number) {
        Stanza& last = stanzas.back();
        if (line.front() == '[') {
            const std::string_view rest = last.text.substr(static_cast<std::size_t>(line.data() - last.text.data()));
            last.text.remove_suffix(rest.size());
            stanzas.push_back({kindOf(line, number), {}, rest, number});
        } else if (line.starts_with("id:")) {
            Clause clause(line, number);
            if (!last.id.empty() || last.kind == StanzaKind::Header)
                clause.fail(Tr::tr("This id has no [Term], [Typedef] or [Instance] line of its own before it."));
            last.id = clause.id();
        }
    });
    for (const Stanza& stanza : stanzas) {
        if (stanza.kind != StanzaKind::Header && stanza.id.empty())
            throw Error(Tr::tr("The stanza has no id."), {}, stanza.line);
    }
    return stanzas;
}

} // namespace axiomat::obo

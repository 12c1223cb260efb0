#include "model/syntax/xml/entities.h"

#include "model/base/strings.h"
#include "model/base/tr.h"

#include <QRegularExpression>
#include <map>

namespace axiomat {
namespace {

constexpr std::size_t npos = std::string_view::npos;
constexpr std::size_t maxEntityBytes = 1 << 16;
constexpr int maxEntityDepth = 10;
constexpr std::size_t maxGrowth = 10;

class Entities {
public:
    explicit Entities(std::string_view text) : m_text(text) {}

    void declare(const Span& declaration)
    {
        std::string_view rest = declaration.in(m_text);
        const auto nextWord = [&] {
            rest.remove_prefix(std::min(rest.find_first_of(" \t\r\n"), rest.size()));
            rest.remove_prefix(std::min(rest.find_first_not_of(" \t\r\n"), rest.size()));
            return rest.substr(0, rest.find_first_of(" \t\r\n"));
        };
        const std::string_view name = nextWord();
        nextWord();
        if (name == "%" || !(rest.starts_with('"') || rest.starts_with('\'')))
            refuse(Tr::tr("External and parameter entities are not read, since they can reach other files."),
                   declaration.begin);
        const std::string_view value = rest.substr(1, rest.find(rest[0], 1) - 1);
        // Such a value could spell markup, or references, that the scan of the text does not see.
        static const QRegularExpression markup("<|&#0*(38|60);|&#x0*(26|3[cC]);");
        if (markup.match(toQString(value)).hasMatch() && name != "amp" && name != "lt")
            refuse(Tr::tr("Entities that hold markup are not read."), declaration.begin);
        m_entities.try_emplace(name, Entity{value, declaration.begin});
    }

    void checkSizes()
    {
        if (m_entities.empty())
            return;
        for (auto& [name, entity] : m_entities)
            sizeOf(entity, 0);
        if (expandedSize(m_text, 0) > maxGrowth * m_text.size() + (16 << 20))
            refuse(
                Tr::tr("Entities would make the file more than %1 times as large, which is the limit.").arg(maxGrowth),
                0);
    }

private:
    struct Entity {
        std::string_view value;
        std::size_t offset = 0;
        std::size_t size = npos;
    };

    [[noreturn]] void refuse(const QString& cause, std::size_t at) const { throw Error(cause, {}, lineAt(m_text, at)); }

    std::size_t sizeOf(Entity& entity, int depth)
    {
        if (entity.size == npos && depth <= maxEntityDepth)
            entity.size = expandedSize(entity.value, depth + 1);
        if (entity.size > maxEntityBytes) {
            refuse(Tr::tr("An entity expands to more than %1 KiB or %2 levels, which are the limits.")
                       .arg(maxEntityBytes >> 10)
                       .arg(maxEntityDepth),
                   entity.offset);
        }
        return entity.size;
    }

    std::size_t expandedSize(std::string_view text, int depth)
    {
        std::size_t size = text.size();
        for (std::size_t at = text.find('&'); at != npos; at = text.find('&', at + 1)) {
            const std::string_view name = text.substr(at + 1, text.find_first_of(";&", at + 1) - at - 1);
            if (const auto found = m_entities.find(name); found != m_entities.end())
                size += sizeOf(found->second, depth);
        }
        return size;
    }

    std::string_view m_text;
    std::map<std::string_view, Entity> m_entities;
};

} // namespace

void checkEntities(std::string_view text, const std::vector<Span>& declarations)
{
    Entities entities(text);
    for (const Span& declaration : declarations) {
        if (declaration.in(text).starts_with("<!ENTITY"))
            entities.declare(declaration);
    }
    entities.checkSizes();
}

} // namespace axiomat

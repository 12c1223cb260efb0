#include "model/rdf/terms.h"

#include "model/base/error.h"
#include "model/base/strings.h"
#include "model/base/tr.h"

#include <bit>
#include <cstring>

namespace axiomat {

Terms::Terms() : m_pages(maxPages), m_slots(1024)
{
    append({"", 0, noTerm, 0, TermKind::Iri});
    for (std::size_t id = 1; id < knownTerms.size(); ++id) {
        const std::string_view name = knownTerms[id];
        const std::size_t colon = name.find(':');
        const auto* space = std::ranges::find(knownNamespaces, name.substr(0, colon), &KnownNamespace::prefix);
        iri(std::string(space->iri).append(name.substr(colon + 1)));
    }
}

TermId Terms::taggedLiteral(std::string_view text, std::string_view language)
{
    return intern(TermKind::Literal, text, language.empty() ? noTerm : intern(TermKind::Language, language, noTerm));
}

TermId Terms::newBlank()
{
    const std::scoped_lock lock(m_mutex);
    return append({"", 0, noTerm, 0, TermKind::Blank});
}

std::vector<TermId> Terms::absorb(const Terms& other, TermId document)
{
    std::vector<TermId> here(other.size());
    const std::scoped_lock lock(m_mutex);
    for (TermId id = 1; id < here.size(); ++id) {
        Entry copy = other.entry(id);
        if (copy.kind == TermKind::Blank && copy.size == 0) {
            here[id] = append(copy);
            continue;
        }
        // A qualifier is always older than its term, and the hash does not depend on ids.
        copy.qualifier = copy.kind == TermKind::Blank ? document : here[copy.qualifier];
        here[id] = findOrAdd(copy);
    }
    return here;
}

TermId Terms::findIri(std::string_view text) const
{
    const Entry wanted = describe(TermKind::Iri, text, noTerm);
    const std::scoped_lock lock(m_mutex);
    return m_slots[slotOf(wanted)].id;
}

QString Terms::string(TermId id) const
{
    return toQString(text(id));
}

TermId Terms::datatype(TermId literal) const
{
    const TermId qualifier = entry(literal).qualifier;
    return kind(qualifier) == TermKind::Iri ? qualifier : noTerm;
}

std::string_view Terms::language(TermId literal) const
{
    const TermId qualifier = entry(literal).qualifier;
    return kind(qualifier) == TermKind::Language ? text(qualifier) : std::string_view();
}

bool Terms::isReserved(TermId id) const
{
    const std::string_view iri = text(id);
    return isIri(id) && iri.starts_with("http://www.w3.org/") &&
           std::any_of(knownNamespaces.begin(), knownNamespaces.begin() + standardNamespaceCount,
                       [&](const KnownNamespace& space) { return iri.starts_with(space.iri); });
}

std::strong_ordering Terms::compare(TermId left, TermId right) const
{
    if (left == right || kind(left) != kind(right))
        return kind(left) <=> kind(right);
    if (isBlank(left))
        return left <=> right;
    const auto order = text(left) <=> text(right);
    return std::is_neq(order) ? order : text(entry(left).qualifier) <=> text(entry(right).qualifier);
}

std::size_t Terms::size() const
{
    const std::scoped_lock lock(m_mutex);
    return m_count;
}

Terms::Entry Terms::describe(TermKind kind, std::string_view text, TermId qualifier) const
{
    const auto hash = static_cast<std::uint32_t>(std::hash<std::string_view>()(text)) + 31 * entry(qualifier).hash +
                      static_cast<std::uint32_t>(kind);
    return {text.empty() ? "" : text.data(), static_cast<std::uint32_t>(text.size()), qualifier, hash, kind};
}

TermId Terms::intern(TermKind kind, std::string_view text, TermId qualifier)
{
    const Entry wanted = describe(kind, text, qualifier);
    const std::scoped_lock lock(m_mutex);
    return findOrAdd(wanted);
}

std::size_t Terms::slotOf(const Entry& wanted) const
{
    const std::size_t mask = m_slots.size() - 1;
    for (std::size_t slot = wanted.hash & mask;; slot = (slot + 1) & mask) {
        if (m_slots[slot].id == noTerm)
            return slot;
        if (m_slots[slot].hash != wanted.hash)
            continue;
        const Entry& found = entry(m_slots[slot].id);
        if (found.size == wanted.size && found.kind == wanted.kind && found.qualifier == wanted.qualifier &&
            std::memcmp(found.text, wanted.text, wanted.size) == 0)
            return slot;
    }
}

TermId Terms::findOrAdd(const Entry& wanted)
{
    if (m_count > m_slots.size() / 4 * 3) {
        const std::vector<Slot> old =
            std::exchange(m_slots, std::vector<Slot>(std::bit_ceil(std::size_t{m_count} * 2)));
        for (const Slot& moved : old) {
            std::size_t slot = moved.hash & (m_slots.size() - 1);
            while (moved.id != noTerm && m_slots[slot].id != noTerm)
                slot = (slot + 1) & (m_slots.size() - 1);
            if (moved.id != noTerm)
                m_slots[slot] = moved;
        }
    }
    Slot& slot = m_slots[slotOf(wanted)];
    if (slot.id == noTerm)
        slot = {wanted.hash, append(wanted)};
    return slot.id;
}

TermId Terms::append(Entry added)
{
    const std::size_t page = m_count >> pageBits;
    if (page == maxPages)
        throw Error(Tr::tr("The ontology has more than %L1 terms, which is the limit.").arg(m_count));
    if (!m_pages[page])
        m_pages[page] = std::make_unique_for_overwrite<Entry[]>(std::size_t{1} << pageBits);
    if (added.size > m_freeTextSize) {
        m_freeTextSize = std::max<std::size_t>(added.size, 1 << 16);
        m_freeText = m_textBlocks.emplace_back(std::make_unique_for_overwrite<char[]>(m_freeTextSize)).get();
    }
    if (added.size > 0) {
        added.text = static_cast<char*>(std::memcpy(m_freeText, added.text, added.size));
        m_freeText += added.size;
        m_freeTextSize -= added.size;
    }
    m_pages[page][m_count & ((1U << pageBits) - 1)] = added;
    return m_count++;
}

std::string_view localName(std::string_view iri)
{
    const std::size_t last = iri.find_last_not_of("#/:");
    if (last == std::string_view::npos)
        return iri;
    const std::size_t begin = iri.find_last_of("#/:", last) + 1;
    return iri.substr(begin, last + 1 - begin);
}

} // namespace axiomat

#include "model/syntax/amending.h"

#include "model/base/strings.h"
#include "model/rdf/blanknodes.h"

namespace axiomat {
namespace {

/// Format::partsOf or Format::valuesOf.
using Cutting = std::vector<Span> (Format::*)(std::string_view) const;

/// One property of a statement's subject, or one value of it.
struct Part {
    Span span;
    std::vector<Triple> triples; ///< with those that the statement's head implies
    Triple link;                 ///< from the subject to a value
};

/// The last triple whose subject is no other node's value.
Triple linkAmong(const std::vector<Triple>& triples)
{
    std::vector<TermId> values;
    for (const Triple& triple : triples) {
        if (triple.object != triple.subject)
            values.push_back(triple.object);
    }
    sortUnique(values);
    const auto link = std::find_if(triples.rbegin(), triples.rend(), [&](const Triple& triple) {
        return !std::ranges::binary_search(values, triple.subject);
    });
    return link == triples.rend() ? Triple() : *link;
}

/// Reads each part as a statement of its own.
std::vector<Part> dissect(const Site& site, std::string_view statement, Cutting cutting, Terms& terms)
{
    const std::vector<Span> spans = (site.format().*cutting)(statement);
    std::vector<Part> parts;
    for (const Span& span : spans) {
        std::string alone(statement.substr(0, spans.front().begin));
        append(alone, span.in(statement), statement.substr(spans.back().end));
        Part& part = parts.emplace_back(Part{span, site.read(alone, terms)});
        part.link = linkAmong(part.triples);
    }
    return parts;
}

/// Sorted, and with a triple for the label of each blank node: other statements may use it, so it must not change.
std::vector<Triple> comparable(std::vector<Triple> triples, Terms& terms)
{
    for (const Triple& triple : std::vector(triples)) {
        for (const TermId node : {triple.subject, triple.object}) {
            if (terms.isBlank(node) && !terms.text(node).empty())
                triples.push_back({node, terms.iri(boundaryIri), terms.literal(std::string(terms.text(node)))});
        }
    }
    sortUnique(triples);
    return triples;
}

std::vector<Triple> triplesOf(const std::vector<Part>& parts)
{
    std::vector<Triple> triples;
    for (const Part& part : parts)
        std::ranges::copy(part.triples, std::back_inserter(triples));
    return triples;
}

class Amendment {
public:
    Amendment(const Site& site, std::string_view statement, std::vector<Span> comments, Cutting cutting)
        : m_site(site), m_statement(statement), m_comments(std::move(comments)), m_cutting(cutting),
          m_parts(dissect(site, statement, cutting, *m_terms)), m_slots(m_parts.size())
    {
    }

    std::optional<std::string> saying(std::string_view rewritten)
    {
        if (m_parts.size() < 2 || !m_terms->isIri(m_parts.front().link.subject))
            return std::nullopt;
        const std::vector<Triple> wanted = comparable(m_site.read(rewritten, *m_terms), *m_terms);
        const auto changeOf = [&](std::vector<Triple> triples) {
            return differenceUpToBlanks(*m_terms, comparable(std::move(triples), *m_terms), wanted);
        };
        const std::vector<Triple> gone = changeOf(triplesOf(m_parts)).removed;
        const auto isGone = [&](const Triple& triple) { return std::ranges::binary_search(gone, triple); };
        std::vector<Part> kept;
        for (std::size_t slot = 0; slot < m_parts.size(); ++slot) {
            if (std::ranges::none_of(m_parts[slot].triples, isGone)) {
                m_slots[slot].emplace_back(m_parts[slot].span.in(m_statement));
                kept.push_back(m_parts[slot]);
            }
        }
        const std::string others = place(changeOf(triplesOf(kept)).added);
        std::optional<std::string> text = joined();
        if (!text || !changeOf(m_site.read(*text += others, *m_terms)).empty())
            return std::nullopt;
        return text;
    }

private:
    /// Puts what is said of the subject into slots, and gives the statements about anything else.
    std::string place(std::vector<Triple> fresh)
    {
        std::erase_if(fresh, [&](const Triple& triple) { return triple.predicate == m_terms->iri(boundaryIri); });
        std::string others;
        for (const std::string& statement : m_site.split(m_site.write(Graph(m_terms, fresh), fresh))) {
            const std::vector<Part> parts = dissect(m_site, statement, m_cutting, *m_terms);
            if (parts.empty() || parts.front().link.subject != m_parts.front().link.subject) {
                append(others, m_site.lineBreak(), statement);
                continue;
            }
            for (const Part& part : parts) {
                const std::size_t slot = slotFor(part.link.predicate);
                m_slots[slot].push_back(withValuesKept(slot, part.span.in(statement)));
            }
        }
        return others;
    }

    /// A part for a slot. Of the one that it replaces, the values that stay keep their text and order.
    std::string withValuesKept(std::size_t slot, std::string_view part) const
    {
        if (m_cutting != &Format::partsOf || !m_slots[slot].empty())
            return std::string(part);
        const std::string head(m_statement.substr(0, m_parts.front().span.begin));
        const std::string tail(m_statement.substr(m_parts.back().span.end));
        const std::string old = head + std::string(m_parts[slot].span.in(m_statement)) + tail;
        const std::optional<std::string> text =
            commentCount(m_parts[slot].span) > 0
                ? std::nullopt
                : Amendment(m_site, old, {}, &Format::valuesOf).saying(head + std::string(part) + tail);
        return text ? text->substr(head.size(), text->size() - head.size() - tail.size()) : std::string(part);
    }

    /// The first vacant one of that property, or else its last, or else the last of all.
    std::size_t slotFor(TermId predicate) const
    {
        std::size_t last = m_slots.size() - 1;
        for (std::size_t slot = 0; slot < m_slots.size(); ++slot) {
            if (m_parts[slot].link.predicate == predicate && m_slots[last = slot].empty())
                break;
        }
        return last;
    }

    Span gapBefore(std::size_t slot) const { return {m_parts[slot - 1].span.end, m_parts[slot].span.begin}; }

    std::size_t commentCount(const Span& span) const
    {
        return std::ranges::count_if(
            m_comments, [&](const Span& comment) { return comment.begin >= span.begin && comment.begin < span.end; });
    }

    /// None if a comment would be lost.
    std::optional<std::string> joined() const
    {
        std::optional<Span> plainGap;
        for (std::size_t slot = 1; slot < m_slots.size(); ++slot) {
            if (commentCount(gapBefore(slot)) == 0)
                plainGap = gapBefore(slot);
        }
        std::string text;
        std::size_t keptComments = 0;
        const auto copy = [&](const Span& span) {
            text += span.in(m_statement);
            keptComments += commentCount(span);
        };
        std::optional<Span> gap = Span{0, m_parts.front().span.begin};
        bool isFirst = true;
        for (std::size_t slot = 0; slot < m_slots.size(); ++slot) {
            // Of the gaps around a vacant slot, the one with a comment stays.
            if (!isFirst && (!m_slots[slot - 1].empty() || commentCount(gapBefore(slot)) > 0))
                gap = gapBefore(slot);
            for (const std::string& part : m_slots[slot]) {
                if (!gap)
                    return std::nullopt;
                copy(*std::exchange(gap, plainGap));
                isFirst = false;
                if (part == m_parts[slot].span.in(m_statement))
                    copy(m_parts[slot].span);
                else
                    text += part;
            }
        }
        copy({m_parts.back().span.end, m_statement.size()});
        return isFirst || keptComments != m_comments.size() ? std::nullopt : std::optional(std::move(text));
    }

    const Site& m_site;
    std::string_view m_statement;
    std::vector<Span> m_comments;
    Cutting m_cutting;
    std::shared_ptr<Terms> m_terms = std::make_shared<Terms>();
    std::vector<Part> m_parts;
    std::vector<std::vector<std::string>> m_slots; ///< the texts that stand in the place of each part
};

} // namespace

std::optional<std::string> amendedStatement(const Site& site, std::string_view statement,
                                            const std::vector<Span>& comments, std::string_view rewritten)
try {
    return Amendment(site, statement, comments, &Format::partsOf).saying(rewritten);
} catch (const Error&) {
    // A part may not read alone, or in another element: it can rely on a namespace that its own element declares.
    return std::nullopt;
}

} // namespace axiomat

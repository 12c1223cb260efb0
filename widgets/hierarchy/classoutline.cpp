#include "widgets/hierarchy/classoutline.h"

#include "model/owl/hierarchy.h"

#include <QCollator>
#include <algorithm>

namespace axiomat {
namespace {

struct Listed {
    TermId cls;
    std::vector<TermId> parents;
    QCollatorSortKey key;
};

QCollator collatorFor(const QStringList& languages)
{
    // The C locale would put "Zebra" before "ant".
    const QLocale locale(languages.value(0));
    QCollator collator(locale.language() == QLocale::C ? QLocale(QLocale::English) : locale);
    collator.setNumericMode(true);
    return collator;
}

/// The classes that are wanted, and all above them.
std::vector<Listed> listClasses(const Ontology& ontology, const QStringList& languages, bool withDeprecated,
                                const Progress& progress)
{
    const Names names(ontology, languages);
    const QCollator collator = collatorFor(languages);
    std::vector<Listed> listed;
    std::vector<bool> seen(ontology.terms().size());
    const auto list = [&](TermId cls) {
        progress.checkStop();
        if (!seen[cls])
            listed.push_back({cls, assertedParents(ontology, cls), collator.sortKey(names.label(cls))});
        seen[cls] = true;
    };
    for (const TermId cls : ontology.classes()) {
        if (withDeprecated || !ontology.isDeprecated(cls))
            list(cls);
    }
    for (std::size_t next = 0; next < listed.size(); ++next) {
        for (const TermId parent : std::vector(listed[next].parents))
            list(parent);
    }
    return listed;
}

} // namespace

ClassOutline::ClassOutline(const Ontology& ontology, const QStringList& languages, bool withDeprecated,
                           const Progress& progress)
    : m_nearestParent(ontology.terms().size())
{
    std::vector<Listed> listed = listClasses(ontology, languages, withDeprecated, progress);
    std::ranges::sort(listed, [&terms = ontology.terms()](const Listed& left, const Listed& right) {
        const int order = left.key.compare(right.key);
        return order != 0 ? order < 0 : terms.text(left.cls) < terms.text(right.cls);
    });
    progress.checkStop();

    const std::vector<TermId> roots = assertedRoots(ontology);
    std::vector<std::pair<TermId, TermId>> links;
    for (const Listed& entry : listed) {
        if (std::ranges::binary_search(roots, entry.cls))
            links.emplace_back("owl:Thing"_term, entry.cls);
        for (const TermId parent : entry.parents)
            links.emplace_back(parent, entry.cls);
    }
    std::ranges::stable_sort(links, {}, &std::pair<TermId, TermId>::first);
    for (const auto& [parent, child] : links) {
        m_parents.push_back(parent);
        m_children.push_back(child);
    }
    findShortestPaths();
}

std::span<const TermId> ClassOutline::childrenOf(TermId cls) const
{
    const auto [first, last] = std::equal_range(m_parents.begin(), m_parents.end(), cls);
    return std::span(m_children).subspan(first - m_parents.begin(), last - first);
}

std::vector<TermId> ClassOutline::pathTo(TermId cls) const
{
    std::vector<TermId> path{cls};
    while (path.back() != "owl:Thing"_term) {
        if (path.back() == noTerm || path.back() >= m_nearestParent.size())
            return {};
        path.push_back(m_nearestParent[path.back()]);
    }
    std::ranges::reverse(path);
    return path;
}

void ClassOutline::findShortestPaths()
{
    std::vector<TermId> queue{"owl:Thing"_term};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for (const TermId child : childrenOf(queue[next])) {
            if (m_nearestParent[child] == noTerm) {
                m_nearestParent[child] = queue[next];
                queue.push_back(child);
            }
        }
    }
}

} // namespace axiomat

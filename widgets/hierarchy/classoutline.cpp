#include "widgets/hierarchy/classoutline.h"

#include <QCollator>
#include <algorithm>
#include <numeric>

namespace axiomat {

struct ClassOutline::Listed {
    TermId cls;
    std::vector<TermId> parents;
    QCollatorSortKey key;
};

namespace {

QCollator collatorFor(const QStringList& languages)
{
    // The C locale would put "Zebra" before "ant".
    const QLocale locale(languages.value(0));
    QCollator collator(locale.language() == QLocale::C ? QLocale(QLocale::English) : locale);
    collator.setNumericMode(true);
    return collator;
}

} // namespace

/// The classes that are wanted, and all above them, in order.
std::vector<ClassOutline::Listed> ClassOutline::listClasses(const Ontology& ontology,
                                                            const std::vector<TermId>& members,
                                                            const Parents& parentsOf, const QStringList& languages,
                                                            bool withDeprecated, const Progress& progress)
{
    const Names names(ontology, languages);
    const QCollator collator = collatorFor(languages);
    std::vector<Listed> listed;
    std::vector<bool> seen(ontology.terms().size());
    const auto list = [&](TermId cls) {
        progress.checkStop();
        if (!seen[cls])
            listed.push_back({cls, parentsOf(cls), collator.sortKey(names.label(cls))});
        seen[cls] = true;
    };
    for (const TermId cls : members) {
        if (withDeprecated || !ontology.isDeprecated(cls))
            list(cls);
    }
    for (std::size_t next = 0; next < listed.size(); ++next) {
        for (const TermId parent : std::vector(listed[next].parents))
            list(parent);
    }
    std::ranges::sort(listed, [&terms = ontology.terms()](const Listed& left, const Listed& right) {
        if (left.cls == "owl:Nothing"_term || right.cls == "owl:Nothing"_term)
            return right.cls != "owl:Nothing"_term;
        const int order = left.key.compare(right.key);
        return order != 0 ? order < 0 : terms.text(left.cls) < terms.text(right.cls);
    });
    progress.checkStop();
    return listed;
}

ClassOutline::ClassOutline(const Ontology& ontology, const Hierarchy& hierarchy, const QStringList& languages,
                           bool withDeprecated, const Progress& progress)
    : m_top(hierarchy.top)
{
    const auto parentsOf = [&](TermId cls) { return hierarchy.parents(ontology, cls); };
    link(listClasses(ontology, hierarchy.members(ontology), parentsOf, languages, withDeprecated, progress),
         rootsOf(ontology, hierarchy), ontology.terms().size());
}

ClassOutline::ClassOutline(const Ontology& ontology, const InferredHierarchy& hierarchy, const QStringList& languages,
                           bool withDeprecated, const Progress& progress)
{
    const auto parentsOf = [&](TermId cls) {
        return cls != "owl:Nothing"_term && hierarchy.isUnsatisfiable(cls) ? std::vector{"owl:Nothing"_term}
                                                                           : hierarchy.parentsOf(cls);
    };
    link(listClasses(ontology, ontology.classes(), parentsOf, languages, withDeprecated, progress), {},
         ontology.terms().size());
}

void ClassOutline::link(const std::vector<Listed>& listed, const std::vector<TermId>& roots, std::size_t termCount)
{
    m_firstChild.resize(termCount + 1);
    m_nearestParent.resize(termCount);
    std::vector<std::pair<TermId, TermId>> links;
    for (const Listed& entry : listed) {
        if (entry.parents.empty() || std::ranges::binary_search(roots, entry.cls))
            links.emplace_back(m_top, entry.cls);
        for (const TermId parent : entry.parents)
            links.emplace_back(parent, entry.cls);
    }
    std::ranges::stable_sort(links, {}, &std::pair<TermId, TermId>::first);
    for (const auto& [parent, child] : links) {
        ++m_firstChild[parent + 1];
        m_children.push_back(child);
    }
    std::partial_sum(m_firstChild.begin(), m_firstChild.end(), m_firstChild.begin());
    findShortestPaths();
}

std::span<const TermId> ClassOutline::childrenOf(TermId cls) const
{
    if (cls + 1 >= m_firstChild.size())
        return {};
    return std::span(m_children).subspan(m_firstChild[cls], m_firstChild[cls + 1] - m_firstChild[cls]);
}

std::vector<TermId> ClassOutline::pathTo(TermId cls) const
{
    std::vector<TermId> path{cls};
    while (path.back() != m_top) {
        if (path.back() == noTerm || path.back() >= m_nearestParent.size())
            return {};
        path.push_back(m_nearestParent[path.back()]);
    }
    std::ranges::reverse(path);
    return path;
}

void ClassOutline::findShortestPaths()
{
    std::vector<TermId> queue{m_top};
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

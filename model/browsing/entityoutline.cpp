#include "model/browsing/entityoutline.h"

#include "model/browsing/labelorder.h"

#include <algorithm>
#include <numeric>
#include <unordered_map>

namespace axiomat {
namespace {

using Link = std::pair<TermId, TermId>;

/// Parent and child, for the members that are wanted and all above them, in the order of the children.
std::vector<Link> linksOf(const Ontology& ontology, const EntityOutline::Source& source, const QStringList& languages,
                          bool withDeprecated, const Progress& progress)
{
    std::vector<TermId> listed;
    std::unordered_map<TermId, std::vector<TermId>> parents;
    const auto list = [&](TermId entity) {
        progress.checkStop();
        if (const auto [entry, isNew] = parents.try_emplace(entity); isNew) {
            entry->second = source.parentsOf(entity);
            listed.push_back(entity);
        }
    };
    for (const TermId entity : source.members) {
        if (withDeprecated || !ontology.isDeprecated(entity))
            list(entity);
    }
    for (std::size_t next = 0; next < listed.size(); ++next)
        std::ranges::for_each(parents[listed[next]], list);
    listed = sortedByLabel(Names(ontology, languages), Collation(languages), listed, progress);
    std::stable_partition(listed.begin(), listed.end(),
                          [](TermId entity) { return entity == "owl:Nothing"_term || entity == "owl:Thing"_term; });

    std::vector<Link> links;
    for (const TermId entity : listed) {
        const std::vector<TermId>& above = parents[entity];
        if (above.empty() || std::ranges::binary_search(source.roots, entity))
            links.emplace_back(source.top, entity);
        for (const TermId parent : above)
            links.emplace_back(parent, entity);
    }
    return links;
}

} // namespace

EntityOutline::EntityOutline(const Ontology& ontology, const Source& source, const QStringList& languages,
                             bool withDeprecated, const Progress& progress)
    : m_top(source.top)
{
    std::vector<Link> links = linksOf(ontology, source, languages, withDeprecated, progress);
    std::ranges::stable_sort(links, {}, &Link::first);
    m_nearestParent.resize(ontology.terms().size());
    m_firstChild.resize(m_nearestParent.size() + 1);
    for (const auto& [parent, child] : links) {
        ++m_firstChild[parent + 1];
        m_children.push_back(child);
    }
    std::partial_sum(m_firstChild.begin(), m_firstChild.end(), m_firstChild.begin());
    findShortestPaths();
}

std::span<const TermId> EntityOutline::childrenOf(TermId entity) const
{
    if (entity + 1 >= m_firstChild.size())
        return {};
    return std::span(m_children).subspan(m_firstChild[entity], m_firstChild[entity + 1] - m_firstChild[entity]);
}

std::vector<TermId> EntityOutline::pathTo(TermId entity) const
{
    std::vector<TermId> path{entity};
    while (path.back() != m_top) {
        if (path.back() == noTerm || path.back() >= m_nearestParent.size())
            return {};
        path.push_back(m_nearestParent[path.back()]);
    }
    if (m_top == unseenTop)
        path.pop_back();
    std::ranges::reverse(path);
    return path;
}

void EntityOutline::findShortestPaths()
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

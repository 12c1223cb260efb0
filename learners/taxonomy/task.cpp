#include "learners/taxonomy/task.h"

#include "learners/taxonomy/owlexport.h"
#include "learners/taxonomy/termlist.h"
#include "model/base/tr.h"
#include "model/review/decision.h"
#include "model/review/subclass.h"

namespace axiomat {
namespace {

class TaskReader {
public:
    TaskReader(const Reasoner& reasoner, ClassNaming& naming, const RunContext& context)
        : m_reasoner(reasoner), m_ontology(*reasoner.ontology()), m_naming(naming), m_context(context)
    {
    }

    TaxonomyTask read(const Arguments& arguments)
    {
        const QStringList terms = givenTerms(arguments);
        const QString branch = arguments["branch"].toString();
        addClasses(branch.isEmpty() || branch == "owl:Thing" ? noTerm : names().findClass(branch));
        m_task.hasGivenTerms = !terms.isEmpty();
        if (m_task.hasGivenTerms)
            addTerms(terms);
        else
            chooseOwnClasses();
        if (const QString root = arguments["root"].toString(); !root.isEmpty())
            setRoot(root);
        if (m_task.table.size() < 2 && !m_task.hasGivenTerms)
            throw Error(Tr::tr("There is nothing to arrange. Give terms, or an ontology or branch with classes."));
        std::erase(m_task.children, m_task.table.set.root);
        m_task.table.set.firstOutsider = m_task.table.size();
        nameNewTerms();
        findDecided();
        return std::move(m_task);
    }

private:
    Names names() const { return Names(m_ontology, m_context.languages); }

    std::optional<TermIndex> indexOf(TermId cls) const
    {
        return m_task.table.findClass(m_ontology.terms().string(cls));
    }

    void addClasses(TermId branch)
    {
        const Taxonomy taxonomy = m_reasoner.taxonomy(m_context.progress);
        const std::optional<Taxonomy::Node> top = taxonomy.nodeOf(branch);
        const Names shown = names();
        // For each node, the nearest terms at or above it: edges lead past an obsolete class.
        std::vector<std::vector<TermIndex>> nearest(taxonomy.size());
        for (Taxonomy::Node node = taxonomy.size(); node-- > 0;) {
            m_context.progress.checkStop();
            if (top && !taxonomy.subsumes(*top, node))
                continue;
            std::set<TermIndex> above;
            for (const Taxonomy::Node parent : taxonomy.parents(node))
                above.insert(nearest[parent].begin(), nearest[parent].end());
            std::vector<TermId> group = taxonomy.members(node);
            std::erase_if(group, [&](TermId cls) {
                return m_ontology.isDeprecated(cls) || (m_reasoner.isConsistent() && m_reasoner.isUnsatisfiable(cls));
            });
            if (group.empty()) {
                nearest[node].assign(above.begin(), above.end());
                continue;
            }
            nearest[node] = {m_task.table.addClasses(m_ontology, group)};
            m_task.members.push_back({m_ontology.terms().string(group.front()), shown.label(group.front())});
            for (const TermIndex parent : above)
                m_task.table.set.known.push_back({nearest[node].front(), parent});
        }
        if (top)
            m_task.table.set.root = indexOf(branch);
    }

    void chooseOwnClasses()
    {
        for (TermIndex index = 0; index < m_task.table.size(); ++index) {
            const TermId cls = m_ontology.terms().findIri(m_task.members[index].iri);
            if (!m_ontology.importStating({cls, "rdf:type"_term, "owl:Class"_term}))
                m_task.children.push_back(index);
        }
    }

    /// None for a class that is no member.
    std::optional<TermIndex> addTerm(const QString& term)
    {
        if (const TermId cls = m_naming.classOf(term); cls != noTerm)
            return indexOf(cls);
        const TermIndex index = m_task.table.addTerm(term);
        if (index == m_task.members.size())
            m_task.members.push_back({{}, term});
        return index;
    }

    void addTerms(const QStringList& terms)
    {
        const TermIndex classes = m_task.table.size();
        std::set<TermIndex> children;
        QStringList matched;
        QStringList leftOut;
        for (const QString& term : terms) {
            m_context.progress.checkStop();
            const std::optional<TermIndex> index = addTerm(term);
            if (!index) {
                leftOut << term;
                continue;
            }
            if (*index < classes)
                matched << term;
            if (children.insert(*index).second && term != m_task.members[*index].iri)
                m_task.members[*index].label = term;
        }
        m_task.children.assign(children.begin(), children.end());
        if (!matched.isEmpty())
            m_task.diagnostics.push_back(
                {Tr::tr("%Ln term(s) named a class already, starting with “%1”.", nullptr, int(matched.size()))
                     .arg(matched.front())});
        if (!leftOut.isEmpty())
            m_task.diagnostics.push_back(
                {Tr::tr("Left out %Ln term(s) whose class is obsolete, unsatisfiable or outside the branch, starting "
                        "with “%1”.",
                        nullptr, int(leftOut.size()))
                     .arg(leftOut.front())});
    }

    void setRoot(const QString& given)
    {
        const QStringList cleaned = termsAmong({given});
        if (cleaned.isEmpty())
            throw Error(Tr::tr("The top term “%1” has no letter or digit.").arg(given));
        m_task.table.set.root = addTerm(cleaned.front());
        if (!m_task.table.set.root)
            throw Error(Tr::tr("The top term “%1” names a class that is obsolete, unsatisfiable or outside the branch.")
                            .arg(given));
    }

    void nameNewTerms()
    {
        const auto firstNew = std::ranges::find(m_task.members, QString(), &ClassOrTerm::iri);
        QStringList labels;
        std::ranges::transform(firstNew, m_task.members.end(), std::back_inserter(labels), &ClassOrTerm::label);
        if (labels.isEmpty())
            return;
        const OntologyPtr home =
            m_ontology.graph().size() == 0 ? emptyOntology(defaultTaxonomyIri) : m_reasoner.ontology();
        auto member = firstNew;
        for (const TermId iri : stableIris(*home, labels))
            (member++)->iri = home->terms().string(iri);
    }

    std::optional<TermIndex> findEnd(const ClassOrTerm& end)
    {
        if (const std::optional<TermIndex> index = m_task.table.findClass(end.iri); index || end.label.isEmpty())
            return index;
        const TermId cls = m_naming.classOf(end.label);
        return cls == noTerm ? m_task.table.findTerm(end.label) : indexOf(cls);
    }

    void findDecided()
    {
        for (const Decision& decision : readDecisions(m_ontology)) {
            const std::optional<NamedEdge> edge = edgeIn(m_ontology.terms(), decision.axioms);
            if (!edge)
                continue;
            if (const auto child = findEnd(edge->child), parent = findEnd(edge->parent); child && parent)
                m_task.decidedByName.insert({*child, *parent});
        }
    }

    const Reasoner& m_reasoner;
    const Ontology& m_ontology;
    ClassNaming& m_naming;
    const RunContext& m_context;
    TaxonomyTask m_task;
};

} // namespace

QStringList givenTerms(const Arguments& arguments)
{
    const QString list = arguments["terms"].toString();
    return termsAmong((list.isEmpty() ? QStringList() : readTermList(list)) + arguments["term"].toStringList());
}

TaxonomyTask taskOf(const Reasoner& reasoner, ClassNaming& naming, const Arguments& arguments,
                    const RunContext& context)
{
    context.progress.report(Tr::tr("Collecting the terms"));
    return TaskReader(reasoner, naming, context).read(arguments);
}

} // namespace axiomat

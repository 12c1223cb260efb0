#include "model/review/relation.h"

#include "model/base/error.h"
#include "model/base/strings.h"
#include "model/base/tr.h"
#include "model/mapping/structure.h"
#include "model/owl/newclasses.h"
#include "model/owl/newiris.h"
#include "model/syntax/functional.h"

#include <QRegularExpression>
#include <QSet>

namespace axiomat {
namespace {

using enum Construct;

/// The same for "is made of", "isMadeOf" and "Is_made-of".
QString keyOf(const QString& name)
{
    return name.normalized(QString::NormalizationForm_KC).toCaseFolded().removeIf([](QChar c) {
        return !c.isLetterOrNumber() && !c.isMark();
    });
}

/// That of the class, unless the class is borrowed: new names must not be made in another vocabulary.
std::string namespaceBeside(const Ontology& ontology, TermId cls)
{
    const Terms& terms = ontology.terms();
    const std::string_view iri = terms.text(cls);
    const std::string_view space = iri.substr(0, iri.size() - localName(iri).size());
    if (!terms.isIri(ontology.header()))
        return std::string(space);
    const std::string_view header = terms.text(ontology.header());
    const Prefixes& prefixes = ontology.context().prefixes;
    const auto unnamed = prefixes.find("");
    const bool isDefault = unnamed != prefixes.end() && unnamed->second == space;
    const bool isOwn = (isDefault || isBelow(space, header)) && space != "http://purl.obolibrary.org/obo/" &&
                       !ontology.importStating({cls, "rdf:type"_term, "owl:Class"_term});
    return isOwn ? std::string(space) : namespaceFor(header);
}

/// The IRI that is meant by one in angle brackets or by a prefixed name. Other names stay as they are.
QString expanded(const QString& name, const Prefixes& prefixes)
{
    if (name.startsWith('<') && name.endsWith('>'))
        return name.sliced(1, name.size() - 2);
    const std::string local = name.section(':', 1).toStdString();
    const auto bound = prefixes.find(name.section(':', 0, 0).toStdString());
    return bound != prefixes.end() && !local.empty() && isPlainName(local) ? toQString(bound->second + local) : name;
}

} // namespace

Axiom relatedPair(const Terms& terms, TermId first, TermId second)
{
    if (terms.compare(first, second) > 0)
        std::swap(first, second);
    return make(AnnotationAssertion, leaf(AnnotationProperty, "axm:relatedTo"_term), leaf(Iri, first),
                leaf(Iri, second));
}

bool isRelatedPair(const Axiom& axiom)
{
    return axiom.is(AnnotationAssertion) && axiom[0].term == "axm:relatedTo"_term;
}

QString relationId(const Terms& terms, TermId first, TermId second)
{
    return proposalId(terms, {relatedPair(terms, first, second)});
}

RelationChoice choiceIn(const Names& names, const Proposal& proposal)
{
    Terms& terms = names.ontology().terms();
    const std::vector<Axiom> axioms = parseAxioms(terms, proposal.axioms);
    RelationChoice choice;
    TermId property = noTerm;
    for (const Axiom& axiom : axioms) {
        if (axiom.is(ObjectPropertyDomain) || (axiom.is(SubClassOf) && axiom[1].is(ObjectSomeValuesFrom))) {
            const bool isDomain = axiom.is(ObjectPropertyDomain);
            property = isDomain ? axiom[0].term : axiom[1][0].term;
            choice = {terms.string(property), terms.string(axiom[isDomain ? 1 : 0].term) != proposal.subject,
                      isDomain ? RelationChoice::Form::DomainAndRange : RelationChoice::Form::Existential};
        }
    }
    for (const Axiom& axiom : axioms) {
        if (axiom.is(AnnotationAssertion) && axiom[0].term == "rdfs:label"_term && axiom[1].term == property)
            choice.property = terms.string(axiom[2].term);
    }
    return choice;
}

RelationProposer::RelationProposer(const Names& names) : m_names(names)
{
    const Ontology& ontology = names.ontology();
    for (const TermId property : ontology.declared(ObjectProperty)) {
        if (ontology.isDeprecated(property))
            continue;
        QSet<QString> keys{keyOf(toQString(localName(ontology.terms().text(property)))), keyOf(names.label(property))};
        for (const TermId label : ontology.graph().objects(property, "rdfs:label"_term))
            keys << keyOf(ontology.terms().string(label));
        for (const QString& key : keys)
            m_properties.insert(key, property);
    }
}

QString RelationProposer::nameOf(const QString& property) const
{
    const TermId term = m_names.ontology().terms().findIri(property);
    const QString name = term ? m_names.label(term) : QString();
    return term && m_properties.values(keyOf(name)) == QList{term} ? name : property;
}

QStringList RelationProposer::propertyNames() const
{
    QStringList names;
    for (const TermId property : QSet(m_properties.begin(), m_properties.end()))
        names << nameOf(m_names.ontology().terms().string(property));
    names.sort(Qt::CaseInsensitive);
    return names;
}

TermId RelationProposer::findOrDeclare(const QString& property, TermId beside, std::vector<Axiom>& declarations) const
{
    const Ontology& ontology = m_names.ontology();
    Terms& terms = ontology.terms();
    const auto isFree = [&](TermId term) {
        return ontology.graph().about(term).empty() && ontology.graph().pointingAt(term).empty() &&
               ontology.kindOf(term) == Iri;
    };
    const QString name = expanded(property.simplified(), ontology.context().prefixes);
    static const QRegularExpression fullIri(R"(\A(https?://|urn:|file:)[^\s<>"{}|\\^`]+\z)");
    if (const TermId known = terms.findIri(name); known || fullIri.match(name).hasMatch()) {
        const TermId term = terms.iri(name);
        if (ontology.kindOf(term) != ObjectProperty && (ontology.kindOf(term) != Iri || terms.isReserved(term)))
            throw Error(Tr::tr("%1 is no object property.").arg(name));
        if (isFree(term))
            declarations.push_back(make(Declaration, leaf(ObjectProperty, term)));
        return term;
    }
    const std::string local = localNameFor(name, {}, false);
    if (local.empty())
        throw Error(Tr::tr("The relation needs the name of a property."));
    const QList<TermId> found = m_properties.values(keyOf(name));
    if (found.size() > 1)
        throw Error(
            Tr::tr("“%1” names several properties, such as %2. Give the IRI.").arg(name, terms.string(found.front())));
    if (!found.isEmpty())
        return found.front();

    const std::string stem = namespaceBeside(ontology, beside) + local;
    TermId term = terms.iri(stem);
    for (int number = 2; !isFree(term); ++number)
        term = terms.iri(stem + std::to_string(number));
    const TermId model = m_names.labelLiteral(beside);
    const LabelStyle style{.language = model ? std::string(terms.language(model)) : ""};
    declarations.push_back(make(Declaration, leaf(ObjectProperty, term)));
    declarations.push_back(make(AnnotationAssertion, leaf(AnnotationProperty, "rdfs:label"_term), leaf(Iri, term),
                                leaf(Literal, style.literalFor(terms, name))));
    return term;
}

Proposal RelationProposer::propose(TermId subject, TermId object, const RelationChoice& choice) const
{
    const Ontology& ontology = m_names.ontology();
    const Expression from = namedClass(choice.isReversed ? object : subject);
    const Expression to = namedClass(choice.isReversed ? subject : object);
    std::vector<Axiom> declarations;
    const Expression property = leaf(ObjectProperty, findOrDeclare(choice.property, subject, declarations));
    std::vector<Axiom> axioms{make(SubClassOf, from, make(ObjectSomeValuesFrom, property, to))};
    if (choice.form == RelationChoice::Form::DomainAndRange)
        axioms = {make(ObjectPropertyDomain, property, from), make(ObjectPropertyRange, property, to)};
    axioms.insert(axioms.end(), declarations.begin(), declarations.end());
    Proposal proposal = makeProposal(m_names, ProposalKind::Relation, subject, object, axioms);
    proposal.id = relationId(ontology.terms(), subject, object);
    return proposal;
}

Proposal RelationProposer::revised(Proposal proposal, const RelationChoice& choice) const
{
    Terms& terms = m_names.ontology().terms();
    const TermId subject = terms.iri(proposal.subject);
    const TermId object = terms.iri(proposal.object);
    QStringList axioms = propose(subject, object, choice).axioms;
    // The declarations and names of classes that the proposal brings along.
    for (const Axiom& axiom : parseAxioms(terms, proposal.axioms)) {
        if (!isLogicalAxiom(axiom.construct) && !isRelatedPair(axiom) &&
            (subjectOf(axiom)->term == subject || subjectOf(axiom)->term == object))
            axioms << functionalText(terms, axiom);
    }
    proposal.axioms = axioms;
    if (choice.isReversed) {
        std::swap(proposal.subject, proposal.object);
        std::swap(proposal.subjectLabel, proposal.objectLabel);
    }
    return proposal;
}

} // namespace axiomat

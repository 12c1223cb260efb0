#include "model/syntax/obo/annotator.h"

namespace axiomat::obo {
namespace {

using enum Construct;

constexpr std::string_view oboInOwl = "http://www.geneontology.org/formats/oboInOwl#";

struct TagProperty {
    std::string_view tag;
    std::string_view name; ///< an id, or a name in oboInOwl
    std::string_view label;
};

/// Any other tag is its own name in oboInOwl.
constexpr auto tagProperties = std::to_array<TagProperty>({
    {"name", "rdfs:label", ""},
    {"comment", "rdfs:comment", ""},
    {"remark", "rdfs:comment", ""},
    {"is_obsolete", "owl:deprecated", ""},
    {"def", "http://purl.obolibrary.org/obo/IAO_0000115", "definition"},
    {"expand_expression_to", "http://purl.obolibrary.org/obo/IAO_0000424", "expand expression to"},
    {"expand_assertion_to", "http://purl.obolibrary.org/obo/IAO_0000425", "expand assertion to"},
    {"is_anti_symmetric", "http://purl.obolibrary.org/obo/IAO_0000427", "antisymmetric property"},
    {"replaced_by", "http://purl.obolibrary.org/obo/IAO_0100001", "term replaced by"},
    {"shorthand", "shorthand", "shorthand"},
    {"consider", "consider", "consider"},
    {"format-version", "hasOBOFormatVersion", "has_obo_format_version"},
    {"namespace", "hasOBONamespace", "has_obo_namespace"},
    {"namespace-id-rule", "NamespaceIdRule", "namespace-id-rule"},
    {"alt_id", "hasAlternativeId", "has_alternative_id"},
    {"xref", "hasDbXref", "database_cross_reference"},
    {"subset", "inSubset", "in_subset"},
    {"subsetdef", "SubsetProperty", "subset_property"},
    {"synonymtypedef", "SynonymTypeProperty", "synonym_type_property"},
    {"scope", "hasScope", "has_scope"},
    {"has_synonym_type", "hasSynonymType", "has_synonym_type"},
    {"exact_synonym", "hasExactSynonym", "has_exact_synonym"},
    {"broad_synonym", "hasBroadSynonym", "has_broad_synonym"},
    {"narrow_synonym", "hasNarrowSynonym", "has_narrow_synonym"},
    {"related_synonym", "hasRelatedSynonym", "has_related_synonym"},
    {"logical-definition-view-relation", "logical-definition-view-relation", "logical-definition-view-relation"},
});

constexpr auto booleanTags = std::to_array<std::string_view>(
    {"is_obsolete", "is_anonymous", "builtin", "is_metadata_tag", "is_class_level", "is_cyclic", "is_anti_symmetric",
     "is_reflexive", "is_symmetric", "is_asymmetric", "is_transitive", "is_functional", "is_inverse_functional"});

constexpr auto scopes = std::to_array<std::pair<std::string_view, std::string_view>>({{"EXACT", "exact_synonym"},
                                                                                      {"BROAD", "broad_synonym"},
                                                                                      {"NARROW", "narrow_synonym"},
                                                                                      {"RELATED", "related_synonym"}});

bool isSynonymTag(std::string_view tag)
{
    return tag == "synonym" || std::ranges::any_of(scopes, [&](const auto& scope) { return scope.second == tag; });
}

} // namespace

std::string_view synonymTag(std::string_view scope)
{
    const auto* found = std::ranges::find_if(scopes, [&](const auto& each) { return each.first == scope; });
    return found == scopes.end() ? std::string_view() : found->second;
}

Expression Annotator::entity(Construct kind, std::string_view id) const
{
    return leaf(kind, m_terms.iri(m_survey.iriOf(id)));
}

Expression Annotator::truth(bool value) const
{
    return leaf(Literal, m_terms.literal(value ? "true" : "false", "xsd:boolean"_term));
}

Expression Annotator::property(std::string_view tag)
{
    TermId& term = m_properties[std::string(tag)];
    if (term)
        return leaf(AnnotationProperty, term);
    const auto* listed = std::ranges::find(tagProperties, tag, &TagProperty::tag);
    const TagProperty row =
        listed != tagProperties.end() ? *listed : TagProperty{tag, tag, tag.starts_with("treat-xrefs-as-") ? tag : ""};
    const bool isId = row.name.find(':') != std::string_view::npos;
    term = m_terms.iri(isId ? m_survey.iriOf(row.name) : std::string(oboInOwl).append(row.name));
    if (!row.label.empty())
        state(term, annotation("name", row.label));
    return leaf(AnnotationProperty, term);
}

Expression Annotator::annotation(std::string_view tag, Expression value)
{
    return make(Annotation, property(tag), std::move(value));
}

Expression Annotator::annotation(std::string_view tag, std::string_view text)
{
    return annotation(tag, leaf(Literal, m_terms.literal(text)));
}

Expression Annotator::annotation(Clause& clause)
{
    Expression value = valueOf(clause);
    return qualified(std::move(value), clause.qualifiers());
}

Expression Annotator::qualified(Expression annotated, const std::vector<Qualifier>& qualifiers)
{
    for (const Qualifier& qualifier : qualifiers) {
        const std::string_view scope = synonymTag(qualifier.name);
        annotated.annotations.push_back(annotation(scope.empty() ? qualifier.name : scope, qualifier.value));
    }
    return annotated;
}

void Annotator::state(TermId subject, Expression annotation)
{
    Axiom assertion = make(AnnotationAssertion, annotation[0], leaf(Iri, subject), annotation[1]);
    assertion.annotations = std::move(annotation.annotations);
    m_builder.add(assertion);
}

Expression Annotator::valueOf(Clause& clause)
{
    const std::string_view tag = clause.tag();
    if (tag == "def" || tag == "expand_expression_to" || tag == "expand_assertion_to")
        return withXrefs(annotation(tag, clause.quoted()), clause);
    if (isSynonymTag(tag))
        return synonym(clause);
    if (tag == "xref" || tag == "xref_analog" || tag == "xref_unknown" || tag == "xref_unk")
        return crossReference(clause.xref());
    if (tag == "subset")
        return annotation(tag, entity(Iri, clause.text()));
    if (tag == "property_value")
        return propertyValue(clause);
    if (std::ranges::find(booleanTags, tag) != booleanTags.end())
        return annotation(tag, truth(clause.boolean()));
    return annotation(tag, clause.text());
}

Expression Annotator::crossReference(const Xref& xref)
{
    Expression made = annotation("xref", xref.id);
    if (!xref.description.empty())
        made.annotations.push_back(annotation("name", xref.description));
    return made;
}

Expression Annotator::withXrefs(Expression annotated, Clause& clause)
{
    for (const Xref& xref : clause.xrefs())
        annotated.annotations.push_back(crossReference(xref));
    return annotated;
}

Expression Annotator::synonym(Clause& clause)
{
    const std::string text = clause.quoted();
    std::string_view tag = clause.tag() == "synonym" ? "related_synonym" : clause.tag();
    std::string type = clause.optionalId();
    if (!synonymTag(type).empty()) {
        tag = synonymTag(type);
        type = clause.optionalId();
    }
    Expression made = annotation(tag, text);
    if (!type.empty())
        made.annotations.push_back(annotation("has_synonym_type", entity(Iri, type)));
    return withXrefs(std::move(made), clause);
}

Expression Annotator::propertyValue(Clause& clause)
{
    const Expression relation = entity(AnnotationProperty, clause.id());
    const bool isQuoted = clause.peek() == '"';
    const std::string value = isQuoted ? clause.quoted() : clause.id();
    const TermId datatype = clause.peek() ? entity(Datatype, clause.id()).term : noTerm;
    if (!isQuoted && !datatype)
        return make(Annotation, relation, entity(Iri, value));
    return make(Annotation, relation,
                leaf(Literal, m_terms.literal(value, datatype == "xsd:string"_term ? noTerm : datatype)));
}

} // namespace axiomat::obo

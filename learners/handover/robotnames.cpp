#include "learners/handover/robotnames.h"

#include "model/base/strings.h"
#include "model/owl/manchesterprinter.h"

#include <QRegularExpression>
#include <map>

namespace axiomat {
namespace {

/// ROBOT puts a cell into its column's pattern as the replacement of a regular expression, where `$` and `\` have a
/// meaning, and then reads quotation marks.
bool survives(std::string_view text, char quote)
{
    return std::ranges::none_of(text, [&](char c) {
        return c == '$' || c == '\\' || c == '"' || c == quote || static_cast<unsigned char>(c) < ' ';
    });
}

/// The end of an IRI as the OWL API cuts it: an XML name, which starts with no digit.
std::string_view shortFormOf(std::string_view iri)
{
    const std::string_view name = localName(iri);
    return name.substr(std::min(name.find_first_not_of("0123456789.-"), name.size()));
}

std::vector<TermId> labelsOf(const Ontology& ontology, TermId entity)
{
    const Terms& terms = ontology.terms();
    std::vector<TermId> labels = ontology.graph().objects(entity, "rdfs:label"_term);
    std::erase_if(labels, [&](TermId label) { return !terms.isLiteral(label); });
    std::ranges::sort(labels, [&](TermId left, TermId right) { return std::is_lt(terms.compare(left, right)); });
    return labels;
}

class CellPrinter : public ManchesterPrinter {
public:
    CellPrinter(const Terms& terms, RobotNames& names) : m_terms(terms), m_names(names) {}

    QString cell;
    bool isReadable = true;

private:
    void word(TokenRole /*role*/, std::string_view text) override { cell += toQString(text); }

    void term(const Expression& leaf) override
    {
        if (leaf.is(Construct::Literal))
            literal(leaf.term);
        else if (m_terms.isReserved(leaf.term))
            cell += toQString(abbreviate(m_terms.text(leaf.term), withStandardPrefixes({})));
        else if (const std::optional<QString> name = m_names.nameOf(leaf.term))
            cell += '\'' + *name + '\'';
        else
            isReadable = false;
    }

    void literal(TermId value)
    {
        isReadable = isReadable && survives(m_terms.text(value), '"');
        cell += '"' + m_terms.string(value) + '"';
        if (const TermId datatype = m_terms.datatype(value)) {
            cell += "^^";
            term(leaf(Construct::Datatype, datatype));
        } else if (!m_terms.language(value).empty()) {
            cell += '@' + toQString(m_terms.language(value));
        }
    }

    const Terms& m_terms;
    RobotNames& m_names;
};

} // namespace

bool isIriForRobot(std::string_view iri)
{
    static const QRegularExpression taken(
        R"(\A((https?|ftp|file|mailto):|urn:[a-z0-9][a-z0-9-]{0,31}:([a-z0-9()+,.:=@;$_!*'-]|%[0-9a-f]{2})+\z))",
        QRegularExpression::CaseInsensitiveOption);
    return taken.match(toQString(iri)).hasMatch();
}

RobotNames::RobotNames(const Ontology& ontology, const std::vector<Expression>& entities) : m_ontology(ontology)
{
    const Terms& terms = ontology.terms();
    std::map<std::string_view, int> languages;
    for (const Expression& entity : entities) {
        m_bearers[shortFormOf(terms.text(entity.term))];
        for (const TermId label : labelsOf(ontology, entity.term)) {
            m_bearers[terms.text(label)];
            ++languages[terms.language(label)];
        }
    }
    const auto weight = [](const auto& each) {
        return std::tuple(each.second, each.first.empty(), each.first == "en");
    };
    if (!languages.empty())
        m_mainLanguage = std::ranges::max_element(languages, {}, weight)->first;
    countBearers();
    for (const Expression& entity : entities) {
        const std::vector<TermId> labels = labelsOf(ontology, entity.term);
        const auto rank = [&](TermId label) {
            return std::pair(terms.language(label) == m_mainLanguage, isOwnName(entity.term, terms.text(label)));
        };
        if (!labels.empty())
            m_labels[entity.term] = *std::ranges::max_element(labels, {}, rank);
    }
}

void RobotNames::countBearers()
{
    const Terms& terms = m_ontology.terms();
    const auto add = [&](std::string_view name, TermId bearer) {
        const auto found = m_bearers.find(name);
        if (found != m_bearers.end() && found->second.size() < 2 && std::ranges::count(found->second, bearer) == 0)
            found->second.push_back(bearer);
    };
    std::vector<bool> isSeen(terms.size());
    m_ontology.graph().forEach([&](const Triple& triple) {
        if (triple.predicate == "rdfs:label"_term && terms.isIri(triple.subject))
            add(terms.text(triple.object), triple.subject);
        for (const TermId term : {triple.subject, triple.predicate, triple.object}) {
            if (!isSeen[term] && terms.isIri(term))
                add(shortFormOf(terms.text(term)), term);
            isSeen[term] = true;
        }
    });
}

bool RobotNames::isOwnName(TermId entity, std::string_view name) const
{
    const auto bearers = m_bearers.find(name);
    return bearers != m_bearers.end() && bearers->second == std::vector{entity} && !name.empty() &&
           survives(name, '\'') && name.find_first_of(" =+-@") != 0 && !name.ends_with(' ');
}

bool RobotNames::isNamedInTemplate(TermId entity) const
{
    const Terms& terms = m_ontology.terms();
    const TermId label = labelOf(entity);
    return label && terms.language(label) == m_mainLanguage && isOwnName(entity, terms.text(label)) &&
           isIriForRobot(terms.text(entity));
}

std::optional<QString> RobotNames::nameOf(TermId entity)
{
    const Terms& terms = m_ontology.terms();
    if (isNamedInTemplate(entity))
        return terms.string(labelOf(entity));
    std::vector<std::string_view> names;
    for (const TermId label : labelsOf(m_ontology, entity))
        names.push_back(terms.text(label));
    static const QRegularExpression xmlName(R"(\A[\p{L}_][\p{L}0-9_.-]*\z)");
    if (const std::string_view end = localName(terms.text(entity)); xmlName.match(toQString(end)).hasMatch())
        names.push_back(end);
    const auto own = std::ranges::find_if(names, [&](std::string_view name) { return isOwnName(entity, name); });
    if (own == names.end())
        return std::nullopt;
    m_needsOntology = true;
    return toQString(*own);
}

std::optional<QString> RobotNames::cellFor(const Expression& expression)
{
    const Terms& terms = m_ontology.terms();
    if (expression.is(Construct::Class) && !isNamedInTemplate(expression.term)) {
        if (const std::string_view iri = terms.text(expression.term); iri.starts_with("http") && survives(iri, '\''))
            return toQString(iri);
    }
    CellPrinter printer(terms, *this);
    printer.print(expression);
    if (!printer.isReadable)
        return std::nullopt;
    // ROBOT takes a cell with spaces for one label unless it opens with a parenthesis or quotation mark.
    return isLeaf(expression.construct) ? printer.cell : '(' + printer.cell + ')';
}

} // namespace axiomat

#include "model/owl/newclasses.h"

#include "model/base/error.h"
#include "model/base/files.h"
#include "model/base/strings.h"
#include "model/base/tr.h"
#include "model/owl/newiris.h"

#include <QRegularExpression>
#include <algorithm>
#include <map>
#include <numeric>
#include <unordered_set>

namespace axiomat {
namespace {

constexpr std::string_view digits = "0123456789";

/// How the ontology names its classes.
struct Style {
    std::string start;     ///< the namespace, and in numbered IRIs all else before the number
    std::size_t width = 0; ///< of the number; 0 if IRIs are made of words
    QString separator;     ///< between words; empty for humps
    bool capitalIris = true;
};

template <typename Choice>
Choice commonest(const std::map<Choice, int>& votes, const Choice& otherwise)
{
    const auto best = std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; });
    return best == votes.end() ? otherwise : best->first;
}

/// Style::start and Style::width of one IRI.
using Pattern = std::pair<std::string_view, std::size_t>;

Pattern patternOf(std::string_view iri)
{
    constexpr std::size_t leastWidth = 4;
    const std::size_t width = iri.size() - (iri.find_last_not_of(digits) + 1);
    if (width >= leastWidth)
        return {iri.substr(0, iri.size() - width), width};
    return {iri.substr(0, iri.size() - localName(iri).size()), 0};
}

/// Classes below the ontology's IRI decide; else the pattern of most of its classes, unless they are so few that they
/// may all be borrowed; else its default prefix or its IRI.
Style placeOf(const Ontology& ontology, const std::vector<TermId>& classes)
{
    constexpr int fewBorrowed = 5;
    const Terms& terms = ontology.terms();
    const std::string_view header = terms.isIri(ontology.header()) ? terms.text(ontology.header()) : "";
    std::map<Pattern, int> all;
    for (const TermId cls : classes)
        ++all[patternOf(terms.text(cls))];
    std::map<Pattern, int> own = all;
    std::erase_if(own, [&](const auto& vote) { return !isBelow(vote.first.first, header); });
    const Pattern best = commonest(own.empty() ? all : own, {});
    if (!own.empty() || (all[best] > fewBorrowed && 2 * std::ssize(classes) < 3 * all[best]))
        return {std::string(best.first), best.second};
    const Prefixes& prefixes = ontology.context().prefixes;
    if (const auto unnamed = prefixes.find(""); unnamed != prefixes.end() && isBelow(unnamed->second, header))
        return {unnamed->second};
    if (header.empty())
        throw Error(Tr::tr("The ontology has no IRI to name new classes after. Give it one first."));
    return {namespaceFor(header)};
}

std::vector<TermId> ownClasses(const Ontology& ontology)
{
    std::vector<TermId> classes = ontology.classes();
    std::erase_if(classes, [&](TermId cls) { return ontology.own().object(cls, "rdf:type"_term) == noTerm; });
    return classes;
}

bool isCapitalLetter(char letter)
{
    return letter >= 'A' && letter <= 'Z';
}

QString tidied(const QString& label)
{
    return label.simplified().normalized(QString::NormalizationForm_C);
}

Style styleOf(const Ontology& ontology)
{
    const Terms& terms = ontology.terms();
    const std::vector<TermId> classes = ownClasses(ontology);
    Style style = placeOf(ontology, classes);
    std::map<QString, int> separators;
    std::map<bool, int> capitalIris;
    for (const TermId cls : classes) {
        const std::string_view iri = terms.text(cls);
        if (!iri.starts_with(style.start) || iri.size() == style.start.size())
            continue;
        const std::string_view name = iri.substr(style.start.size());
        ++capitalIris[isCapitalLetter(name.front())];
        if (const std::size_t mark = name.find_first_of("_-"); mark != std::string_view::npos)
            ++separators[toQString(name.substr(mark, 1))];
        else if (std::ranges::any_of(name.substr(1), isCapitalLetter))
            ++separators[{}];
    }
    style.separator = commonest(separators, {});
    style.capitalIris = commonest(capitalIris, true);
    return style;
}

/// Hands out IRIs that nothing uses.
class Mint {
public:
    Mint(const Ontology& ontology, const Style& style) : m_terms(ontology.terms()), m_style(style)
    {
        ontology.graph().forEach([&](const Triple& triple) {
            // The record of an edge that was not accepted only holds the IRI ready for its term.
            if (triple.predicate == "axm:rejectedAxiom"_term || triple.predicate == "axm:unsureAxiom"_term ||
                triple.predicate == "owl:annotatedSource"_term)
                return;
            for (const TermId term : {triple.subject, triple.predicate, triple.object}) {
                if (m_terms.isIri(term) && m_terms.text(term).starts_with(style.start))
                    m_used.insert(term);
            }
        });
        for (const TermId term : m_used) {
            if (patternOf(m_terms.text(term)) == Pattern(style.start, style.width) && style.width > 0)
                m_number = std::max(m_number, m_terms.string(term).right(qsizetype(style.width)).toULongLong());
        }
    }

    TermId iriFor(const QString& label)
    {
        const std::string words = localNameFor(label, m_style.separator, m_style.capitalIris);
        if (words.empty())
            throw Error(Tr::tr("“%1” has no letter or digit, so it cannot name a class.").arg(label));
        for (int attempt = 1;; ++attempt) {
            std::string name = attempt == 1 ? words : words + '_' + std::to_string(attempt);
            if (m_style.width > 0)
                name = QString::number(++m_number).rightJustified(qsizetype(m_style.width), '0').toStdString();
            if (const TermId iri = m_terms.iri(m_style.start + name); m_used.insert(iri).second)
                return iri;
        }
    }

    TermId stableIriFor(const QString& label)
    {
        if (m_style.width > 0) {
            // In the upper half, far from the numbers that people have given out.
            constexpr std::size_t widest = 18;
            const qulonglong half =
                QString("5").leftJustified(qsizetype(std::min(m_style.width, widest)), '0').toULongLong();
            m_number = half + digestOf(label.toCaseFolded().toUtf8()).left(15).toULongLong(nullptr, 16) % half - 1;
        }
        return iriFor(QString(label).replace('+', " plus ").replace('#', " sharp "));
    }

private:
    Terms& m_terms;
    const Style& m_style;
    std::unordered_set<TermId> m_used;
    qulonglong m_number = 0;
};

std::vector<TermId> stableIrisIn(const Style& style, const Ontology& ontology, const QStringList& labels)
{
    Mint mint(ontology, style);
    std::vector<qsizetype> order(labels.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](qsizetype position) { return QStringView(labels[position]); });
    std::vector<TermId> iris(labels.size());
    for (const qsizetype position : order)
        iris[position] = mint.stableIriFor(tidied(labels[position]));
    return iris;
}

} // namespace

LabelStyle LabelStyle::of(const Ontology& ontology)
{
    const Terms& terms = ontology.terms();
    std::map<std::string, int> languages;
    std::map<bool, int> capitals;
    for (const TermId cls : ownClasses(ontology)) {
        for (const TermId label : ontology.own().objects(cls, "rdfs:label"_term)) {
            if (terms.isLiteral(label) && !terms.text(label).empty()) {
                ++languages[std::string(terms.language(label))];
                ++capitals[isCapitalLetter(terms.text(label).front())];
            }
        }
    }
    // Of several languages, the labels are likeliest to be in that of the word lists.
    const bool isEnglish = languages.contains("en") && !languages.contains("");
    return {commonest(capitals, false), isEnglish ? "en" : commonest<std::string>(languages, "en")};
}

TermId LabelStyle::literalFor(Terms& terms, const QString& label) const
{
    const std::string text = (isCapital ? capitalised(tidied(label)) : tidied(label)).toStdString();
    return language.empty() ? terms.literal(text) : terms.taggedLiteral(text, language);
}

NewClasses newClasses(const Ontology& ontology, const QStringList& labels, TermId parent,
                      const std::function<TermId()>& nextIri)
{
    const Style style = styleOf(ontology);
    Mint mint(ontology, style);
    const LabelStyle labelStyle = LabelStyle::of(ontology);
    NewClasses created;
    std::vector<Triple> triples;
    for (const QString& label : labels) {
        const TermId cls = created.classes.emplace_back(nextIri ? nextIri() : mint.iriFor(tidied(label)));
        triples.push_back({cls, "rdf:type"_term, "owl:Class"_term});
        triples.push_back({cls, "rdfs:label"_term, labelStyle.literalFor(ontology.terms(), label)});
        if (parent != noTerm && parent != "owl:Thing"_term)
            triples.push_back({cls, "rdfs:subClassOf"_term, parent});
    }
    created.change = ontology.own().effectOf(std::move(triples));
    return created;
}

std::vector<TermId> stableIris(const Ontology& ontology, const QStringList& labels)
{
    return stableIrisIn(styleOf(ontology), ontology, labels);
}

std::vector<TermId> stablePropertyIris(const Ontology& ontology, const QStringList& labels)
{
    Style style = styleOf(ontology);
    style.capitalIris = false;
    return stableIrisIn(style, ontology, labels);
}

OntologyPtr emptyOntology(const QString& iri)
{
    static const QRegularExpression absolute(R"(\A[A-Za-z][A-Za-z0-9+.-]*:[^\p{Z}\p{C}<>"{}|\\^`#]+#?\z)");
    if (!absolute.match(iri).hasMatch())
        throw Error(Tr::tr("“%1” is no IRI for an ontology. One looks like http://example.org/plants.").arg(iri));
    const auto terms = std::make_shared<Terms>();
    return std::make_shared<Ontology>(
        Graph(terms, {{terms->iri(iri), "rdf:type"_term, "owl:Ontology"_term}}),
        OntologyContext{.prefixes = withStandardPrefixes({{"", namespaceFor(iri.toStdString())}})});
}

} // namespace axiomat

#include "learners/disjointness/evidence/textevidence.h"

#include "model/base/strings.h"
#include "model/base/tr.h"

#include <QLocale>
#include <cmath>

namespace axiomat {

TextEvidence::TextEvidence(const ClassFacts& facts, std::shared_ptr<const Corpus> corpus, const Progress& progress)
    : TextEvidence(facts, findInTexts(facts, *corpus, progress), corpus, progress)
{
}

TextEvidence::TextEvidence(const ClassFacts& facts, const TextFindings& findings, const CorpusPtr& corpus,
                           const Progress& progress)
    : m_facts(facts), m_corpus(corpus), m_contexts(findings, facts.taxonomy().size(), progress),
      m_learned(findings, facts.taxonomy().size()),
      m_enumerated(findings, &DocumentFindings::enumerated, facts.taxonomy().size()),
      m_alternatives(findings, &DocumentFindings::alternatives, facts.taxonomy().size())
{
}

std::vector<PairFeature> TextEvidence::features()
{
    using enum PairFeature::Speaks;
    return {{"text-subclass-overlap", Tr::tr("Common kinds in text"), true, Against},
            {"text-instance-overlap", Tr::tr("Common examples in text"), true, Against},
            {"text-subsumption", Tr::tr("Called a kind"), true, Against},
            {"lexical-context", Tr::tr("Words around them"), true, Against},
            {"enumerations", Tr::tr("Listed together"), true, ForDisjoint},
            {"either-or", Tr::tr("Either or"), true, ForDisjoint}};
}

void TextEvidence::measure(ClassPair pair, std::span<double> values)
{
    if (!m_contexts.isMentioned(pair.left) || !m_contexts.isMentioned(pair.right))
        return;
    const LearnedTaxonomy::Link* link = m_learned.subsumption(pair).second;
    values[CommonKinds] = m_learned.overlap(pair, LearnedTaxonomy::Subclasses);
    values[CommonInstances] = m_learned.overlap(pair, LearnedTaxonomy::Instances);
    values[KindOfOther] = link ? link->rating : 0;
    values[Context] = m_contexts.cosine(pair);
    values[Enumerations] = m_enumerated.confidence(pair);
    values[Alternatives] = m_alternatives.confidence(pair);
}

QString TextEvidence::overlapStatement(LearnedTaxonomy::Kind kind, ClassPair pair, const Names& names) const
{
    const QString left = names.label(m_facts.classOf(pair.left));
    const QString right = names.label(m_facts.classOf(pair.right));
    const bool ofKinds = kind == LearnedTaxonomy::Subclasses;
    const LearnedTaxonomy::Common common = m_learned.commonTo(pair, kind);
    if (common.count == 0)
        return (ofKinds ? Tr::tr("The documents name kinds of “%1” and of “%2”, but none of both.")
                        : Tr::tr("The documents name examples of “%1” and of “%2”, but none of both."))
            .arg(left, right);
    const Quotation& quotation = common.best[0]->quotation;
    const QString example = toQString(quotation.phrases[0].in(m_corpus->textOf(quotation.document).text));
    return (ofKinds ? Tr::tr("The documents name “%3” as a kind of both “%1” and “%2” (%4 in all).")
                    : Tr::tr("The documents name “%3” as an example of both “%1” and “%2” (%4 in all)."))
        .arg(left, right, example, QString::number(common.count));
}

QString TextEvidence::statement(std::size_t feature, double value, ClassPair pair, const Names& names)
{
    const QString left = names.label(m_facts.classOf(pair.left));
    const QString right = names.label(m_facts.classOf(pair.right));
    if (std::isnan(value))
        return Tr::tr("The documents say too little about “%1” and “%2” to tell.").arg(left, right);
    switch (feature) {
    case CommonKinds: return overlapStatement(LearnedTaxonomy::Subclasses, pair, names);
    case CommonInstances: return overlapStatement(LearnedTaxonomy::Instances, pair, names);
    case KindOfOther: {
        const auto [lower, link] = m_learned.subsumption(pair);
        if (!link)
            return Tr::tr("The documents call neither of “%1” and “%2” a kind of the other.").arg(left, right);
        return Tr::tr("The documents call “%1” a kind of “%2”, with a rating of %3 out of 1.")
            .arg(lower == pair.left ? left : right, lower == pair.left ? right : left,
                 QLocale().toString(link->rating, 'f', 2));
    }
    case Context:
        return Tr::tr("The words around “%1” and “%2” in the documents are %3% alike.")
            .arg(left, right, QString::number(std::lround(value * 100)));
    case Enumerations:
        if (const int count = m_enumerated.entryOf(pair).count; count > 0)
            return Tr::tr("The documents list “%1” and “%2” side by side %n time(s).", nullptr, count).arg(left, right);
        return Tr::tr("The documents list “%1” and “%2” with other classes, but never together.").arg(left, right);
    default:
        if (const int count = m_alternatives.entryOf(pair).count; count > 0)
            return Tr::tr("The documents set “%1” against “%2” with “either” or “neither” %n time(s).", nullptr, count)
                .arg(left, right);
        return Tr::tr("The documents never set “%1” against “%2” with “either” or “neither”.").arg(left, right);
    }
}

QList<Passage> TextEvidence::passages(ClassPair pair)
{
    std::vector<Quotation> quotations = m_alternatives.entryOf(pair).quotations;
    std::ranges::copy(m_enumerated.entryOf(pair).quotations, std::back_inserter(quotations));
    if (const LearnedTaxonomy::Link* link = m_learned.subsumption(pair).second)
        quotations.push_back(link->quotation);
    for (const LearnedTaxonomy::Kind kind : {LearnedTaxonomy::Subclasses, LearnedTaxonomy::Instances}) {
        for (const LearnedTaxonomy::Link* link : m_learned.commonTo(pair, kind).best) {
            if (link)
                quotations.push_back(link->quotation);
        }
    }
    QList<Passage> passages;
    for (auto quotation = quotations.begin(); quotation != quotations.end(); ++quotation) {
        const auto isSame = [&](const Quotation& other) {
            return other.document == quotation->document && other.sentence == quotation->sentence;
        };
        if (std::none_of(quotations.begin(), quotation, isSame))
            passages.append(m_corpus->passageAt(quotation->document, m_corpus->textOf(quotation->document),
                                                quotation->sentence, {quotation->phrases[0], quotation->phrases[1]}));
    }
    return passages;
}

} // namespace axiomat

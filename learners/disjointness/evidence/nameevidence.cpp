#include "learners/disjointness/evidence/ontologyevidence.h"
#include "learners/lexicon/wordclasses.h"
#include "learners/text/words.h"
#include "model/base/tr.h"

#include <QHash>
#include <algorithm>

namespace axiomat {

namespace {

using Node = Taxonomy::Node;
using Speaks = PairFeature::Speaks;

class NameEvidence : public FeatureFamily {
public:
    enum Feature { Inclusion, AncestorInclusion, NamedBelow, UnlikeStyle, Adjectives };

    explicit NameEvidence(ClassContext& context) : m_context(context), m_words(context.words), m_own(m_words.size())
    {
        for (Node node = 0; node < m_words.size(); ++node) {
            for (const QString& word : m_words[node])
                m_nodesWith[word].push_back(node);
        }
    }

    void measure(ClassPair pair, std::span<double> values) override
    {
        if (m_words[pair.left].isEmpty() || m_words[pair.right].isEmpty())
            return;
        const Fork& fork = m_context.ancestry.forkOf(pair);
        values[Inclusion] = isWithin(pair.left, pair.right) || isWithin(pair.right, pair.left);
        values[AncestorInclusion] = namedIn(fork.left, pair.right) || namedIn(fork.right, pair.left);
        values[NamedBelow] = isNamedBelow(pair.left, pair.right) || isNamedBelow(pair.right, pair.left);
        if (fork.ancestor && !m_words[*fork.ancestor].isEmpty())
            values[UnlikeStyle] = repeatsHead(fork, fork.left.top) != repeatsHead(fork, fork.right.top);
        values[Adjectives] = std::max(ownOf(pair.left).adjectives, ownOf(pair.right).adjectives);
    }

    QString statement(std::size_t feature, double value, ClassPair pair, const Names& names) override
    {
        if (value == 0)
            return m_context.about(denial(feature), pair, names);
        const Fork& fork = m_context.ancestry.forkOf(pair);
        const auto ordered = [&](const QString& sentence, bool leftFirst, ClassPair two) {
            return m_context.about(sentence, leftFirst ? two : ClassPair{two.right, two.left}, names);
        };
        const QString within = Tr::tr("The name “%2” has all the words of “%1”.");
        switch (feature) {
        case Inclusion: return ordered(within, isWithin(pair.left, pair.right), pair);
        case AncestorInclusion: {
            const std::optional<Node> aboveLeft = namedIn(fork.left, pair.right);
            const Node named = aboveLeft ? *aboveLeft : namedIn(fork.right, pair.left).value_or(pair.right);
            return ordered(within, true, {named, aboveLeft ? pair.right : pair.left});
        }
        case NamedBelow:
            return ordered(Tr::tr("The words that set “%1” apart also occur in the names at and below “%2”."),
                           isNamedBelow(pair.left, pair.right), pair);
        case UnlikeStyle:
            return ordered(Tr::tr("“%1” repeats its parent’s name and “%2” does not, so they may sort by different "
                                  "criteria."),
                           repeatsHead(fork, fork.left.top), {fork.left.top, fork.right.top});
        default:
            return Tr::tr("“%1” is set apart by an adjective, and such qualities often cut across kinds.")
                .arg(m_context.label(names, ownOf(pair.left).adjectives == value ? pair.left : pair.right));
        }
    }

private:
    /// The words of a name that no class above it has.
    struct OwnWords {
        std::vector<const std::vector<Node>*> nodesWith; ///< for each word
        double adjectives = 0;                           ///< their share
    };

    static QString denial(std::size_t feature)
    {
        switch (feature) {
        case Inclusion: return Tr::tr("“%1” and “%2” each have a word that the other lacks.");
        case AncestorInclusion: return Tr::tr("Neither “%1” nor “%2” is named after a class of the other’s branch.");
        case NamedBelow: return Tr::tr("No name below “%1” or “%2” hints at the other.");
        case UnlikeStyle: return Tr::tr("The branches of “%1” and “%2” are named in the same style.");
        default: return Tr::tr("Neither “%1” nor “%2” is set apart by an adjective.");
        }
    }

    bool isWithin(Node shorter, Node longer) const
    {
        return !m_words[shorter].isEmpty() && std::ranges::all_of(m_words[shorter], [&](const QString& word) {
            return m_words[longer].contains(word);
        });
    }

    /// A class of the side whose words all occur in the name of `other`.
    std::optional<Node> namedIn(const Fork::Side& side, Node other) const
    {
        const auto found = std::ranges::find_if(side.nodes, [&](Node node) { return isWithin(node, other); });
        return found == side.nodes.end() ? std::nullopt : std::optional(*found);
    }

    bool isNamedBelow(Node named, Node other)
    {
        const OwnWords& own = ownOf(named);
        return !own.nodesWith.empty() && std::ranges::all_of(own.nodesWith, [&](const std::vector<Node>* nodes) {
            return m_context.facts.isAnyBelow(*nodes, other);
        });
    }

    bool repeatsHead(const Fork& fork, Node top) const
    {
        return fork.ancestor && m_words[top].contains(m_words[*fork.ancestor].last());
    }

    const OwnWords& ownOf(Node node)
    {
        std::optional<OwnWords>& known = m_own[node];
        if (known)
            return *known;
        OwnWords own;
        for (const QString& word : m_words[node]) {
            const std::string text = word.toStdString();
            const auto isInherited = [&](const Ancestry::Ancestor& above) {
                return above.distance > 0 && above.node < m_words.size() && m_words[above.node].contains(word);
            };
            if (word.front().isDigit() || isFunctionWord(text) ||
                std::ranges::any_of(m_context.ancestry.ancestorsOf(node), isInherited))
                continue;
            own.nodesWith.push_back(&*m_nodesWith.constFind(word));
            const WordUse use = WordClasses::english().useOf(text);
            own.adjectives += use.adjective > 0 && use.adjective >= use.noun;
        }
        own.adjectives /= std::max(1.0, static_cast<double>(own.nodesWith.size()));
        return known.emplace(std::move(own));
    }

    ClassContext& m_context;
    const std::vector<QStringList>& m_words;
    QHash<QString, std::vector<Node>> m_nodesWith; ///< sorted
    std::vector<std::optional<OwnWords>> m_own;
};

} // namespace

OntologyFamily nameFamily()
{
    return {{{"name-inclusion", Tr::tr("Name within name"), false, Speaks::Against},
             {"branch-in-name", Tr::tr("Branch within name"), false, Speaks::Against},
             {"named-below", Tr::tr("Names further down"), false, Speaks::Against},
             {"unlike-style", Tr::tr("Naming style"), false, Speaks::Against},
             {"adjectives", Tr::tr("Qualities in names"), false, Speaks::Against}},
            makeFamily<NameEvidence>};
}

} // namespace axiomat

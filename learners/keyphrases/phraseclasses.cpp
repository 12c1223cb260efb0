#include "learners/keyphrases/phraseclasses.h"

#include "learners/lexicon/wordclasses.h"
#include "learners/text/words.h"
#include "model/base/strings.h"
#include "model/owl/newclasses.h"

#include <QSet>
#include <algorithm>

namespace axiomat {
namespace {

QString singularWord(const QString& word)
{
    const WordClasses& classes = WordClasses::english();
    const QString lower = word.toLower();
    const std::string plain = lower.toStdString();
    if (word.size() > 2 && word.endsWith('s') && word.chopped(1).isUpper())
        return word.chopped(1);
    // An acronym, or a name such as "Wales" or "Kubernetes".
    if (word.isUpper() || (word != lower && (classes.isName(word) || !classes.useOf(plain).known)))
        return word;
    const QString singular = toQString(classes.singularOf(plain));
    const qsizetype same = std::ranges::mismatch(lower, singular).in1 - lower.begin();
    return word.left(same) + singular.sliced(same);
}

} // namespace

QString singularPhrase(const QString& phrase)
{
    QStringList words = phrase.simplified().split(' ');
    const QStringList lower = phrase.simplified().toLower().split(' ');
    if (words.size() > 1 && WordClasses::english().isNoun(lower.join('_').toStdString()))
        return words.join(' ');
    QString& head = words[headPhraseOf(lower).size() - 1];
    const qsizetype lastPart = head.lastIndexOf('-') + 1;
    head = head.left(lastPart) + singularWord(head.sliced(lastPart));
    return words.join(' ');
}

TermId classNamedBy(const QString& phrase, const ClassMatcher& matcher)
{
    for (const QString& form : {phrase, singularPhrase(phrase)}) {
        const std::string text = form.toStdString();
        const std::vector<TextSpan> words = wordsIn(text);
        for (const Mention& mention : matcher.mentionsIn(text)) {
            if (!words.empty() && mention.span.begin <= words.front().begin && mention.span.end >= words.back().end)
                return mention.cls;
        }
    }
    return noTerm;
}

PhraseClasses classesFromPhrases(const Ontology& ontology, const QStringList& phrases, TermId parent,
                                 const Progress& progress, IdRanges* ranges)
{
    const ClassMatcher matcher(ontology, progress);
    QStringList passedOver;
    QStringList labels;
    QSet<QString> taken;
    for (const QString& phrase : phrases) {
        progress.checkStop();
        const QString label = singularPhrase(phrase);
        const QString key = label.toCaseFolded().replace('-', ' ');
        if (taken.contains(key) || classNamedBy(phrase, matcher) != noTerm) {
            passedOver << phrase;
        } else {
            taken << key;
            labels << label;
        }
    }
    const bool isNumbered = ranges != nullptr && ranges->exist();
    const std::function<TermId()> nextIri = [&] { return ranges->next(ontology); };
    NewClasses created = newClasses(ontology, labels, parent, isNumbered ? nextIri : nullptr);
    if (isNumbered)
        ranges->remember();
    return {std::move(created.change), std::move(created.classes), passedOver};
}

} // namespace axiomat

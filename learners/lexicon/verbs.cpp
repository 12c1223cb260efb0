#include "learners/lexicon/verbs.h"

#include "model/base/files.h"

#include <QStringList>

namespace axiomat {

namespace {

QStringList linesOf(const QString& path)
{
    return QString::fromLatin1(readFile(path)).split('\n', Qt::SkipEmptyParts);
}

bool endsInConsonantY(const QString& lemma)
{
    return lemma.size() > 1 && lemma.endsWith('y') && !QStringView(u"aeiou").contains(lemma[lemma.size() - 2]);
}

/// By how much each word was tagged more often as a verb than as anything else.
QHash<QString, int> verbLeads(const QString& folder)
{
    QHash<QString, int> leads;
    // lemma%part of speech:…, number of the sense, count
    for (const QString& line : linesOf(folder + "/cntlist.rev")) {
        const qsizetype mark = line.indexOf('%');
        const int count = QStringView(line).mid(line.lastIndexOf(' ') + 1).toInt();
        leads[line.left(mark)] += QStringView(line).mid(mark + 1).startsWith('2') ? count : -count;
    }
    return leads;
}

} // namespace

Verbs::Verbs(const QString& folder)
{
    const QHash<QString, int> leads = verbLeads(folder);
    const auto add = [&](const QString& word, const QString& lemma, Inflection inflection) {
        const auto known = m_forms.constFind(word);
        if (known == m_forms.constEnd() || leads.value(known->lemma) < leads.value(lemma))
            m_forms.insert(word, {lemma, inflection, leads.value(lemma) > 0});
    };
    for (const QString& line : linesOf(folder + "/index.verb")) {
        const QString lemma = line.left(line.indexOf(' '));
        if (lemma.size() < 2 || lemma.contains('_'))
            continue;
        const QString stem = lemma.endsWith('e') ? lemma.chopped(1) : lemma;
        add(lemma, lemma, Inflection::Base);
        add(thirdPersonOf(lemma), lemma, Inflection::ThirdPerson);
        add(endsInConsonantY(lemma) ? lemma.chopped(1) + "ied" : stem + "ed", lemma, Inflection::Past);
        add(stem + "ing", lemma, Inflection::Gerund);
    }
    for (const QString& line : linesOf(folder + "/verb.exc")) {
        const QStringList words = line.split(' ');
        if (words.size() < 2 || words[0] == words[1])
            continue;
        add(words[0], words[1],
            words[0].endsWith("ing") ? Inflection::Gerund
            : words[0].endsWith('s') ? Inflection::ThirdPerson
                                     : Inflection::Past);
    }
}

const Verbs::Form* Verbs::find(const QString& word) const
{
    const auto form = m_forms.constFind(word);
    return form == m_forms.constEnd() ? nullptr : &*form;
}

QString thirdPersonOf(const QString& lemma)
{
    if (lemma == "have")
        return "has";
    if (endsInConsonantY(lemma))
        return lemma.chopped(1) + "ies";
    for (const char* ending : {"s", "x", "z", "ch", "sh", "o"}) {
        if (lemma.endsWith(QLatin1String(ending)))
            return lemma + "es";
    }
    return lemma + 's';
}

} // namespace axiomat

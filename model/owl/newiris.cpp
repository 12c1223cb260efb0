#include "model/owl/newiris.h"

#include "model/base/strings.h"

#include <QRegularExpression>
#include <QStringList>

namespace axiomat {
namespace {

/// Makes "dna" of "DNA", but keeps the humps of "IsPartOf".
QString uncapitalised(const QString& word)
{
    return word == word.toUpper() ? word.toLower() : word.left(1).toLower() + word.mid(1);
}

} // namespace

std::string namespaceFor(std::string_view ontologyIri)
{
    return std::string(ontologyIri).append(ontologyIri.ends_with('#') || ontologyIri.ends_with('/') ? "" : "#");
}

bool isBelow(std::string_view start, std::string_view ontologyIri)
{
    static const QRegularExpression ending(R"((\.(owl|obo|rdf|ttl))?[#/]?$)");
    const QString home = toQString(ontologyIri).remove(ending);
    const QString text = toQString(start);
    return home.isEmpty() || (text.startsWith(home, Qt::CaseInsensitive) &&
                              (text.size() == home.size() || !text[home.size()].isLetterOrNumber()));
}

QString capitalised(const QString& text)
{
    return text.left(1).toUpper() + text.mid(1);
}

std::string localNameFor(const QString& label, const QString& separator, bool isCapital)
{
    static const QRegularExpression gap(R"([^\p{L}\p{M}\p{Nd}]+)");
    QStringList words =
        label.normalized(QString::NormalizationForm_C).remove('\'').remove(u'’').split(gap, Qt::SkipEmptyParts);
    for (qsizetype index = 0; index < words.size(); ++index) {
        if (index == 0 ? isCapital : separator.isEmpty())
            words[index] = capitalised(words[index]);
        else if (!isCapital)
            words[index] = uncapitalised(words[index]);
    }
    return words.join(separator).toStdString();
}

} // namespace axiomat

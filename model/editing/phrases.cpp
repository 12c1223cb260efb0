#include "model/editing/phrases.h"

#include "model/base/error.h"
#include "model/base/strings.h"
#include "model/owl/manchesterprinter.h"

namespace axiomat {
namespace {

using enum Construct;

/// What stands before and after the typed text in the axiom's line.
std::pair<QString, QString> surroundingsOf(const AxiomFrame& frame, const Terms& terms)
{
    if (frame.entity == noTerm)
        return {};
    const Construct construct = frame.construct;
    const QString name = '<' + terms.string(frame.entity) + '>';
    const QString word = ' ' + toQString(manchesterWord(construct)) + ' ';
    if (signatureOf(construct).unordered && signatureOf(construct).sorts.size() == 1)
        return {toQString(nameOf(construct)) + ": " + name + ", ", {}};
    if (construct == NegativeObjectPropertyAssertion || construct == NegativeDataPropertyAssertion)
        return {"not " + name + ' ', {}};
    if (construct == ObjectPropertyAssertion || construct == DataPropertyAssertion)
        return {name + ' ', {}};
    if (frame.position == (construct == ClassAssertion ? 1 : 0))
        return {name + word, {}};
    return {{}, word + name};
}

} // namespace

ParsedLine AxiomFrame::parse(const LineParser& parser, const Terms& terms, const QString& text) const
{
    const auto [before, after] = surroundingsOf(*this, terms);
    ParsedLine line = parser.parse(before + text + after, Sort::Axiom);
    line.errorPosition = std::clamp<qsizetype>(line.errorPosition - before.size(), 0, text.size());
    return line;
}

Expression expressionOf(ParsedLine line)
{
    if (!line.expression)
        throw Error(line.error);
    return std::move(*line.expression);
}

TermId findParentClass(const Names& names, const QString& name)
{
    return name.trimmed() == "owl:Thing" ? "owl:Thing"_term : names.findClass(name);
}

} // namespace axiomat

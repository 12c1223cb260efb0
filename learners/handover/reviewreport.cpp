#include "learners/handover/reviewreport.h"

#include "learners/core/learners.h"
#include "learners/handover/phrasing.h"
#include "learners/handover/reportstyle.h"
#include "model/base/percent.h"
#include "model/base/tr.h"

#include <QFileInfo>
#include <QLocale>
#include <map>
#include <numeric>

namespace axiomat {
namespace {

/// The three verdicts, and then the open proposals.
constexpr std::size_t stateCount = 4;
constexpr std::size_t openState = 3;
using Counts = std::array<qint64, stateCount>;

QString idOfState(std::size_t state)
{
    return state == openState ? "open" : idOf(Verdict(state));
}

QString titleOfState(std::size_t state)
{
    return QStringList{Tr::tr("Accepted"), Tr::tr("Rejected"), Tr::tr("Unsure"),
                       Tr::tr("Open", "not yet decided")}[qsizetype(state)];
}

QString titleOfLearner(const QString& id)
{
    for (const Learner* learner : allLearners()) {
        if (const LearnerInfo info = learner->describe(); info.id == id)
            return info.title;
    }
    return id.isEmpty() ? Tr::tr("Without a learner") : id;
}

/// `content` is markup already.
QString element(const char* name, const QString& content, const QString& cssClass = {})
{
    const QString tag = QLatin1String(name);
    return '<' + tag + (cssClass.isEmpty() ? QString() : " class=\"" + cssClass + '"') + '>' + content + "</" + tag +
           '>';
}

QString textElement(const char* name, const QString& text, const QString& cssClass = {})
{
    return element(name, text.toHtmlEscaped(), cssClass);
}

QString number(qint64 count)
{
    return QLocale().toString(count);
}

QString percent(double fraction)
{
    return Tr::tr("%1%").arg(shownPercent(fraction));
}

QString axiomsHtml(const Claim& claim)
{
    QString html;
    for (const std::vector<Token>& tokens : claim.axioms) {
        QString line;
        for (const Token& token : tokens) {
            line += token.role == TokenRole::AxiomWord         ? textElement("b", token.text)
                    : token.role == TokenRole::RestrictionWord ? textElement("b", token.text, "r")
                    : token.role == TokenRole::LogicalWord     ? textElement("b", token.text, "l")
                                                               : token.text.toHtmlEscaped();
        }
        html += element("code", line);
    }
    return claim.moreAxioms > 0 ? html + textElement("code", moreAxiomsText(claim), "soft") : html;
}

QString cardOf(const Decision& decision, const Claim& claim)
{
    const Review& review = decision.review;
    const QString confidence =
        Tr::tr("Confidence %1").toHtmlEscaped().arg(textElement("b", percent(decision.confidence)));
    QString html = element("header", textElement("h4", claim.sentence) + element("span", confidence));
    if (!claim.axioms.empty())
        html += element("div", axiomsHtml(claim), "axioms");
    QString reasons;
    for (const QString& reason : claim.reasons)
        reasons += textElement("li", reason);
    if (!reasons.isEmpty())
        html += element("ul", reasons);
    if (!review.rationale.isEmpty())
        html += textElement("blockquote", review.rationale);
    QStringList signature{titleOfState(std::size_t(review.verdict)).toHtmlEscaped(),
                          textElement("bdi", review.reviewer)};
    if (review.date.isValid())
        signature << review.date.toUTC().toString("yyyy-MM-dd HH:mm 'UTC'");
    if (decision.imported)
        signature << Tr::tr("recorded in an import").toHtmlEscaped();
    html += element("footer", element("span", signature.join(" · ")) + textElement("span", decision.id));
    return element("article", html) + '\n';
}

QString rowOf(const Proposal& proposal, const Claim& claim)
{
    const QString about =
        textElement("p", claim.sentence) + axiomsHtml(claim) + textElement("p", claim.reasons.join(' '), "soft");
    return element("tr", element("td", about) + textElement("td", percent(proposal.confidence), "number")) + '\n';
}

/// One learner's counts side by side, on a scale that ends at `most`.
QString barOf(const Counts& counts, qint64 most)
{
    QString bars;
    QStringList spoken;
    double left = 0;
    for (std::size_t state = 0; state < stateCount; ++state) {
        if (counts[state] == 0)
            continue;
        const double width = 100.0 * double(counts[state]) / double(most);
        spoken << Tr::tr("%1: %2").arg(titleOfState(state), number(counts[state])).toHtmlEscaped();
        bars +=
            QString(R"(<rect class="%1" x="%2%" width="%3%" height="100%"><title>%4</title></rect>)")
                .arg(idOfState(state), QString::number(left, 'f', 2), QString::number(width, 'f', 2), spoken.last());
        left += width;
    }
    return R"(<svg role="img" aria-label=")" + spoken.join(", ") + "\">" + bars + "</svg>";
}

class Report {
public:
    Report(const Ontology& ontology, const QStringList& languages, const SharedProposals& open,
           const Progress& progress)
        : m_decisions(readDecisions(ontology)), m_states(open.empty() ? openState : stateCount)
    {
        if (m_decisions.empty() && open.empty())
            throw Error(Tr::tr("The ontology holds no decisions."));
        const Phrasing phrasing(ontology, languages, m_decisions, open);
        double done = 0;
        const auto add = [&](const QString& learner, std::size_t state, const QString& html) {
            progress.report(Tr::tr("Writing"), ++done / double(m_decisions.size() + open.size()));
            Chapter& chapter = m_chapters[learner];
            chapter.html[state] += html;
            ++chapter.counts[state];
            ++m_totals[state];
        };
        for (const Decision& decision : m_decisions)
            add(decision.learner, std::size_t(decision.review.verdict), cardOf(decision, phrasing.of(decision)));
        for (const auto& proposal : open)
            add(proposal->learner, openState, rowOf(*proposal, phrasing.of(*proposal)));
    }

    int decisionCount() const { return int(m_decisions.size()); }

    /// Who decided, and when.
    QString byline() const
    {
        QStringList reviewers;
        QStringList days;
        for (const Decision& decision : m_decisions) {
            reviewers << decision.review.reviewer;
            if (decision.review.date.isValid())
                days << decision.review.date.toUTC().date().toString(Qt::ISODate);
        }
        reviewers.removeDuplicates();
        QStringList parts{Tr::tr("Reviewed by %1").arg(QLocale().createSeparatedList(reviewers))};
        if (!days.isEmpty())
            parts << (days.first() == days.last() ? days.first() : Tr::tr("%1 to %2").arg(days.first(), days.last()));
        return reviewers.isEmpty() ? QString() : textElement("p", parts.join(" · "), "soft");
    }

    QString tiles() const
    {
        QString html;
        for (std::size_t state = 0; state < m_states; ++state) {
            const QString link = m_totals[state] > 0 ? " href=\"#" + idOfState(state) + '"' : QString();
            html += "<a class=\"" + idOfState(state) + '"' + link + '>' + textElement("b", number(m_totals[state])) +
                    titleOfState(state).toHtmlEscaped() + "</a>";
        }
        return element("nav", html);
    }

    QString summary() const
    {
        const auto sum = [](const Counts& counts) { return std::accumulate(counts.begin(), counts.end(), qint64{0}); };
        qint64 most = 0;
        for (const auto& [learner, chapter] : m_chapters)
            most = std::max(most, sum(chapter.counts));
        QString head = textElement("th", Tr::tr("Learner")) + element("td", {});
        for (std::size_t state = 0; state < m_states; ++state)
            head += textElement("th", titleOfState(state), "number " + idOfState(state));
        QString body;
        for (const auto& [learner, chapter] : m_chapters) {
            QString row =
                textElement("th", titleOfLearner(learner)) + element("td", barOf(chapter.counts, most), "bar");
            for (std::size_t state = 0; state < m_states; ++state)
                row += textElement("td", number(chapter.counts[state]), "number");
            body += element("tr", row) + '\n';
        }
        return panel(head, body);
    }

    QString sections() const
    {
        const QString openHead =
            textElement("th", Tr::tr("Proposal")) + textElement("th", Tr::tr("Confidence"), "number");
        QString html;
        for (std::size_t state = 0; state < m_states; ++state) {
            if (m_totals[state] == 0)
                continue;
            html += QString(R"(<section id="%1" class="%1">)").arg(idOfState(state)) +
                    element("h2",
                            titleOfState(state).toHtmlEscaped() + ' ' + textElement("small", number(m_totals[state])));
            for (const auto& [learner, chapter] : m_chapters) {
                if (chapter.counts[state] > 0)
                    html += textElement("h3", titleOfLearner(learner)) +
                            (state == openState ? panel(openHead, chapter.html[state]) : chapter.html[state]);
            }
            html += "</section>\n";
        }
        return html;
    }

private:
    /// What there is of one learner, by state.
    struct Chapter {
        Counts counts{};
        std::array<QString, stateCount> html;
    };

    static QString panel(const QString& head, const QString& rows)
    {
        return element("div", element("table", element("thead", element("tr", head)) + element("tbody", rows)),
                       "panel");
    }

    std::vector<Decision> m_decisions;
    std::size_t m_states;
    std::map<QString, Chapter> m_chapters;
    Counts m_totals{};
};

} // namespace

Exported reviewReport(const Ontology& ontology, const QStringList& languages, const QString& path,
                      const SharedProposals& open, const Progress& progress)
{
    const Report report(ontology, languages, open, progress);
    const Terms& terms = ontology.terms();
    const TermId header = ontology.header();
    const TermId label = header ? Names(ontology, languages).labelLiteral(header) : noTerm;
    const QString name = QFileInfo(path).fileName();
    const QString title = label ? terms.string(label) : name;
    QStringList origin(label ? 1 : 0, name);
    if (terms.isIri(header))
        origin << terms.string(header);

    const QString head = R"(<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">)"
                         R"(<meta http-equiv="Content-Security-Policy" )"
                         R"(content="default-src 'none'; style-src 'unsafe-inline'">)" +
                         textElement("title", Tr::tr("Review of %1").arg(title)) + element("style", reportStyle);
    const QString heading = textElement("p", Tr::tr("Review report"), "kicker") + textElement("h1", title) +
                            textElement("p", origin.join(" · "), "soft") + report.byline();
    const QString footer =
        Tr::tr("Proposed by Axiomat’s learners. A confidence is the learner’s own, and need not be a "
               "probability.");
    const QString body = element("header", heading) + report.tiles() +
                         element("main", report.summary() + report.sections()) + textElement("footer", footer);
    const QString language = Tr::tr("en", "the code of this translation’s language").toHtmlEscaped();
    QString summary = Tr::tr("The report holds %Ln decision(s).", nullptr, report.decisionCount());
    if (!open.empty())
        summary += ' ' + Tr::tr("It lists %Ln open proposal(s).", nullptr, int(open.size()));
    return {("<!DOCTYPE html>\n<html lang=\"" + language + "\">" + element("head", head) + '\n' +
             element("body", body) + "</html>\n")
                .toUtf8(),
            summary};
}

} // namespace axiomat

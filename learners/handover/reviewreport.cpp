#include "learners/handover/reviewreport.h"

#include "learners/core/reviewfigures.h"
#include "learners/handover/phrasing.h"
#include "learners/handover/reportstyle.h"
#include "model/base/percent.h"
#include "model/base/tr.h"

#include <QFileInfo>
#include <QHash>
#include <QLocale>
#include <map>

namespace axiomat {
namespace {

/// Of each learner. A page is no place for a whole queue.
constexpr int openListed = 100;

QString idOf(Standing standing)
{
    return QStringList{"accepted", "rejected", "unsure", "open"}[qsizetype(standing)];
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
    QStringList signature{nameOf(standingOf(review.verdict)).toHtmlEscaped(), textElement("bdi", review.reviewer)};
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
QString barOf(const Tally& tally, int most)
{
    QString bars;
    QStringList spoken;
    double left = 0;
    for (const Standing standing : allStandings) {
        if (tally[standing] == 0)
            continue;
        const double width = 100.0 * tally[standing] / most;
        spoken << Tr::tr("%1: %2").arg(nameOf(standing), number(tally[standing])).toHtmlEscaped();
        bars += QString(R"(<rect class="%1" x="%2%" width="%3%" height="100%"><title>%4</title></rect>)")
                    .arg(idOf(standing), QString::number(left, 'f', 2), QString::number(width, 'f', 2), spoken.last());
        left += width;
    }
    return R"(<svg role="img" aria-label=")" + spoken.join(", ") + "\">" + bars + "</svg>";
}

class Report {
public:
    Report(const Ontology& ontology, const QStringList& languages, const SharedProposals& open,
           const Progress& progress)
        : m_decisions(readDecisions(ontology)), m_figures(ontology)
    {
        if (m_decisions.empty() && open.empty())
            throw Error(Tr::tr("There is no decision and no open proposal to report."));
        QHash<QString, int> seen;
        SharedProposals listed;
        for (const auto& proposal : open) {
            m_figures.addOpen(*proposal);
            if (++seen[proposal->learner] <= openListed)
                listed.push_back(proposal);
        }
        const Phrasing phrasing(ontology, languages, m_decisions, listed);
        double done = 0;
        for (const Decision& decision : m_decisions) {
            progress.report(Tr::tr("Writing"), ++done / double(m_decisions.size()));
            m_entries[{standingOf(decision.review.verdict), decision.learner}] +=
                cardOf(decision, phrasing.of(decision)).toUtf8();
        }
        for (const auto& proposal : listed)
            m_entries[{Standing::Open, proposal->learner}] += rowOf(*proposal, phrasing.of(*proposal)).toUtf8();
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
        const Tally all = m_figures.tally();
        QString html;
        for (const Standing standing : allStandings) {
            const QString link = all[standing] > 0 ? " href=\"#" + idOf(standing) + '"' : QString();
            html += "<a class=\"" + idOf(standing) + '"' + link + '>' + textElement("b", number(all[standing])) +
                    nameOf(standing).toHtmlEscaped() + "</a>";
        }
        return element("nav", html);
    }

    QString summary() const
    {
        int most = 0;
        for (const QString& learner : m_figures.learners())
            most = std::max(most, m_figures.tally(learner).total());
        QString head = textElement("th", Tr::tr("Learner")) + element("td", {});
        for (const Standing standing : allStandings)
            head += textElement("th", nameOf(standing), "number " + idOf(standing));
        QString body;
        for (const QString& learner : m_figures.learners()) {
            const Tally tally = m_figures.tally(learner);
            QString row = textElement("th", learnerTitle(learner)) + element("td", barOf(tally, most), "bar");
            for (const Standing standing : allStandings)
                row += textElement("td", number(tally[standing]), "number");
            body += element("tr", row) + '\n';
        }
        return panel(head, body);
    }

    /// These may be most of a large page, so they are copied only here.
    void appendSections(QByteArray& page) const
    {
        for (const Standing standing : allStandings) {
            const int count = m_figures.tally()[standing];
            if (count == 0)
                continue;
            page +=
                QString(R"(<section id="%1" class="%1">)").arg(idOf(standing)).toUtf8() +
                element("h2", nameOf(standing).toHtmlEscaped() + ' ' + textElement("small", number(count))).toUtf8();
            for (const QString& learner : m_figures.learners()) {
                const auto found = m_entries.find({standing, learner});
                if (found == m_entries.end())
                    continue;
                page += textElement("h3", learnerTitle(learner)).toUtf8();
                page += standing == Standing::Open ? openTable(learner, QString::fromUtf8(found->second)).toUtf8()
                                                   : found->second;
            }
            page += "</section>\n";
        }
    }

private:
    static QString panel(const QString& head, const QString& rows)
    {
        return element("div", element("table", element("thead", element("tr", head)) + element("tbody", rows)),
                       "panel");
    }

    QString openTable(const QString& learner, QString rows) const
    {
        if (const int more = m_figures.tally(learner)[Standing::Open] - openListed; more > 0)
            rows += element("tr", textElement("td", Tr::tr("and %Ln more proposal(s)", nullptr, more), "soft") +
                                      element("td", {}));
        return panel(textElement("th", Tr::tr("Proposal")) + textElement("th", Tr::tr("Confidence"), "number"), rows);
    }

    std::vector<Decision> m_decisions;
    ReviewFigures m_figures;
    std::map<std::pair<Standing, QString>, QByteArray> m_entries; ///< the markup, by standing and learner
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
    const QString language = Tr::tr("en", "the code of this translation’s language").toHtmlEscaped();
    QString summary = Tr::tr("The report holds %Ln decision(s).", nullptr, report.decisionCount());
    if (!open.empty())
        summary += ' ' + Tr::tr("It counts %Ln open proposal(s).", nullptr, int(open.size()));
    const QString top = "<!DOCTYPE html>\n<html lang=\"" + language + "\">" + element("head", head) + "\n<body>" +
                        element("header", heading) + report.tiles() + "<main>" + report.summary();
    QByteArray page = top.toUtf8();
    report.appendSections(page);
    page += "</main>" + textElement("footer", footer).toUtf8() + "</body></html>\n";
    return {page, summary};
}

} // namespace axiomat

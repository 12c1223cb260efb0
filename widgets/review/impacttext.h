#pragma once

#include "widgets/review/impact.h"
#include "widgets/theme/theme.h"

namespace axiomat {

/// Puts an impact into words. Beside entities, its links lead to "more", "why:CONFLICT" and "proposal:ID".
struct ImpactText {
    const Impact& impact;
    const std::vector<ProposalPtr>& proposals;
    const Names& names;
    const QPalette& palette;
    bool isExpanded = false;
    bool rationalesDiffer = false;

    /// Plain text.
    QString headline() const;
    QString ignored() const;
    QString detailsHtml() const;

private:
    QStringList faultLines(const Consequences& consequences) const;
    QStringList conflictLines() const;
    QStringList harmlessLines() const;
    QString listOf(std::size_t count, std::size_t brief, const std::function<QString(std::size_t)>& item,
                   const QString& separator = ", ") const;
    QString entities(std::span<const TermId> terms) const;
    QString proposalLink(const Proposal& proposal) const;
    QString link(const QString& href, const QString& text) const;
    QString line(const QString& lead, const QString& html) const;
};

} // namespace axiomat

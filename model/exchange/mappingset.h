#pragma once

#include "model/base/error.h"
#include "model/review/mapping.h"

#include <map>

namespace axiomat {

/// One row of a mapping file.
struct Correspondence {
    Mapping mapping; ///< labels may be empty
    bool isRejected = false;
    std::optional<double> confidence;
    Construct kind = Construct::Iri; ///< of the subject, where it is known
    MappingForm form = MappingForm::Skos;
    QString justification; ///< a name in the Semantic Mapping Vocabulary, such as "LexicalMatching"; may be empty
    QString tool;
    QStringList reviewers; ///< IRIs, then names
    QDate date;
    QString comment;

    bool operator==(const Correspondence&) const = default;
};

/// The rows that were left out, counted by reason.
class Omissions {
public:
    /// `reason` continues "Left out 3 rows".
    void add(const QString& reason, const QString& example = {});
    std::vector<Diagnostic> diagnostics() const;

private:
    struct Tally {
        int count = 0;
        QStringList examples;
    };
    std::map<QString, Tally> m_byReason;
};

struct MappingSet {
    std::vector<Correspondence> rows;
    Omissions omissions;
};

/// What a writer needs beside the rows. Each part may be empty.
struct MappingHeader {
    QString id;
    QString license;
    QString sourceOntology;
    QString targetOntology;
    Prefixes prefixes; ///< those to prefer
};

/// None for an empty text. Throws Error unless it is a number from 0 to 1.
std::optional<double> confidenceIn(QString text, qint64 line);
/// At most three decimals.
QString confidenceText(double confidence);
/// For Omissions.
QString unknownRelationReason();

} // namespace axiomat

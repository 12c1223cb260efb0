#pragma once

#include "learners/evaluation/evaluation.h"

#include <QJsonObject>

namespace axiomat {

// Tables for people, in a font of fixed width.
QString figuresText(const Evaluation& evaluation);
QString rankingText(const Evaluation& evaluation);

/// All but the single pairs.
QJsonObject evaluationJson(const Evaluation& evaluation);

/// The paths that writeTables() writes.
QStringList tablePaths(const QString& folder);
/// Writes the figures, the ranking, the charts' points and each pair with its features, and makes the folder if need
/// be. Throws Error, and writes nothing if one of the files is an input.
void writeTables(const Evaluation& evaluation, const QString& folder);

} // namespace axiomat

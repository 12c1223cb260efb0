#pragma once

#include "learners/annotation/packet.h"
#include "widgets/document/document.h"

class QWidget;

namespace axiomat {

// Each opens a dialog, which does its work in a job and stays open with the cause if that fails.

void askForSample(QWidget* parent, Document& document, Question question, const Arguments& scorerArguments,
                  const std::function<void(Sample)>& drawn);

/// `written` gets the paths of the packets.
void askForPackets(QWidget* parent, Document& document, Question question, const std::vector<SampledPair>& sample,
                   const QString& folder, const std::function<void(QStringList)>& written);

} // namespace axiomat

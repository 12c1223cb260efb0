#pragma once

#include "model/base/error.h"
#include "model/review/proposal.h"

#include <QByteArray>
#include <memory>
#include <vector>

namespace axiomat {

/// A file that is ready to be written.
struct Exported {
    QByteArray bytes;
    QString summary;                   ///< one sentence on what it holds
    std::vector<Diagnostic> omissions; ///< what its format cannot hold
};

using SharedProposals = std::vector<std::shared_ptr<const Proposal>>;

} // namespace axiomat

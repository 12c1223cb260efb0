#pragma once

#include "learners/core/supervised.h"

namespace axiomat {

/// Trains the model of key phrases on sets of documents with the phrases that people chose for them.
const Trainer& keyPhraseTrainer();

} // namespace axiomat

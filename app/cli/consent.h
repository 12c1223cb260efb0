#pragma once

#include "app/cli/command.h"
#include "learners/core/parameter.h"
#include "learners/sources/consent.h"

namespace axiomat::cli {

Option sendFlag();

/// withParameters(), and for parameters that can name a remote source `--send` and `--offline`.
std::vector<Option> withConsent(std::vector<Option> options, const std::vector<Parameter>& parameters);

/// Prints each plan, and refuses it unless `--send` or `--offline` was given. It asks for a password on the terminal.
AskConsent consentOf(const Invocation& invocation);

/// The same for a command whose very name asks for requests.
Consent consentWithPassword(const RequestPlan& plan, const Progress& progress);

} // namespace axiomat::cli

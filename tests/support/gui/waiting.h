#pragma once

#include "widgets/document/jobs.h"

namespace axiomat::test {

/// Runs the event loop until no job is left; false if that takes more than a minute.
bool waitUntilIdle(const Jobs& jobs);

} // namespace axiomat::test

#include "tests/support/gui/waiting.h"

#include <QTest>

namespace axiomat::test {

bool waitUntilIdle(const Jobs& jobs)
{
    return QTest::qWaitFor([&] { return jobs.isIdle(); }, 60'000);
}

} // namespace axiomat::test

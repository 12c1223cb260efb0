#pragma once

#include <QString>
#include <functional>
#include <memory>
#include <stop_token>

namespace axiomat {

/// How long work reports and learns that it should stop. Any thread may use it. The default does neither.
class Progress {
public:
    /// `fraction` runs from 0 to 1, or is negative when unknown. Called on the working thread, one call at a time.
    using Sink = std::function<void(const QString& stage, double fraction)>;

    Progress() = default;
    Progress(std::stop_token stop, Sink sink);

    /// Throws Cancelled if a stop was requested.
    void checkStop() const;
    /// Checks for a stop, and passes on a new stage at once and the same stage at most 20 times a second.
    void report(const QString& stage, double fraction = -1) const;

private:
    struct Throttle;
    std::stop_token m_stop;
    std::shared_ptr<Throttle> m_throttle;
};

} // namespace axiomat

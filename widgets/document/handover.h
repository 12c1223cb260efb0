#pragma once

#include <QObject>
#include <mutex>

namespace axiomat {

/// Qt orders what it passes between threads by futexes, which ThreadSanitizer cannot see in a Qt built without it.
/// Both sides of a hand-over therefore take this lock too. It is global because the receiver may read nothing before.
inline std::mutex handOverMutex;

/// Orders the caller after every hand-over so far.
inline void takeOver()
{
    const std::scoped_lock lock(handOverMutex);
}

/// Lets `send` queue `call` for another thread.
template <typename Send, typename Call>
void handOver(Send send, Call call)
{
    const std::scoped_lock lock(handOverMutex);
    send([call = std::move(call)]() mutable {
        takeOver();
        call();
    });
}

/// From a worker, has `call` made on the thread of `receiver`.
template <typename Call>
void post(QObject* receiver, Call call)
{
    handOver([receiver](auto sent) { QMetaObject::invokeMethod(receiver, std::move(sent), Qt::QueuedConnection); },
             std::move(call));
}

} // namespace axiomat

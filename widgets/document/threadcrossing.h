#pragma once

#include <QObject>
#include <mutex>

namespace axiomat {

/// Qt orders what it passes between threads by futexes, which ThreadSanitizer cannot see in a Qt built without it.
/// Both sides of a crossing therefore take this lock too. It is global because the receiver may read nothing before.
inline std::mutex crossingMutex;

/// Orders the caller after every crossing so far.
inline void awaitCrossings()
{
    const std::scoped_lock lock(crossingMutex);
}

/// Lets `send` queue `call` for another thread.
template <typename Send, typename Call>
void sendAcross(Send send, Call call)
{
    const std::scoped_lock lock(crossingMutex);
    send([call = std::move(call)]() mutable {
        awaitCrossings();
        call();
    });
}

/// From a worker, has `call` made on the thread of `receiver`.
template <typename Call>
void post(QObject* receiver, Call call)
{
    sendAcross([receiver](auto sent) { QMetaObject::invokeMethod(receiver, std::move(sent), Qt::QueuedConnection); },
               std::move(call));
}

} // namespace axiomat

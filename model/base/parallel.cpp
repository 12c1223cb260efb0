#include "model/base/parallel.h"

#include <QThread>
#include <atomic>
#include <mutex>
#include <thread>
#include <vector>

namespace axiomat {

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work)
{
    std::atomic<std::size_t> next = 0;
    std::mutex mutex;
    std::size_t failedAt = count;
    std::exception_ptr failure;
    const auto drain = [&] {
        for (std::size_t index = next++; index < count; index = next++) {
            try {
                work(index);
            } catch (...) {
                // Every lower index has started by now, so the lowest failure is still found.
                next = count;
                const std::scoped_lock lock(mutex);
                if (index < failedAt) {
                    failedAt = index;
                    failure = std::current_exception();
                }
            }
        }
    };
    {
        std::vector<std::jthread> threads;
        while (threads.size() + 1 < std::min<std::size_t>(count, QThread::idealThreadCount()))
            threads.emplace_back(drain);
        drain();
    }
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace axiomat
